"""Turns, attacks and dying. A test's name gives the numbers of its rules in docs/wars.md."""

import pytest

from tests.engine.wars.party import parts
from webapp.engine.games.wars.degrees import degree_of
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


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
