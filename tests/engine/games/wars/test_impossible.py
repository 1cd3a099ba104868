"""What cannot be: a GM gets an objection, which they may overrule, and a player a refusal."""

import re

import pytest

from tests.engine.games.wars.party import SWORD, Camp, kit
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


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
