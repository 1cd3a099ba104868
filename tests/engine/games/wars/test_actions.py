"""Single actions and activities."""

import pytest

from webapp.engine.play.ruleset import Objection


@pytest.mark.parametrize(
    ("action", "provokes"), [("stride", True), ("step", False), ("interact", True)]
)
def test_rules_18_19_20_31_what_provokes(gm, duel, action, provokes):
    kit, ogre = duel
    assert gm.menu(kit)["Stride"]["note"] == "Up to 25 ft."
    gm.do("attempt", character=kit, action=action)
    assert (gm.row(kit)["actions"], "Ogre: Club" in gm.offers()) == (2, provokes)
    if not provokes:
        with pytest.raises(Objection, match="nothing to provoke"):
            gm.strike(ogre, kit, 10, manner="opportunity")


def test_rule_22_hiding_makes_a_hit_need_a_flat_check(gm, duel):
    kit, ogre = duel
    gm.do("attempt", character=kit, action="hide", dc=12, faces=[12])
    assert gm.tags(kit) == ["Hidden"]
    gm.do("next_turn")
    gm.strike(ogre, kit, 12)
    gm.choose("Roll it", 10)
    assert gm.matters == []
    gm.strike(ogre, kit, 12)
    gm.choose("Roll it", 11)
    assert list(gm.offers()) == ["Roll the dice"]


def test_rule_23_demoralize_frightens_until_the_bearers_turn_ends(gm, duel):
    kit, ogre = duel
    gm.do("attempt", character=kit, action="demoralize", targets=[ogre], faces=[11])
    assert gm.tags(ogre) == []
    gm.do("attempt", character=kit, action="demoralize", targets=[ogre], faces=[12])
    assert (gm.tags(ogre), gm.row(ogre)["ac"]) == (["Frightened 1"], 14)
    gm.do("next_turn")
    assert gm.strike(ogre, kit, 2)["value"] == 11
    gm.do("next_turn")
    assert gm.tags(ogre) == []


@pytest.mark.parametrize(
    ("action", "result"),
    [("trip", "Ogre: Prone"), ("shove", "pushed 5 ft"), ("grapple", "Ogre: Grabbed")],
)
def test_rule_24_manoeuvres_meet_the_better_dc(gm, action, result):
    kit, ogre = gm.hero(strength=2), gm.foe(athletics=3, acrobatics=6)
    gm.do("attempt", character=kit, action=action, targets=[ogre], faces=[13])
    assert result not in gm.last
    gm.do("attempt", character=kit, action=action, targets=[ogre], faces=[14])
    assert result in gm.last


@pytest.mark.parametrize(
    ("natural", "dice", "hp"), [(10, [3, 4], 17), (20, [1, 2, 3, 4], 20), (1, [6], 4)]
)
def test_rule_29_treat_wounds(gm, natural, dice, hp):
    ada, kit = gm.hero("Ada", medicine=5), gm.hero()
    gm.hurt(kit, 30)
    gm.fight(ada, kit)
    gm.do("attempt", character=ada, action="treat_wounds", targets=[kit], faces=[natural])
    gm.choose("Roll the dice", *dice)
    gm.choose("Apply")
    assert (gm.row(kit)["hp"], gm.row(ada)["actions"]) == (hp, 0)
