"""What cannot be: a GM gets an objection, which they may overrule, and a player a refusal."""

import re

import pytest

from tests.engine.wars.party import Party, choose
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal

SPELLS = [
    {"name": "Bolt", "against": "ac", "number": 5, "damage": [{"dice": "1d6", "type": "fire"}]},
    {"name": "Mend", "damage": [{"dice": "1d8", "type": "healing"}]},
]
SWORD = "Bronze Longsword"


class Camp(Party):
    """Any field of a move that is one of these names stands for its id."""

    def __init__(self):
        super().__init__()
        powers = ["possession", "bargain"]
        self.ids = {
            "Kit": self.hero(rp=9, sheet={"spells": SPELLS, "powers": powers}),
            "Ada": self.hero("Ada", rp=9),
            "Ogre": self.foe(),
            "Spears": self.do("muster", name="Spears", side="party"),
            "Slings": self.do("muster", name="Slings", side="party"),
            "Horde": self.do("muster", name="Horde", side="foe"),
        }
        self.do("roll_initiative", characters=[self.ids["Ogre"]])

    def make(self, move, device=None, **more):
        kind, fields = move
        return (device or self).do(kind, **self._named(fields), **more)

    def _named(self, value):
        if isinstance(value, dict):
            return {key: self._named(one) for key, one in value.items()}
        if isinstance(value, list):
            return [self._named(one) for one in value]
        return self.ids.get(value, value)


def kit(kind, **fields):
    return kind, {"character": "Kit", **fields}


def having(who, condition):
    return "add_condition", {"character": who, "name": condition}


def felled(who):
    return "adjust", {"character": who, "pool": "hp", "by": -500}


def dead(who):
    return "set_health", {"character": who, "health": "dead"}


def edit(**changes):
    return kit("edit_sheet", changes=changes)


ROUT = "adjust_unit", {"unit": "Spears", "routed": True}
SLAUGHTER = "adjust_unit", {"unit": "Horde", "size": -100}
COMMAND = "heroic", {"character": "Ada", "feat": "command", "unit": "Spears", "faces": [20]}
INSPIRE = kit("inspire", target="Ada")

# What came before, the move, and what is said of it.
ANYONES = [
    (INSPIRE, INSPIRE, "Ada is Inspired already"),
    (None, kit("inspire", target="Ogre"), "The target, Ogre, is not an ally"),
    (dead("Ada"), INSPIRE, "The target, Ada, is dead"),
    (felled("Ogre"), kit("strike", weapon=SWORD, target="Ogre"), "The target, Ogre, is defeated"),
    (felled("Ogre"), kit("cast", spell="Bolt", targets=["Ogre"]), "Ogre, is defeated"),
    (felled("Ogre"), kit("attempt", action="trip", targets=["Ogre"]), "Ogre, is defeated"),
    (dead("Ada"), kit("cast", spell="Mend", targets=["Ada"]), "The target, Ada, is dead"),
    (None, kit("attempt", action="trip", targets=["Kit"]), "a target other than Kit"),
    (having("Ogre", "Prone"), kit("attempt", action="trip", targets=["Ogre"]), "Prone already"),
    (having("Kit", "Shield raised"), kit("take_action", action="raise_shield"), "raised already"),
    (felled("Kit"), kit("strike", weapon=SWORD, target="Ogre"), "Kit is dying, and cannot act"),
    (felled("Kit"), kit("heroic", feat="pray"), "Kit is dying, and cannot act"),
    (felled("Kit"), kit("check", stat="stealth"), "Kit is dying, and cannot act"),
    (dead("Kit"), kit("check", stat="will"), "Kit is dead"),
    (COMMAND, kit("heroic", feat="command", unit="Spears"), "Spears, has its \\+2 already"),
    (ROUT, kit("heroic", feat="command", unit="Spears"), "The unit, Spears, is routed"),
]
GMS = [
    (felled("Kit"), edit(level=2), "Kit is Dying 1, and cannot gain a level"),
    (dead("Kit"), edit(level=2), "Kit is dead, and cannot gain a level"),
    (None, edit(level=0), "Level is from 1 to 20"),
    (None, edit(level=21), "Level is from 1 to 20"),
    (None, edit(typed={"ac": -1}), "AC cannot be below 0"),
    (None, edit(typed={"speed": -5}), "Speed cannot be below 0"),
    (None, kit("adjust", pool="hp", by=3), "Kit’s HP is full"),
    (None, kit("hurt", dice="3", damage_type="healing"), "Kit’s HP is full"),
    (dead("Kit"), kit("hurt", dice="3", damage_type="fire"), "The target, Kit, is dead"),
    (None, kit("adjust", pool="temporary", by=-3), "Kit has no temporary HP"),
    (None, kit("possess", target="Kit"), "a target other than Kit"),
    (having("Ada", "Possessed"), kit("possess", target="Ada"), "Ada is Possessed already"),
    (dead("Ada"), kit("offer_bargain", target="Ada"), "The target, Ada, is dead"),
    (dead("Kit"), kit("offer_bargain", target="Ada"), "Kit is dead"),
    (dead("Ada"), ("roll_initiative", {"characters": ["Ada"]}), "Ada is dead"),
    (SLAUGHTER, kit("heroic", feat="charge", unit="Horde", weapon=SWORD), "no soldiers left"),
    (SLAUGHTER, ("resolve_round", {"orders": [{"unit": "Spears", "target": "Horde"}]}), "no sold"),
    (None, ("resolve_round", {"orders": [{"unit": "Spears", "target": "Slings"}]}), "own side"),
    (None, ("edit_settings", {"changes": {"morale": 5}}), "Starting Morale must be above"),
]


