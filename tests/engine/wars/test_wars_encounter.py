"""Turns, attacks and actions. A test's name gives the numbers of its rules in docs/wars.md."""

import pytest

from tests.engine.wars.party import parts
from webapp.engine.errors import Refusal
from webapp.engine.ruleset import Objection
from webapp.engine.wars.degrees import degree_of


@pytest.fixture
def duel(gm):
    kit, ogre = gm.hero(), gm.foe()
    gm.fight(kit, ogre)
    return kit, ogre


def test_rules_1_34_three_actions_and_any_number_of_free_ones(gm, duel):
    kit, _ = duel
    for _ in range(3):
        gm.do("take_action", character=kit, action="step")
        gm.do("improvise", character=kit, text="Shouts", cost=0)
    with pytest.raises(Objection, match="Kit has used all 3 actions"):
        gm.do("take_action", character=kit, action="step")
    gm.do("take_action", character=kit, action="step", overrule=True)
    assert "Warning: Kit has used all 3 actions." in gm.said
    gm.turn_of(kit)
    assert (gm.row(kit)["actions"], gm.row(kit)["reaction"]) == (3, True)


def test_rules_2_27_an_activity_needs_all_of_its_actions(gm, duel):
    kit, ogre = duel
    gm.do("take_action", character=kit, action="search")
    with pytest.raises(Objection, match="That takes 2 actions, and Kit has 1 left"):
        gm.do("improvise", character=kit, text="Climbs the wall", cost=2)
    with pytest.raises(Objection, match="not Ogre’s turn"):
        gm.do("take_action", character=ogre, action="step")


def test_nobody_counts_actions_outside_a_fight(gm):
    kit = gm.hero()
    gm.do("take_action", character=kit, action="search")
    gm.do("take_action", character=kit, action="search")
    assert gm.row(kit)["actions"] == 3


def test_rules_3_4_5_initiative_less_corruption_with_ties_to_dexterity_then_the_gm(gm):
    slow, quick = gm.hero("Slow", dexterity=1), gm.hero("Quick", dexterity=3)
    twin, foul = gm.hero("Twin", dexterity=3), gm.hero("Foul", dexterity=3, cp=4)
    naturals = {foul: 15, slow: 12, quick: 12, twin: 12}
    gm.do("roll_initiative", characters=list(naturals), naturals=naturals, bonuses={slow: 2})
    assert [gm.row(who)["initiative"]["value"] for who in naturals] == [14, 15, 15, 15]
    assert gm.shown["fight"]["lineup"] == [quick, twin, slow, foul]
    assert "Twin is in a full tie" in gm.last
    gm.do("reorder", character=twin, place=0)
    gm.do("award", character=twin, cp=9, reason="Cruelty")
    assert gm.shown["fight"]["lineup"] == [twin, quick, slow, foul]


def test_a_latecomer_takes_their_place_and_a_leaver_hands_on_the_turn(gm, duel):
    kit, ogre = duel
    late = gm.hero("Late")
    gm.do("roll_initiative", characters=[late], naturals={late: 5})
    gm.do("withdraw", character=kit)
    assert gm.shown["fight"] == {"lineup": [late, ogre], "current": late, "round": 1}


@pytest.mark.parametrize(
    ("weapon", "strength", "dexterity", "used"),
    [
        ("Bronze Longsword", 2, 4, {"Strength": 2}),
        ("Anakim Chain", 2, 4, {"Dexterity": 4}),
        ("Anakim Chain", 4, 2, {"Strength": 4}),
        ("Sling", 4, 2, {"Dexterity": 2}),
    ],
)
def test_rules_6_7_17_the_attack_roll(gm, weapon, strength, dexterity, used):
    sheet = {"ranks": {"weapons": "trained", "chains": "trained"}}
    kit = gm.hero("Kit", weapon, sheet=sheet, strength=strength, dexterity=dexterity)
    assert parts(gm.strike(kit, gm.foe(), 7)) == {"d20": 7, **used, "Trained, level 1": 3}


