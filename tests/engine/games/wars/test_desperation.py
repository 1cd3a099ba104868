"""Desperation Actions."""

from itertools import product

import pytest

from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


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


@pytest.mark.parametrize("moving_on", ["next_turn", "pass_days"])
def test_an_unused_surge_strike_is_lost_when_play_moves_on(gm, moving_on):
    kit, ogre = gm.hero(), gm.foe()
    gm.hurt(kit, 20)
    if moving_on == "next_turn":
        gm.fight(kit, ogre)
    gm.do("surge", character=kit, benefit="strike")
    assert "Extra Strike: Bronze Longsword" in gm.menu(kit)
    gm.do(moving_on)
    assert "Extra Strike: Bronze Longsword" not in gm.menu(kit)
    with pytest.raises(Refusal, match="comes from a Corrupted Surge"):
        gm.strike(kit, ogre, 2, manner="extra")


@pytest.fixture
def bloodied(gm):
    """At 15 HP of 40."""
    kit, ogre = gm.hero(rp=3), gm.foe()
    gm.hurt(kit, 25)
    return kit, ogre


def has_extra_strike(gm, who):
    return "Extra Strike: Bronze Longsword" in gm.menu(who)


def test_a_surges_strike_is_not_carried_into_a_fight_or_out_of_one(gm, bloodied):
    kit, ogre = bloodied
    gm.fight(ogre)
    gm.do("surge", character=kit)
    gm.do("roll_initiative", characters=[kit])
    assert not has_extra_strike(gm, kit)
    gm.do("withdraw", character=ogre)
    gm.do("surge", character=kit)
    gm.do("withdraw", character=kit)
    assert not has_extra_strike(gm, kit)


def talk(device, who, times):
    """So that the device's next move sorts later."""
    for _ in range(times):
        device.do("improvise", character=who, text="Shouts", cost=0)


@pytest.mark.parametrize("moving_on", [["end_fight"], ["next_turn", "next_turn"]])
def test_a_surge_that_arrives_late_is_no_part_of_a_later_turn(gm, bloodied, moving_on):
    kit, ogre = bloodied
    gm.fight(kit, ogre)
    phone = gm.phone("Kit")
    talk(phone, kit, 5)
    phone.do("surge", character=kit)
    for move in moving_on:
        gm.do(move)
    phone.sync()
    assert (has_extra_strike(gm, kit), gm.row(kit)["actions"], gm.row(kit)["cp"]) == (False, 3, 2)


def test_shadow_speed_that_arrives_late_is_gone_by_the_next_turn(gm, bloodied):
    kit, ogre = bloodied
    gm.fight(kit, ogre)
    phone = gm.phone("Kit")
    phone.do("surge", character=kit, benefit="speed")
    gm.do("next_turn")
    phone.sync()
    gm.do("next_turn")
    assert gm.number(kit, "speed") == 25


@pytest.mark.parametrize(("ahead", "blow"), list(product(range(0, 14, 2), (15, 30))))
def test_a_stand_and_a_fall_agree_in_whatever_order_they_sort(gm, bloodied, ahead, blow):
    kit, ogre = bloodied
    gm.fight(kit, ogre)
    phone = gm.phone("Kit")
    talk(phone, kit, ahead)
    phone.do("stand", character=kit, faces=[8])
    gm.hurt(kit, blow)
    gm.turn_of(kit)
    gm.choose("Roll it", 5)
    gm.choose("Let it stand")
    assert gm.row(kit)["dying"] == 2
    phone.sync()
    assert [gm.row(kit)[key] for key in ("health", "dying", "hp")] == ["up", 0, 8]
    assert gm.matters == phone.shown["matters"] == []