@pytest.mark.parametrize(("before", "move", "words"), [*ANYONES, *GMS])
def test_a_gm_is_told_and_may_overrule(before, move, words):
    gm = Camp()
    if before:
        gm.make(before)
    with pytest.raises(Objection, match=words):
        gm.make(move)
    gm.make(move, overrule=True)
    assert re.search(f"Warning: .*{words}", gm.last)


@pytest.mark.parametrize(("before", "move", "words"), ANYONES)
def test_a_player_is_refused(before, move, words):
    gm = Camp()
    if before:
        gm.make(before)
    with pytest.raises(Refusal, match=words) as refused:
        gm.make(move, gm.phone("Kit"))
    assert not isinstance(refused.value, Objection)


@pytest.mark.parametrize("changes", [{"level": 2}, {"class_hp": 12}])
def test_a_higher_maximum_heals_nobody_who_is_down(gm, changes):
    kit = gm.hero(sheet={"class_hp": 10, "typed": {"ac": 15}})  # 8 + 10 HP.
    gm.hurt(kit, 18)
    gm.do("edit_sheet", character=kit, changes=changes, overrule=True)
    assert (gm.row(kit)["health"], gm.row(kit)["hp"]) == ("dying", 0)
    gm.hurt(kit, 1)
    assert gm.row(kit)["dying"] == 2
    gm.hurt(kit, 3, "healing")
    assert (gm.row(kit)["health"], gm.row(kit)["hp"]) == ("up", 3)


def test_the_unconscious_spend_no_rp_on_a_blow(gm):
    kit = gm.hero(rp=3)
    gm.hurt(kit, 40)
    blow = gm.do("hurt", character=kit, dice="4", damage_type="fire")
    with pytest.raises(Objection, match="Kit is dying, and cannot act"):
        gm.do("react", character=kit, matter=blow, reaction="resist")


@pytest.fixture
def charged():
    """A real 12 and +3 hit the Horde's defence of 10."""
    gm = Camp()
    gm.make(kit("heroic", feat="charge", unit="Horde", weapon=SWORD, faces=[12]))
    return gm


def horde(gm):
    return gm.shown["units"][2]["strength"]["size"]


def test_a_charge_with_a_real_d20_waits_for_real_casualties(charged):
    gm = charged
    assert horde(gm) == 100
    for ending in ("resolve_round", "end_battle"):
        with pytest.raises(Objection, match="Still to settle: Heroic Charge"):
            gm.do(ending)
    gm.choose("Roll the casualties", 3, 4)
    assert (horde(gm), gm.matters) == (100 - 7, [])


def test_a_phones_real_dice_for_a_charge_are_the_ones_that_count():
    gm = Camp()
    phone = gm.phone("Kit")
    charge = kit("heroic", feat="charge", unit="Horde", weapon=SWORD, faces=[20])
    for ask in (lambda: gm.make(charge, phone), lambda: choose(phone, "casualties", 9, 2)):
        intent = ask()
        phone.sync()
        gm.do("accept_intent", intent=intent)
        phone.sync()
    assert horde(gm) == 100 - 2 * 11


def test_a_charge_that_the_gm_rules_a_hit_waits_for_real_casualties_too():
    gm = Camp()
    gm.make(kit("heroic", feat="charge", unit="Horde", weapon=SWORD, faces=[5]))
    gm.choose("Success")
    gm.choose("Roll the casualties", 1, 1)
    assert horde(gm) == 98


def test_harm_waits_for_real_dice_if_it_has_any(gm):
    kit = gm.hero()
    gm.do("hurt", character=kit, dice="2d6+1", damage_type="fire", real_dice=True)
    gm.choose("Roll the dice", 6, 5)
    gm.choose("Apply 12")
    gm.do("hurt", character=kit, dice="7", damage_type="fire", real_dice=True)
    gm.choose("Apply 7")