@pytest.mark.parametrize(
    ("natural", "total", "degree"),
    [
        (10, 30, "critical success"),
        (10, 29, "success"),
        (10, 20, "success"),
        (10, 19, "failure"),
        (10, 11, "failure"),
        (10, 10, "critical failure"),
        (20, 10, "failure"),
        (20, 11, "success"),
        (20, 20, "critical success"),
        (20, 40, "critical success"),
        (1, 30, "success"),
        (1, 20, "failure"),
        (1, 1, "critical failure"),
    ],
)
def test_rules_8_9_10_11_degrees_against_dc_20(natural, total, degree):
    assert degree_of(natural, total, 20) == degree


def test_rules_8_9_10_a_hit_a_critical_and_a_miss(gm):
    kit, ogre = gm.hero(strength=4), gm.foe()
    assert gm.dealt(kit, ogre, 8, 5) == 5 + 4
    assert gm.dealt(kit, ogre, 18, 5) == 2 * (5 + 4)
    gm.strike(kit, ogre, 7)
    assert gm.matters == []
    gm.strike(kit, ogre, 1)
    assert "critical miss" in gm.last


@pytest.mark.parametrize(
    ("weapon", "expected"), [("Bronze Longsword", [0, -5, -10, -10]), ("Sling", [0, -4, -8, -8])]
)
def test_rule_12_the_multiple_attack_penalty(gm, weapon, expected):
    kit, ogre = gm.hero("Kit", weapon), gm.foe()
    gm.fight(kit, ogre)
    assert [gm.strike(kit, ogre, 5, overrule=True)["value"] - 8 for _ in range(4)] == expected
    gm.turn_of(kit)
    assert gm.row(kit)["penalty"] == 0


@pytest.mark.parametrize(
    ("faces", "health", "dying"),
    [
        ([10], "stable", 0),
        ([9], "dying", 2),
        ([1], "dying", 2),
        ([9, 9, 20], "dying", 1),
        ([9, 9, 19], "dying", 2),
        ([9, 9, 9], "dead", 0),
    ],
)
def test_rules_13_14_dying_and_recovery(gm, duel, faces, health, dying):
    kit, _ = duel
    gm.hurt(kit, 99)
    assert (gm.row(kit)["hp"], gm.row(kit)["dying"]) == (0, 1)
    for face in faces:
        gm.turn_of(kit)
        gm.choose("Roll it", face)
    assert (gm.row(kit)["health"], gm.row(kit)["dying"]) == (health, dying)


def test_a_table_may_have_a_natural_1_worsen_dying_by_two(gm, duel):
    kit, _ = duel
    gm.do("edit_settings", changes={"natural_one_worsens_dying": True})
    gm.hurt(kit, 99)
    gm.turn_of(kit)
    gm.choose("Roll it", 1)
    assert gm.row(kit)["dying"] == 3


def test_a_hit_deepens_dying_and_healing_wakes(gm, duel):
    kit, _ = duel
    gm.hurt(kit, 99)
    gm.hurt(kit, 1)
    assert gm.row(kit)["dying"] == 2
    with pytest.raises(Objection, match="Kit is dying, and cannot act"):
        gm.do("take_action", character=kit, action="step")
    gm.hurt(kit, 6, "healing")
    assert (gm.row(kit)["health"], gm.row(kit)["hp"]) == ("up", 6)


def test_a_defeated_creature_takes_no_more_turns(gm, duel):
    kit, ogre = duel
    gm.hurt(ogre, 200)
    gm.do("next_turn")
    assert (gm.row(ogre)["health"], gm.shown["fight"]["current"]) == ("defeated", kit)


