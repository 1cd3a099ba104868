"""Experience and levels, when a phone and the GM's device each act without hearing of the other."""

from dataclasses import replace

import pytest

from tests.engine.games.pool.party import SWORD, skills
from tests.support.table import Table
from webapp.engine.play.ruleset import Objection


@pytest.fixture(params=["phone", "gm"])
def apart(gm, request):
    """Kit's phone, just synced. The device that is named writes the events that sort last."""

    def phone():
        held = gm.phone("Kit")
        if request.param == "phone":
            held.order += 20
        else:
            for level in range(20):
                gm.do("edit_settings", changes={"arts": [f"Art {level}"]})
        return held

    return phone


@pytest.mark.parametrize(
    ("question", "paid_for", "answers", "earned"),
    [
        ("goal", 1, [3], 6),
        ("goal", 1, [2, 3], 6),
        ("goal", 3, [1], 2),
        ("food", 1, [0], 0),
        ("food", 1, [0, 1], 1),
    ],
)
def test_answers_changed_after_they_were_paid_earn_the_difference(
    gm, apart, question, paid_for, answers, earned
):
    kit = gm.add()
    gm.do("answer", character=kit, question=question, times=paid_for)
    phone = apart()
    gm.do("approve", character=kit)
    for times in answers:
        phone.do("answer", character=kit, question=question, times=times)
    phone.sync()
    if gm.one(kit)["claimed"]["parts"]:
        gm.do("approve", character=kit)
    assert (gm.one(kit)["experience"], gm.one(kit)["claimed"]["parts"]) == (earned, [])
    assert gm.view["desk"]["clashes"] == []


def test_the_next_evenings_answers_are_paid_in_full(gm):
    kit = gm.add()
    phone = gm.phone("Kit")
    for device in (phone, phone, gm):
        device.do("answer", character=kit, question="goal", times=1)
        phone.sync()
        gm.do("approve", character=kit)
        phone.sync()
    assert gm.one(kit)["experience"] == 3 * 2


def test_a_nominee_who_was_paid_is_not_paid_again(gm, apart):
    kit, bo, cy = gm.add(), gm.add("Bo"), gm.add("Cy")
    gm.do("nominate", character=kit, nominees=[bo])
    phone = apart()
    gm.do("approve", character=kit)
    phone.do("nominate", character=kit, nominees=[bo, cy])
    phone.sync()
    gm.do("approve", character=kit)
    assert [gm.one(who)["experience"] for who in (bo, cy)] == [1, 1]


def test_undoing_an_answer_that_was_paid_leaves_it_to_be_taken_back(gm):
    kit = gm.add()
    gm.do("answer", character=kit, question="food", times=1)
    goal = gm.do("answer", character=kit, question="goal", times=1)
    gm.do("approve", character=kit)
    gm.do("void", target=goal)
    gm.do("approve", character=kit)
    assert gm.one(kit)["experience"] == 1


def test_levels_bought_offline_outlive_an_edit_of_other_entries(gm, apart):
    kit = gm.add(skills=skills(Dodge=1, Alert=1))
    gm.do("grant", character=kit, amount=30, reason="A start")
    phone = apart()
    for trait, name in [*[("skill", "Dodge")] * 2, ("skill", "Brawl"), ("talent", "dexterity")]:
        phone.do("raise", character=kit, trait=trait, name=name)
    changes = {"skills": skills(Dodge=1, Alert=4), "talents": {"strength": 5}}
    gm.do("edit_sheet", character=kit, changes=changes)
    phone.sync()
    sheet = gm.one(kit)["sheet"]
    assert sheet["skills"] == skills(Dodge=3, Alert=4, Brawl=1)
    assert (sheet["talents"]["dexterity"], sheet["talents"]["strength"]) == (3, 5)
    assert (gm.one(kit)["experience"], gm.view["desk"]["clashes"]) == (30 - 2 - 4 - 3 - 8, [])


def test_an_edit_of_the_very_level_that_was_bought_stands_and_is_a_clash(gm, apart):
    kit = gm.add(skills=skills(Dodge=1))
    gm.do("grant", character=kit, amount=2, reason="A start")
    phone = apart()
    phone.do("raise", character=kit, trait="skill", name="Dodge")
    gm.do("edit_sheet", character=kit, changes={"skills": skills(Dodge=5)})
    phone.sync()
    assert (gm.one(kit)["sheet"]["skills"], len(gm.view["desk"]["clashes"])) == (skills(Dodge=5), 1)


