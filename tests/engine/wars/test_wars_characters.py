"""Ancestries, proficiency and the arsenal."""

import pytest

from tests.engine.wars.party import BOOSTS, WEAPONS, parts
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal

RANKS = ("untrained", "trained", "expert", "master", "legendary")


@pytest.mark.parametrize(("level", "table"), [(1, [0, 3, 5, 7, 9]), (20, [0, 22, 24, 26, 28])])
def test_rule_16_proficiency(gm, level, table):
    heroes = [gm.hero(sheet={"level": level, "ranks": {"stealth": rank}}) for rank in RANKS]
    assert [gm.number(who, "stealth") for who in heroes] == table


@pytest.mark.parametrize(
    ("ancestry", "scores", "hp", "rp", "cp", "size"),
    [
        ("nephilim", [12, 10, 12, 12, 8, 10], 10, 0, 3, "Large, 12–15 ft. Six fingers"),
        ("rephaim", [12, 10, 12, 12, 10, 8], 12, 0, 2, "Large, 9–11 ft"),
        ("anakim", [12, 8, 10, 12, 10, 12], 10, 0, 2, "Large, 10–13 ft"),
        ("gibborim", [12, 12, 10, 10, 8, 12], 10, 0, 1, "Medium, 6.5–8 ft"),
        ("sethite", [8, 12, 10, 10, 12, 12], 8, 2, 0, "Medium"),
        ("cainite", [10, 12, 10, 12, 8, 12], 8, 0, 1, "Medium"),
    ],
)
def test_rules_70_72_73_74_75_76_77_the_ancestries(gm, ancestry, scores, hp, rp, cp, size):
    sheet = {"name": "Kit", "ancestry": ancestry, "boosts": BOOSTS[ancestry]}
    sheet |= {"level": 2, "class_hp": 6}
    kit = gm.do("enlist", sheet=sheet)
    numbers = gm.card(kit)["numbers"]
    assert numbers == gm.preview("enlist", sheet=sheet)
    assert [stat["total"]["value"] for stat in numbers["scores"]] == scores
    assert (numbers["rp"], numbers["cp"], gm.number(kit, "speed")) == (rp, cp, 25)
    assert gm.row(kit)["hp"] == hp + (6 + (scores[2] - 10) // 2) * 2
    assert gm.number(kit, "initiative") == (scores[1] - 10) // 2 - (3 if cp == 3 else 0)
    assert numbers["features"][0].startswith(size)
    assert numbers["missing"] == ["AC"]


def test_a_boost_is_one_point_from_18_and_free_boosts_are_counted(gm):
    sheet = {"name": "Kit", "ancestry": "nephilim", "scores": {"strength": 18}}
    for boosts in ([], ["strength"], ["wisdom", "charisma"]):
        with pytest.raises(Objection, match="one free boost"):
            gm.do("enlist", sheet={**sheet, "boosts": boosts})
    kit = gm.do("enlist", sheet={**sheet, "boosts": ["wisdom"]})
    scores = [stat["total"]["value"] for stat in gm.card(kit)["numbers"]["scores"]]
    assert scores == [19, 10, 12, 10, 10, 10]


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


def test_rules_65_73_an_anakim_has_mastered_the_chain(gm):
    giant, kit = gm.hero("Giant", "Anakim Chain", ancestry="anakim"), gm.hero("Kit", "Anakim Chain")
    ogre = gm.foe()
    assert [gm.strike(who, ogre, 2)["value"] for who in (giant, kit)] == [5, 2]
    assert gm.menu(giant)["Grapple"]["note"] == "Athletics, at 15 ft."
    assert "Disarm" not in gm.menu(gm.hero("Ada"))
    gm.do("attempt", character=kit, action="disarm", targets=[ogre], faces=[15])
    assert gm.tags(ogre) == ["Disarmed"]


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


def test_rule_71_one_stomp_against_each_dc_from_10_cp(gm):
    giant, ally = gm.hero("Giant", ancestry="nephilim", cp=9), gm.hero("Ally")
    weak, strong = gm.foe("Weak", athletics=2), gm.foe("Strong", athletics=3)
    stomp = {"character": giant, "action": "tremor_stomp", "targets": [ally, weak, strong]}
    with pytest.raises(Objection, match="opens at 10 CP"):
        gm.do("attempt", **stomp)
    gm.do("award", character=giant, cp=1, reason="Cruelty")
    gm.do("attempt", **stomp, faces=[12])
    assert [gm.tags(who) for who in (ally, weak, strong)] == [["Prone"], ["Prone"], []]
    gm.do("attempt", **stomp, faces=[1])
    assert len(gm.matters) == 1  # One die, and so one judgment.
    gm.do("take_action", character=ally, action="get_up")
    assert gm.tags(ally) == []


def test_rule_72_a_rephaim_does_double_damage_to_structures(gm):
    giant, gate = gm.hero(ancestry="rephaim"), gm.foe("Gate", sheet={"natures": ["object"]})
    assert (gm.dealt(giant, gate, 12, 5), gm.dealt(giant, gm.foe(), 12, 5)) == (10, 5)


def test_rule_74_giants_grip(gm):
    mighty = gm.hero("Mighty", "Giant’s Maul", ancestry="gibborim")
    kit, ogre = gm.hero("Kit", "Giant’s Maul"), gm.foe()
    assert gm.strike(mighty, ogre, 5, one_handed=True)["value"] == 6
    with pytest.raises(Objection, match="needs two hands"):
        gm.strike(kit, ogre, 5, one_handed=True)


def test_a_gms_own_weapon_skill_and_numbered_creatures(gm):
    flail = {"name": "Flail", "damage": [{"dice": " 3 D4 + 1", "type": "cold"}]}
    lore = {"name": "Star lore", "ability": "intelligence", "rank": "expert"}
    kit = gm.hero(sheet={"weapons": [flail], "skills": [lore]}, intelligence=2)
    assert (gm.dealt(kit, gm.foe(), 12, 1, 2, 3), gm.number(kit, "Star lore")) == (7, 7)
    gm.do("enlist", sheet={"name": "Rat"}, side="foe", copies=2)
    gm.do("enlist", sheet={"name": "Ogre"}, side="foe")
    assert [row["name"] for row in gm.shown["rows"]][2:] == ["Rat 1", "Rat 2", "Ogre 2"]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"level": 99}, "The level must be a whole number from 0 to 30"),
        ({"typed": {"luck": 3}}, "no number called “luck”"),
        ({"typed": {"hp": 0}}, "at least 1"),
        ({"weapons": [WEAPONS["Sling"]] * 2}, "“Sling” is on the sheet twice"),
        (
            {"spells": [{"name": "Zap", "damage": [{"dice": "lots", "type": "fire"}]}]},
            "“lots” is not a dice expression",
        ),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(gm, changes, reason):
    kit = gm.hero()
    with pytest.raises(Refusal, match=reason):
        gm.do("edit_sheet", character=kit, changes=changes)


def test_an_edit_after_an_undone_edit_is_no_clash(gm):
    kit = gm.hero()
    gm.do("edit_sheet", character=kit, changes={"level": 2})
    second = gm.do("edit_sheet", character=kit, changes={"level": 3})
    gm.do("edit_sheet", character=kit, changes={"level": 4, "name": "Kat"})
    gm.do("void", target=second)
    assert (gm.row(kit)["name"], gm.view["desk"]["clashes"]) == ("Kat", [])