def test_rules_15_41_mercy_is_free_and_out_of_turn(gm):
    kit, ada, ogre = gm.hero(), gm.hero("Ada", rp=1), gm.foe()
    gm.fight(ogre, kit, ada)
    gm.hurt(kit, 40)
    gm.do("next_turn")
    gm.choose("Ada: Mercy (1 RP)")
    assert (gm.row(kit)["health"], gm.row(ada)["rp"], gm.row(ada)["actions"]) == ("stable", 0, 3)
    assert gm.matters == []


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


def test_modifiers_of_a_kind_do_not_stack_but_stay_listed(gm):
    kit, ogre = gm.hero(rp=5), gm.foe()
    gm.do("add_condition", character=kit, name="Inspired")
    gm.do("add_condition", character=kit, name="Frightened", value=3)
    extra = [
        {"label": "Height", "amount": 1, "kind": "circumstance"},
        {"label": "Luck", "amount": 1},
    ]
    attack = gm.strike(kit, ogre, 10, modifiers=extra)
    assert attack["value"] == 10 + 3 + 2 - 3 + 1 + 1
    assert {"label": "Blessed (status)", "amount": 1, "counts": False} in attack["parts"]


def test_damage_by_type_meets_resistance_and_vulnerability(gm):
    ogre = gm.foe(sheet={"resists": {"slashing": 5}, "vulnerable": {"radiant": 3}})
    kit = gm.hero("Kit", "Sword of Enoch", rp=15)
    assert gm.dealt(kit, ogre, 12, 1, 2, 4) == 0 + 4 + 3


def test_a_stunned_character_loses_one_turn(gm, duel):
    kit, ogre = duel
    gm.do("add_condition", character=ogre, name="Stunned")
    gm.do("next_turn")
    assert gm.row(ogre)["actions"] == 0
    gm.turn_of(ogre)
    assert (gm.row(ogre)["actions"], gm.row(kit)["actions"]) == (3, 3)


@pytest.mark.parametrize(
    ("faces", "reason"), [([21], "A d20 shows 1 to 20, not 21"), ([5, 5], "Too many faces")]
)
def test_a_bad_face_cannot_be_overruled(gm, duel, faces, reason):
    kit, _ = duel
    with pytest.raises(Refusal, match=reason) as refused:
        gm.do("check", character=kit, stat="will", faces=faces, overrule=True)
    assert not isinstance(refused.value, Objection)


def test_damage_may_be_typed_as_a_total_that_the_dice_can_make(gm, duel):
    kit, ogre = duel
    gm.strike(kit, ogre, 12)
    with pytest.raises(Refusal, match="1d8 comes to between 1 and 8, not 9"):
        gm.choose("Roll the dice", totals=[9])
    gm.choose("Roll the dice", totals=[8])
    gm.choose("Apply 8 damage", total=3)
    assert gm.row(ogre)["hp"] == 197


def test_undoing_a_strike_undoes_all_that_came_of_it(gm):
    kit, ogre = gm.hero(rp=3, hp=5), gm.foe()
    gm.fight(ogre, kit)
    before = gm.shown
    strike = gm.do("strike", character=ogre, weapon="Club", target=kit, faces=[10])
    gm.choose("Roll the dice", 20, 20)
    gm.choose("Kit: Resist")
    gm.choose("Apply")
    assert (gm.row(kit)["dying"], gm.row(kit)["rp"]) == (1, 0)
    gm.do("void", target=strike)
    assert (gm.shown, gm.view["desk"]["clashes"]) == (before, [])


def test_a_miss_stands_when_the_turn_ends_and_judgment_is_not_forgotten(gm):
    kit, ogre = gm.hero(rp=10, cp=10), gm.foe(ac=9)
    gm.fight(kit, ogre)
    gm.strike(kit, ogre, 2)
    assert "Reroll (1 RP)" in gm.offers()
    gm.do("next_turn")
    assert [matter["title"] for matter in gm.matters] == [
        "Kit: Will save against judgment (Marked 2, natural 2)"
    ]
