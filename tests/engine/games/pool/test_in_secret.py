"""Each move that a GM can make in secret, against the whole of what a phone is sent."""

import pytest

from tests.engine.games.pool.party import Party
from tests.support.replies import outside

MOVES = {
    "roll": lambda _: {"talent": "strength"},
    "roll ": lambda _: {"talent": "strength", "extra_dice": 10, "automatic": True},
    "attack": lambda gm: {"target": gm.kit, "weapon": "Sword", "successes": 2},
    "activate": lambda _: {"power": "Bolt"},
    "activate ": lambda _: {"power": "Celerity"},
    "meditate": lambda _: {"resource": "arcanum", "overrule": True},
    "work": lambda gm: {"project": gm.project, "overrule": True},
    "brew": lambda _: {"remedy": "healing", "successes": 1, "overrule": True},
    "drink": lambda gm: {"potion": gm.one(gm.foe)["potions"][0]["id"]},
    "run": lambda _: {"yards": 9},
    "run ": lambda _: {"yards": 9, "attacking": True},
    "use_action": lambda _: {"deed": "Signals"},
    "declare": lambda _: {"splits": 1},
    "harm": lambda _: {"damage": 2},
    "adjust": lambda _: {"what": "health", "by": -1},
}


def scene(soul):
    gm = Party()
    gm.kit = gm.add(soul=1)
    sheet = {"weapons": ["Sword"], "powers": ["Bolt", "Celerity"], "resources": {"arcanum": 3}}
    gm.foe = gm.add("Foe", npc=True, **sheet)
    gm.set(gm.foe, herbs=2, health=6)
    gm.do("brew", character=gm.foe, remedy="healing", successes=1)
    gm.project = gm.do("gather_herbs", character=gm.foe, doses=1, difficulty=3)
    gm.do("start_fight", characters=[gm.foe, gm.kit])
    gm.set(gm.foe, soul=soul)
    return gm


def begun(soul):
    gm = scene(soul)
    gm.do("roll_initiative", character=gm.foe, successes=2)
    gm.do("roll_initiative", character=gm.kit, successes=1)
    gm.do("next_turn")
    return gm


def see_through(gm):
    """Reroll and keep whatever is open, with the switch off again."""
    for roll in gm.shown["rolls"]:
        if roll["may_reroll"]:
            gm.do("reroll", character=roll["who"]["id"], roll=roll["id"])
        if roll["kept"] is None:
            gm.do("keep", character=roll["who"]["id"], roll=roll["id"])


@pytest.mark.parametrize("move", MOVES)
def test_a_secret_move_of_a_foes_changes_nothing_that_a_player_is_sent(move):
    gm = begun(soul=2)
    before = outside(gm, "Kit")
    gm.do(move.strip(), character=gm.foe, secret=True, **MOVES[move](gm))
    assert outside(gm, "Kit") == before
    see_through(gm)
    assert outside(gm, "Kit") == before
    gm.do("roll", character=gm.foe, talent="soul")
    assert outside(gm, "Kit") != before


def test_a_secret_roll_for_a_player_or_against_one_changes_nothing_that_they_are_sent():
    gm = begun(soul=0)
    lie = gm.do("roll", character=gm.kit, talent="soul")
    before = outside(gm, "Kit")
    gm.do("roll", character=gm.foe, talent="awareness", opposes=lie, secret=True)
    gm.do("roll", character=gm.kit, talent="awareness", skill="Alert", secret=True)
    assert outside(gm, "Kit") == before


@pytest.mark.parametrize("how", ["dodge", "parry"])
@pytest.mark.parametrize("soul", [0, 2])
def test_a_secret_blow_stays_secret_to_its_end_with_the_switch_off(how, soul):
    gm = begun(soul)
    before = outside(gm, "Kit")
    gm.do("attack", character=gm.kit, target=gm.foe, successes=5, secret=True, overrule=True)
    about = {"character": gm.foe, "blow": gm.shown["blows"][0]["id"]}
    gm.do("defend", **about, how=how, successes=2)
    see_through(gm)
    gm.do("resist", **about, successes=1)
    see_through(gm)
    assert (gm.vital(gm.foe, "health"), outside(gm, "Kit")) == (6 - (1 + 2 - 1), before)


def test_a_secret_defence_does_not_show_what_it_cost():
    gm = begun(soul=0)
    gm.set(gm.kit, soul=0)
    blow = gm.hit(gm.kit, gm.foe, 1, overrule=True)
    before = gm.phone("Kit").shown["fight"]
    gm.do("defend", character=gm.foe, blow=blow, how="parry", successes=1, secret=True)
    assert gm.shown["fight"]["lineup"][0]["fighter"]["owes_action"]
    assert gm.phone("Kit").shown["fight"] == before


def test_secret_initiative_shows_only_the_order_even_of_a_players_own_character():
    gm = scene(soul=0)
    gm.do("roll_all_initiative", secret=True)
    phone = gm.phone("Kit")
    fighters = phone.play["known"]["fighters"].values()
    assert [one["initiative"] for one in fighters] == [None, None]
    assert "rolls initiative" not in outside(gm, "Kit")
    assert phone.preview("roll_initiative", character=gm.kit)["objections"]
