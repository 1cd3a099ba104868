"""Each move that a GM can make in secret, against the whole of what a phone is sent."""

import json
import re

import pytest

from tests.engine.games.wars.party import Party
from tests.support.replies import outside

HEX = {"name": "Hex", "against": "will", "number": 30, "damage": [{"dice": "1d6", "type": "fire"}]}
AURA = {"name": "Dread", "feet": 30, "save": "will", "dc": 30, "cp": 1}


class Ambush(Party):
    """It is the Ogre's turn. Kit only watches."""

    def __init__(self):
        super().__init__()
        self.kit, self.ada = self.hero(rp=9), self.hero("Ada", rp=9, hp=400)
        sheet = {"spells": [HEX], "aura": AURA, "powers": ["possession", "bargain"]}
        self.ogre = self.foe(sheet=sheet, stealth=5, intimidation=5, intelligence=0, si=20)
        self.horde = self.do("muster", name="Horde", side="foe")
        self.rebels = self.do("muster", name="Rebels", side="foe")
        self.hurt(self.ogre, 100)
        self.do("award", character=self.ogre, rp=9, reason="Luck")
        self.fight(self.ogre, self.ada, self.kit)

    def see_through(self):
        """Settle all that waits, with the switch off again."""
        while settles := [one["settle"] for one in self.matters if one["settle"]]:
            command = dict(settles[0][0]["command"])
            self.do(command.pop("type"), **command)


MOVES = {
    "check": lambda gm: {"stat": "will", "dc": 10},
    "strike": lambda gm: {"weapon": "Club", "target": gm.ada, "faces": [19]},
    "attempt": lambda gm: {"action": "hide", "dc": 1, "faces": [19]},
    "attempt ": lambda gm: {"action": "stride"},
    "attempt  ": lambda gm: {"action": "demoralize", "targets": [gm.ada], "faces": [19]},
    "take_action": lambda gm: {"action": "raise_shield"},
    "improvise": lambda gm: {"text": "Signals"},
    "cast": lambda gm: {"spell": "Hex", "targets": [gm.ada]},
    "set_aura": lambda gm: {"targets": [gm.kit]},
    "offer_bargain": lambda gm: {"target": gm.ada},
    "possess": lambda gm: {"target": gm.kit},
    "surge": lambda gm: {"benefit": "speed"},
    "surge ": lambda gm: {"benefit": "strike"},
    "stand": lambda gm: {"benefit": "shield"},
    "inspire": lambda gm: {"target": gm.ada, "overrule": True},
    "heroic": lambda gm: {"feat": "pray"},
    "heroic ": lambda gm: {"feat": "lead", "unit": gm.horde},
    "heroic  ": lambda gm: {"feat": "command", "unit": gm.horde},
    "hurt": lambda gm: {"dice": "2d6", "damage_type": "fire"},
    "hurt ": lambda gm: {"dice": "20", "damage_type": "spirit"},
    "hurt  ": lambda gm: {"character": gm.ada, "dice": "2d6", "damage_type": "fire"},
    "adjust": lambda gm: {"pool": "hp", "by": -3},
    "award": lambda gm: {"cp": 1, "reason": "Cruelty"},
    "add_condition": lambda gm: {"name": "Frightened", "value": 7},
    "add_condition ": lambda gm: {"character": gm.kit, "name": "Watched"},
}


@pytest.mark.parametrize("move", MOVES)
def test_a_secret_move_changes_nothing_that_a_player_is_sent(move):
    gm = Ambush()
    before = outside(gm, "Kit")
    gm.do(move.strip(), **{"character": gm.ogre, **MOVES[move](gm)}, secret=True)
    assert outside(gm, "Kit") == before
    gm.see_through()
    assert outside(gm, "Kit") == before


@pytest.mark.parametrize("move", ["add_condition", "set_aura", "take_action"])
def test_what_a_secret_move_leaves_behind_runs_its_course_in_secret(move):
    gm = Ambush()
    gm.do(move, character=gm.ogre, secret=True, **MOVES[move](gm))
    for _ in range(6):
        gm.do("next_turn")
        sent = outside(gm, "Ada") + outside(gm, "Kit") * (move != "set_aura")
        sent += json.dumps(gm.phone("Kit").shown["matters"])
        gm.see_through()
        sent += outside(gm, "Kit")
        assert not re.findall("Frightened [5-7]|Dread|Shield raised", sent)


def test_an_open_move_after_a_secret_one_counts_only_itself_in_sight():
    gm = Ambush()
    gm.strike(gm.ogre, gm.ada, 1, secret=True)
    gm.do("take_action", character=gm.ogre, action="step")
    seen = next(row for row in gm.phone("Kit").shown["rows"] if row["id"] == gm.ogre)
    assert (seen["actions"], seen["penalty"]) == (2, 0)
    assert (gm.row(gm.ogre)["actions"], gm.row(gm.ogre)["penalty"]) == (1, -5)


def test_secret_initiative_is_sent_alike_whatever_the_dice():
    def sent(high, low):
        gm = Party()
        kit, ogre = gm.hero(), gm.foe()
        naturals = {kit: high, ogre: low}
        gm.do("roll_initiative", characters=[kit, ogre], naturals=naturals, secret=True)
        return gm.phone("Kit").play, gm.play["safe"]

    assert sent(17, 4) == sent(12, 9)


def test_a_secret_round_of_battle_shows_only_that_it_has_passed():
    def sent(ours, theirs):
        gm = Party()
        gm.hero()
        spears = gm.do("muster", name="Spears", side="party")
        horde = gm.do("muster", name="Horde", side="foe")
        orders = [
            {"unit": spears, "target": horde, "natural": ours},
            {"unit": horde, "target": spears, "natural": theirs},
        ]
        gm.do("resolve_round", orders=orders, secret=True)
        return gm.phone("Kit").play, gm.play["safe"]

    assert sent(15, 2) == sent(3, 7)


def test_a_players_own_numbers_follow_a_secret_but_give_no_reason(gm):
    kit = gm.hero()
    gm.do("award", character=kit, cp=1, reason="Whispers", secret=True)
    gm.do("hurt", character=kit, dice="3", damage_type="poison", label="Whispers", secret=True)
    gm.choose("Apply")
    gm.do("add_condition", character=kit, name="Frightened", secret=True)
    gm.do("add_condition", character=kit, name="Possessed", secret=True)
    (row,) = gm.phone("Kit").shown["rows"]
    assert (row["gauges"]["cp"], row["gauges"]["hp"]) == (1, 37)
    assert [tag["text"] for tag in row["tags"]] == ["Frightened 1"]
    gm.do("pass_days", days=1)
    gm.do("pass_days", days=1)
    for face in (2, 20):
        assert [
            word for word in ("whispers", "possess") if word in outside(gm, "Kit").lower()
        ] == []
        gm.choose("Roll it", face)
    assert "Possessed" not in outside(gm, "Kit")
