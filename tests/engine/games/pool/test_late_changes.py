"""What an undo or a late sync does to the moves that came after it."""

import pytest


def gathering(gm):
    kit = gm.add()
    project = gm.do("gather_herbs", character=kit, doses=1, difficulty=3)
    return kit, {"character": kit, "project": project, "successes": 6}


def test_herbs_gathered_on_two_devices_add_up_to_a_dose(gm):
    kit, hour = gathering(gm)
    phone = gm.phone("Kit")
    for device in (gm, phone):
        device.do("work", **hour)
    phone.sync()
    assert gm.vital(kit, "herbs") == 1


def test_undoing_an_earlier_hour_takes_back_the_dose(gm):
    kit, hour = gathering(gm)
    first = gm.do("work", **hour)
    gm.do("work", **hour)
    gm.do("void", target=first)
    assert gm.vital(kit, "herbs") == 0


def test_undoing_an_earlier_wound_undoes_the_death(gm):
    kit = gm.add()
    falls = [gm.do("harm", character=kit, damage=4) for _ in range(2)]
    for fall in falls:
        gm.do("take_blow", character=kit, blow=fall)
    assert "Kit dies." in gm.said
    gm.do("void", target=falls[0])
    assert gm.vital(kit, "health") == 3
    assert "Kit dies." not in gm.said


def test_answers_that_the_gm_had_not_seen_wait_for_another_approval(gm):
    kit, bo = gm.add(), gm.add("Bo")
    gm.do("answer", character=kit, question="goal", times=1)
    gm.do("answer", character=kit, question="food", times=1)
    phone = gm.phone("Kit")
    phone.do("answer", character=kit, question="goal", times=3)
    phone.do("nominate", character=kit, nominees=[bo])
    for _ in range(3):
        gm.roll(bo, None)
    gm.do("approve", character=kit)
    phone.sync()
    gm.do("approve", character=kit)
    assert [gm.one(who)["experience"] for who in (kit, bo)] == [3 * 2 + 1, 1]
    assert gm.one(kit)["claim"] == {"answers": {}, "nominees": []}


def test_initiative_rolled_on_two_devices_counts_once(gm):
    kit = gm.add()
    gm.do("start_fight", characters=[kit])
    phone = gm.phone("Kit")
    gm.do("roll_initiative", character=kit, successes=1)
    phone.do("answer", character=kit, question="food", times=1)
    phone.do("roll_initiative", character=kit, successes=5)
    phone.sync()
    assert gm.shown["fight"]["lineup"][0]["fighter"]["initiative"] == 1
    assert len(gm.view["desk"]["clashes"]) == 1


def test_a_potion_drunk_offline_does_not_raise_the_dead(gm):
    kit = gm.add()
    gm.set(kit, herbs=1, health=5)
    gm.do("brew", character=kit, remedy="healing", successes=2)
    fall = gm.do("harm", character=kit, damage=5)
    phone = gm.phone("Kit")
    gm.do("take_blow", character=kit, blow=fall)
    for _ in range(3):
        phone.do("answer", character=kit, question="food", times=1)
    phone.do("drink", character=kit, potion=gm.one(kit)["potions"][0]["id"])
    phone.sync()
    assert (gm.vital(kit, "health"), len(gm.view["desk"]["clashes"])) == (0, 1)


def test_a_dodge_that_comes_too_late_can_be_put_away(gm):
    foe, kit = gm.add("Foe", npc=True), gm.add(soul=1)
    blow = gm.hit(foe, kit, 1)
    phone = gm.phone("Kit")
    gm.do("take_blow", character=kit, blow=blow)
    dodge = phone.do("defend", character=kit, blow=blow, how="dodge", successes=2)
    phone.sync()
    gm.do("keep", character=kit, roll=dodge)
    assert ([one["step"] for one in gm.shown["blows"]], gm.shown["rolls"]) == (["resist"], [])
    assert gm.view["desk"]["clashes"] == []


def test_no_blow_is_left_hanging_over_someone_who_was_removed(gm):
    kit, foe = gm.add(soul=1), gm.add("Foe", npc=True)
    attack = gm.do("attack", character=kit, target=foe, successes=2)
    gm.do("retire", character=foe)
    gm.do("keep", character=kit, roll=attack)
    assert gm.shown["blows"] == []


@pytest.mark.parametrize(("gm_ahead", "phone_ahead"), [(0, 0), (0, 1), (0, 4), (1, 0), (4, 0)])
@pytest.mark.parametrize(("how", "successes"), [("dodge", 0), ("dodge", 2), ("parry", 2)])
def test_a_defence_is_free_if_the_gm_settled_the_blow_without_it(
    gm, gm_ahead, phone_ahead, how, successes
):
    foe, kit = gm.add("Foe", npc=True), gm.add(weapons=["Sword"])
    gm.fight(foe, kit)
    blow = gm.hit(foe, kit, 1)
    phone = gm.phone("Kit")
    for device, ahead in ((gm, gm_ahead), (phone, phone_ahead)):
        for _ in range(ahead):
            device.do("answer", character=kit, question="food", times=1)
    phone.do("defend", character=kit, blow=blow, how=how, successes=successes)
    for _step in ("No defence", "No Resist"):
        gm.do("take_blow", character=kit, blow=blow)
    phone.sync()
    fighter = gm.shown["fight"]["lineup"][1]["fighter"]
    assert (gm.vital(kit, "health"), fighter["free_dodge"], fighter["owes_action"]) == (
        6,
        True,
        False,
    )


def test_a_reroll_that_comes_too_late_costs_no_soul(gm):
    foe, kit = gm.add("Foe", npc=True), gm.add(soul=1)
    blow = gm.hit(foe, kit, 1)
    phone = gm.phone("Kit")
    gm.do("take_blow", character=kit, blow=blow)
    dodge = phone.do("defend", character=kit, blow=blow, how="dodge", successes=0)
    phone.do("reroll", character=kit, roll=dodge, successes=2)
    phone.sync()
    assert (gm.vital(kit, "soul"), gm.shown["rolls"][0]["may_reroll"]) == (1, False)


@pytest.mark.parametrize(("bought", "potions", "clashes"), [(1, 0, 1), (2, 1, 0)])
def test_undoing_a_purchase_takes_the_potion_unless_another_dose_covers_it(
    gm, bought, potions, clashes
):
    kit = gm.add()
    doses = [gm.do("adjust", character=kit, what="herbs", by=1) for _ in range(bought)]
    gm.do("brew", character=kit, remedy="healing", successes=2)
    gm.do("void", target=doses[0])
    assert (gm.vital(kit, "herbs"), len(gm.one(kit)["potions"])) == (0, potions)
    assert len(gm.view["desk"]["clashes"]) == clashes
