"""What a turn can be spent on: actions, reactions and desperation (rules 18 to 37)."""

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


def test_rules_30_31_one_reaction_a_round_with_no_attack_penalty(gm):
    kit, ogre = gm.hero(), gm.foe(ac=30)
    gm.fight(kit, ogre)
    gm.strike(kit, ogre, 5)
    gm.do("next_turn")
    gm.do("attempt", character=ogre, action="stride")
    gm.choose("Kit: Bronze Longsword", 5)
    assert gm.total("Attack")["value"] == 8
    with pytest.raises(Objection, match="used their reaction"):
        gm.strike(kit, ogre, 5, manner="opportunity")
    gm.do("next_turn")
    assert gm.row(kit)["reaction"]


def test_rules_21_32_a_raised_shield_blocks_until_the_next_turn(gm):
    kit, ogre = gm.hero(hardness=5), gm.foe()
    gm.fight(kit, ogre)
    gm.do("take_action", character=kit, action="raise_shield")
    gm.do("next_turn")
    assert gm.row(kit)["ac"] == 17
    gm.strike(ogre, kit, 7, 6, 6)
    assert gm.row(kit)["hp"] == 40
    with pytest.raises(Objection, match="Still to settle: Ogre’s Club"):
        gm.do("next_turn")
    gm.choose("Kit: Shield Block")
    gm.choose("Apply 7 damage")
    assert (gm.row(kit)["hp"], gm.row(kit)["reaction"]) == (33, False)
    gm.do("next_turn")
    assert gm.row(kit)["ac"] == 15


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


def test_rules_25_28_spells_take_two_actions_or_three(gm):
    fire = [{"dice": "2d6", "type": "fire"}]
    spells = [
        {"name": "Bolt", "against": "ac", "number": 7, "damage": fire},
        {"name": "Storm", "cost": 3, "against": "will", "number": 14, "damage": fire, "cp": 2},
    ]
    kit, ogre = gm.hero(sheet={"spells": spells}), gm.foe()
    gm.fight(kit, ogre)
    gm.do("cast", character=kit, spell="Bolt", targets=[ogre], faces=[8])
    gm.choose("Roll the dice", 3, 4)
    gm.choose("Apply 7 damage")
    assert gm.row(kit)["actions"] == 1
    gm.turn_of(kit)
    gm.do("cast", character=kit, spell="Storm", targets=[ogre])
    gm.choose("Roll it", 12)
    gm.choose("Roll the dice", 5, 6)
    gm.choose("Apply 5 damage")
    assert (gm.row(kit)["actions"], gm.row(kit)["cp"], gm.row(ogre)["hp"]) == (0, 2, 188)


def test_rule_26_sudden_charge_is_a_feat(gm):
    kit, ada, ogre = gm.hero(sheet={"powers": ["sudden_charge"]}), gm.hero("Ada"), gm.foe()
    gm.fight(kit, ada, ogre)
    gm.strike(kit, ogre, 2, manner="charge")
    assert (gm.row(kit)["actions"], gm.row(kit)["penalty"]) == (1, -5)
    gm.do("next_turn")
    with pytest.raises(Objection, match="feat, which Ada lacks"):
        gm.strike(ada, ogre, 2, manner="charge")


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


def test_rule_33_a_priest_shields_an_ally(gm):
    priest = gm.hero("Ada", rp=1, sheet={"powers": ["divine_shield"]})
    kit, ogre = gm.hero(), gm.foe()
    gm.fight(ogre, priest, kit)
    gm.strike(ogre, kit, 10, 6, 7)
    gm.choose("Ada: Divine Shield (1 RP)")
    gm.choose("Apply 6 damage")
    assert (gm.row(kit)["hp"], gm.row(priest)["rp"], gm.row(priest)["reaction"]) == (34, 0, False)


def test_rule_35_desperation_opens_at_half_hp(gm):
    kit = gm.hero(hp=41)
    gm.hurt(kit, 20)
    assert gm.card(kit)["menu"]["desperate"] == []
    with pytest.raises(Objection, match="half HP"):
        gm.do("surge", character=kit)
    gm.hurt(kit, 1)
    gm.do("adjust", character=kit, pool="temporary", by=9)
    assert {"Surge: Extra Strike", "Stand: heal"} <= gm.menu(kit).keys()


def test_rule_36_a_surge_buys_a_strike_free_of_the_penalty(gm, duel):
    kit, ogre = duel
    gm.hurt(kit, 20)
    gm.strike(kit, ogre, 2)
    gm.do("surge", character=kit, benefit="strike")
    assert gm.strike(kit, ogre, 2, manner="extra")["value"] == 5
    assert [gm.row(kit)[key] for key in ("cp", "actions", "penalty")] == [2, 1, -5]
    with pytest.raises(Objection, match="comes from a Corrupted Surge"):
        gm.strike(kit, ogre, 2, manner="extra")
    with pytest.raises(Objection, match="this turn"):
        gm.do("surge", character=kit, benefit="speed")


def test_rule_36_vitality_and_speed(gm):
    kit, ogre = gm.hero(sheet={"level": 4}), gm.foe()
    gm.fight(kit, ogre)
    gm.hurt(kit, 20)
    gm.do("surge", character=kit, benefit="speed")
    assert (gm.number(kit, "speed"), gm.row(kit)["temporary"]) == (45, 0)
    gm.turn_of(kit)
    gm.do("surge", character=kit, benefit="vitality")
    assert (gm.number(kit, "speed"), gm.row(kit)["temporary"]) == (25, 8)
    assert (gm.hurt(kit, 5), gm.row(kit)["temporary"]) == (0, 3)
    gm.do("end_fight")
    assert gm.row(kit)["temporary"] == 0


def test_rule_37_a_righteous_stand(gm):
    kit, ogre = gm.hero(rp=9, wisdom=2), gm.foe()
    gm.fight(kit, ogre)
    gm.hurt(kit, 35)
    gm.do("stand", character=kit, benefit="heal", faces=[6])
    assert (gm.row(kit)["hp"], gm.row(kit)["rp"]) == (13, 6)
    gm.turn_of(kit)
    gm.do("add_condition", character=kit, name="grabbed")
    gm.do("stand", character=kit, benefit="cleanse", condition="Grabbed")
    gm.turn_of(kit)
    gm.do("stand", character=kit, benefit="shield")
    assert (gm.tags(kit), gm.row(kit)["ac"]) == (["Steadfast"], 17)
    gm.turn_of(kit)
    assert gm.row(kit)["ac"] == 15
    with pytest.raises(Objection, match="Righteous Stand costs 3 RP, and Kit has 0"):
        gm.do("stand", character=kit)
    gm.do("stand", character=kit, overrule=True)
    assert gm.row(kit)["rp"] == 0


def test_a_table_may_grant_all_three_benefits(gm, duel):
    kit, _ = duel
    gm.do("edit_settings", changes={"all_three_benefits": True})
    gm.hurt(kit, 30)
    gm.do("surge", character=kit)
    assert (gm.row(kit)["temporary"], gm.tags(kit)) == (2, ["Shadow Speed"])
    assert "Extra Strike: Bronze Longsword" in gm.menu(kit)
