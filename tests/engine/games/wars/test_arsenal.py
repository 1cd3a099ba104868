"""The weapons, their traits, and the Sword of Enoch."""

import pytest

from tests.engine.games.wars.party import parts
from webapp.engine.play.ruleset import Objection


@pytest.mark.parametrize(
    ("weapon", "damage", "hit", "critical", "notes"),
    [
        # Every die shows its highest face, and Strength is +4.
        ("Bronze Longsword", "1d8+4 slashing", [8], [], ["Reach 5", "Versatile"]),
        ("Bronze Greatsword", "2d6+4 slashing", [6, 6], [], ["Reach 5", "Sweep", "Two-handed"]),
        ("Battle Axe", "1d10+4 slashing", [10], [], ["Reach 5", "Chop", "Sweep"]),
        ("War Spear", "1d10+4 piercing", [10], [8], ["Reach 10", "Deadly"]),
        ("Warhammer", "1d10+4 bludgeoning", [10], [10], ["Reach 5", "Deadly", "Forceful"]),
        (
            "Composite Longbow",
            "1d8+2 piercing",
            [8],
            [10],
            ["Range 150", "Deadly", "Propulsive", "Two-handed"],
        ),
        ("Giant’s Maul", "2d6+4 bludgeoning", [6, 6], [12], ["Reach 5", "Deadly", "Two-handed"]),
        (
            "Anakim Chain",
            "1d8+4 bludgeoning",
            [8],
            [],
            ["Reach 15", "Chain", "Disarm", "Finesse", "Trip"],
        ),
        ("Sling", "1d6 bludgeoning", [6], [], ["Range 50", "Agile"]),
    ],
)
def test_rules_58_59_60_61_62_63_64_65_66_the_weapons(gm, weapon, damage, hit, critical, notes):
    kit, ogre = gm.hero("Kit", weapon, strength=4), gm.foe(ac=14)
    (armed,) = gm.card(kit)["numbers"]["weapons"]
    assert armed["damage"] == damage
    assert [said[: len(note)] for said, note in zip(armed["notes"], notes, strict=True)] == notes
    plain = sum(hit) + int(damage.split()[0].partition("+")[2] or 0)
    assert gm.dealt(kit, ogre, 11, *hit) == plain
    assert gm.dealt(kit, ogre, 20, *hit, *critical) == 2 * plain + sum(critical)


def test_rule_58_a_longsword_may_pierce(gm):
    kit, ogre = gm.hero(), gm.foe(sheet={"resists": {"slashing": 5}})
    assert [gm.dealt(kit, ogre, 12, 7, versatile=on) for on in (False, True)] == [2, 7]


def test_rules_59_60_a_sweep_helps_against_a_second_target(gm):
    kit, one, two = gm.hero("Kit", "Battle Axe"), gm.foe("One"), gm.foe("Two")
    gm.fight(kit, one, two)
    swept = ["Sweep (circumstance)" in parts(gm.strike(kit, foe, 2)) for foe in (one, one, two)]
    assert swept == [False, False, True]


def test_rule_62_a_forceful_weapon_gathers_weight(gm):
    kit, ogre = gm.hero("Kit", "Warhammer"), gm.foe(ac=10)
    gm.fight(kit, ogre)
    assert [gm.dealt(kit, ogre, natural, 5) for natural in (8, 13, 18)] == [5, 6, 7]


@pytest.mark.parametrize(("strength", "dealt"), [(3, 6), (-3, 2)])
def test_rule_63_a_propulsive_bow_adds_half_of_strength(gm, strength, dealt):
    kit = gm.hero("Kit", "Composite Longbow", strength=strength)
    assert gm.dealt(kit, gm.foe(), 12, 5) == dealt


def test_rule_67_the_sword_of_enoch_needs_15_rp(gm):
    kit, ogre = gm.hero("Kit", "Sword of Enoch", rp=14), gm.foe()
    with pytest.raises(Objection, match="needs 15 RP, and Kit has 14"):
        gm.strike(kit, ogre, 10)
    gm.do("award", character=kit, rp=1, reason="Kept an oath")
    gm.strike(kit, ogre, 10, 8, 8, 7)
    assert "16 slashing and 7 radiant" in gm.last


def test_rule_68_the_sword_against_demons_and_the_corrupted(gm):
    kit = gm.hero("Kit", "Sword of Enoch", rp=15)
    demon, foul = gm.foe(sheet={"natures": ["demon"]}), gm.hero("Foul", cp=1)
    assert gm.dealt(kit, demon, 10, 1, 1, 1, 10, 10) == 23
    assert gm.dealt(kit, demon, 20, 1, 1, 1, 10, 10) == 69
    assert gm.dealt(kit, foul, 20, 1, 1, 1) == 9
    assert gm.dealt(kit, gm.foe(), 20, 1, 1, 1) == 6


def test_rule_69_the_sword_vanishes_until_atonement(gm):
    kit, ogre = gm.hero("Kit", "Sword of Enoch", rp=15, cp=15), gm.foe()
    assert not gm.card(kit)["forfeit"]
    gm.do("award", character=kit, cp=1, reason="Cruelty")
    with pytest.raises(Objection, match="still exceeds"):
        gm.do("atone", character=kit)
    gm.do("award", character=kit, cp=-16, reason="Penance")
    with pytest.raises(Objection, match="has vanished"):
        gm.strike(kit, ogre, 10)
    gm.do("atone", character=kit)
    assert gm.menu(kit)["Sword of Enoch"]["barred"] == ""
