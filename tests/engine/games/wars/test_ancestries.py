"""Ancestries in Combat."""

import pytest

from tests.engine.games.wars.party import BOOSTS
from webapp.engine.play.ruleset import Objection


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


def test_rules_65_73_an_anakim_has_mastered_the_chain(gm):
    giant, kit = gm.hero("Giant", "Anakim Chain", ancestry="anakim"), gm.hero("Kit", "Anakim Chain")
    ogre = gm.foe()
    assert [gm.strike(who, ogre, 2)["value"] for who in (giant, kit)] == [5, 2]
    assert gm.menu(giant)["Grapple"]["note"] == "Athletics, at 15 ft."
    assert "Disarm" not in gm.menu(gm.hero("Ada"))
    gm.do("attempt", character=kit, action="disarm", targets=[ogre], faces=[15])
    assert gm.tags(ogre) == ["Disarmed"]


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


STARTS = {  # RP and CP, by rules 70 to 76.
    "nephilim": (0, 3),
    "rephaim": (0, 2),
    "anakim": (0, 2),
    "gibborim": (0, 1),
    "sethite": (2, 0),
    "cainite": (0, 1),
}


def reborn(gm, who, ancestry):
    gm.do("edit_sheet", character=who, changes={"ancestry": ancestry, "boosts": BOOSTS[ancestry]})
    return gm.row(who)["rp"], gm.row(who)["cp"]


@pytest.mark.parametrize("born", STARTS)
def test_starting_points_follow_the_ancestry(gm, born):
    kit = gm.hero(rp=None, cp=None, ancestry=born)
    assert {ancestry: reborn(gm, kit, ancestry) for ancestry in STARTS} == STARTS


def test_what_was_earned_outlasts_a_change_of_ancestry(gm):
    kit = gm.hero(rp=None, cp=None, ancestry="nephilim")
    gm.do("award", character=kit, rp=4, cp=1, reason="Deeds")
    assert reborn(gm, kit, "sethite") == (2 + 4, 0 + 1)
    gm.undo()
    assert (gm.row(kit)["rp"], gm.row(kit)["cp"]) == (0 + 4, 3 + 1)


def test_the_swords_curse_looks_at_the_new_ancestrys_points(gm):
    kit = gm.hero(rp=None, cp=None, ancestry="nephilim")
    sword = gm.card(gm.hero("Ada", "Sword of Enoch"))["sheet"]["weapons"]
    changes = {"ancestry": "sethite", "boosts": BOOSTS["sethite"], "weapons": sword}
    gm.do("edit_sheet", character=kit, changes=changes)
    assert not gm.card(kit)["forfeit"]
