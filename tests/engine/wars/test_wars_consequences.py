"""A GM's ruling brings all that follows from it, and leaves nothing of what it replaced."""

from itertools import product

import pytest

from tests.engine.wars.party import BOOSTS
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal

STARTS = {  # RP and CP, by rules 70 to 76.
    "nephilim": (0, 3),
    "rephaim": (0, 2),
    "anakim": (0, 2),
    "gibborim": (0, 1),
    "sethite": (2, 0),
    "cainite": (0, 1),
}


def morale(gm):
    (unit,) = gm.shown["units"]
    return unit["strength"]["morale"]["value"], unit["routed"]


@pytest.fixture
def broken(gm):
    """70 of 100 are lost, so Morale is 10 less 7, under the break point of 5."""
    unit = gm.do("muster", name="Spears", side="party")
    gm.do("adjust_unit", unit=unit, size=-70)
    assert morale(gm) == (3, True)
    return unit


def test_a_rallied_unit_stays_rallied(gm, broken):
    gm.do("adjust_unit", unit=broken, routed=False)
    assert "Morale +3, rallied" in gm.last
    gm.do("resolve_round")
    assert morale(gm) == (6, False)
    with pytest.raises(Refusal, match="would change nothing"):
        gm.do("adjust_unit", unit=broken, routed=False)
    gm.do("adjust_unit", unit=broken, size=-10)
    assert morale(gm) == (5, True)


def test_a_rally_does_not_rest_on_a_leader_who_leaves_with_the_round(gm, broken):
    gm.do("heroic", character=gm.hero(), feat="lead", unit=broken, overrule=True)
    gm.do("adjust_unit", unit=broken, routed=False)
    gm.do("resolve_round")
    assert morale(gm) == (6, False)


def test_a_rally_that_cannot_hold_says_why(gm, broken):
    with pytest.raises(Objection, match="Morale would be 4, and Spears routs at 5"):
        gm.do("adjust_unit", unit=broken, morale=1, routed=False)
    gm.do("adjust_unit", unit=broken, size=-30)
    with pytest.raises(Objection, match="Size would be 0"):
        gm.do("adjust_unit", unit=broken, routed=False)
    gm.do("adjust_unit", unit=broken, size=80, routed=False)
    gm.do("resolve_round")
    assert morale(gm) == (10 - 2, False)


def test_the_last_unit_to_leave_takes_the_battle_and_its_prayer_with_it(gm):
    kit, unit = gm.hero(rp=6), gm.do("muster", name="Spears", side="party")
    gm.do("resolve_round")
    gm.do("heroic", character=kit, feat="pray")
    gm.do("disband", unit=unit)
    gm.do("muster", name="Slings", side="party")
    assert (morale(gm), gm.shown["battle_round"], gm.row(kit)["actions"]) == ((10, False), 1, 3)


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


@pytest.fixture
def possessed(gm):
    kit = gm.hero()
    gm.do("add_condition", character=kit, name="Possessed")
    return kit


def saves_failed(gm):
    count = 0
    while gm.matters:
        gm.choose("Roll it", 2)
        count += 1
    return count


@pytest.mark.parametrize("nights", [[7], [1] * 7, [3, 4]])
def test_a_week_asks_for_seven_saves_and_gives_back_seven_si(gm, possessed, nights):
    gm.do("adjust", character=possessed, pool="si", by=-9)
    for days in nights:
        gm.do("pass_days", days=days)
    assert gm.matters[0]["text"] == "DC 20. If it fails, 6 more days’ saves follow."
    assert (saves_failed(gm), gm.tags(possessed)) == (7, ["Possessed"])
    assert gm.row(possessed)["si"] == 11 - 9 + 7


def test_the_weeks_saves_stop_at_the_first_success_or_an_exorcism(gm, possessed):
    gm.do("pass_days", days=7)
    gm.choose("Roll it", 2)
    gm.choose("Roll it", 20)
    assert (gm.tags(possessed), gm.matters) == ([], [])
    gm.undo()
    gm.do("end_condition", character=possessed, name="Possessed")
    assert gm.matters == []


def test_undoing_a_week_takes_only_its_own_saves(gm, possessed):
    gm.do("pass_days", days=2)
    gm.do("pass_days", days=7)
    gm.undo()
    assert saves_failed(gm) == 2


@pytest.mark.parametrize(("faces", "fate"), [((9, 10, 10), "stable"), ((9, 9, 9), "dead")])
def test_nobody_is_dying_for_a_week(gm, faces, fate):
    kit = gm.hero()
    gm.hurt(kit, 40)
    gm.do("pass_days", days=7)
    for face in faces:
        gm.choose("Roll it", face)
    assert (gm.row(kit)["health"], gm.matters) == (fate, [])


def test_the_dead_owe_no_saves_or_answers(gm):
    kit, spirit, watcher = gm.hero(), gm.being("Refa’im spirit"), gm.being("Fallen Watcher")
    gm.do("possess", character=spirit, target=kit)
    gm.do("offer_bargain", character=watcher, target=kit)
    gm.do("set_health", character=kit, health="dead")
    assert gm.matters == []
    gm.undo()
    assert len(gm.matters) == 2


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