def test_a_gm_who_has_seen_a_bought_level_may_take_it_away(gm):
    kit = gm.add(skills=skills(Dodge=1))
    gm.do("raise", character=kit, trait="skill", name="Dodge", overrule=True)
    gm.do("edit_sheet", character=kit, changes={"skills": skills(Dodge=1)})
    assert gm.one(kit)["sheet"]["skills"] == skills(Dodge=1)


def test_renaming_a_weapon_that_someone_carries_is_objected_to(gm):
    gm.add(weapons=["Sword"])
    with pytest.raises(Objection, match="Kit has Sword"):
        gm.do("edit_settings", changes={"weapons": [{**SWORD, "name": "Sabre"}]})


@pytest.mark.parametrize("settled", ["dismissed", "taken", "dodged"])
@pytest.mark.parametrize("kept", [False, True])
@pytest.mark.parametrize("successes", [0, 2])
def test_a_parry_and_its_reroll_cost_nothing_if_the_gm_settled_the_blow(
    gm, apart, settled, kept, successes
):
    foe, kit = gm.add("Foe", npc=True), gm.add(weapons=["Sword"], soul=3)
    gm.fight(foe, kit)
    about = {"character": kit, "blow": gm.hit(foe, kit, 1)}
    phone = apart()
    parry = phone.do("defend", **about, how="parry", successes=0)
    phone.do("reroll", character=kit, roll=parry, successes=successes)
    if kept:
        phone.do("keep", character=kit, roll=parry, choice=1)
    if settled == "dodged":
        gm.do("keep", character=kit, roll=gm.do("defend", **about, how="dodge", successes=0))
    elif settled == "taken":
        gm.do("take_blow", **about)
    gm.do("dismiss_blow" if settled == "dismissed" else "take_blow", **about)
    phone.sync()
    fighter = gm.shown["fight"]["lineup"][1]["fighter"]
    assert gm.vital(kit, "health") == (7 if settled == "dismissed" else 6)
    assert (fighter["owes_action"], gm.vital(kit, "soul")) == (False, 3)
    assert fighter["free_dodge"] or settled == "dodged"


@pytest.mark.parametrize("soul", [0, 1])
@pytest.mark.parametrize("warned", [False, True])
def test_undoing_an_accepted_purchase_takes_its_potion_and_its_healing(gm, soul, warned):
    kit = gm.add(soul=soul)
    gm.set(kit, health=5)
    phone = gm.phone("Kit")
    asked = phone.do("adjust", character=kit, what="herbs", by=1)
    phone.sync()
    purchase = gm.do("accept_intent", intent=asked)
    if warned:  # The GM overrules something other than a lack of herbs.
        gm.do("start_fight", characters=[kit])
    brew = gm.do("brew", character=kit, remedy="healing", successes=2, overrule=warned)
    if soul:
        gm.do("keep", character=kit, roll=brew)
    gm.do("drink", character=kit, potion=gm.one(kit)["potions"][0]["id"])
    gm.do("void", target=purchase)
    assert (gm.vital(kit, "health"), gm.one(kit)["potions"]) == (5, [])


def test_a_ruling_on_a_level_that_the_first_release_wiped_still_stands():
    table = Table("pool")
    gm, sheet = table.gm, {"name": "Kit", "skills": skills(Dodge=1, Alert=1)}
    kit = gm.play("create_character", sheet=sheet)[-1].id
    gm.play("grant", character=kit, amount=10, reason="A start")
    phone = table.device_for(gm.game.world.characters[kit].seat)
    phone.play("raise", character=kit, trait="skill", name="Dodge")
    for level in range(3):
        gm.play("edit_settings", changes={"arts": [f"Art {level}"]})
    changes = {"skills": skills(Dodge=1, Alert=4)}
    (edit,) = table.device_for(gm.seat.id).play("edit_sheet", character=kit, changes=changes)
    gm.receive([gm.sign(replace(edit.fact, spares_bought=False)), *phone.lines])
    (clash,) = gm.game.clashes()
    gm.play("settle_clash", clash=clash.id)
    assert gm.game.world.characters[kit].sheet.level("skill", "Dodge") == 1
