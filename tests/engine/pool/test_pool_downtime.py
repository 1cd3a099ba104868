import pytest

from tests.engine.pool.party import Party, skills
from webapp.engine.games.pool import lore
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def test_rule_17_an_extended_roll_never_loses_progress_and_may_run_out(gm):
    kit = gm.add()
    terms = {"name": "A boat", "talent": "strength", "skill": "Craft", "difficulty": 4}
    project = gm.do("start_project", character=kit, terms={**terms, "target": 4, "limit": 3})
    for faces in ([4, 5], [1, 1], [4, 2]):
        gm.do("work", character=kit, project=project, faces=faces)
    (held,) = gm.one(kit)["projects"]
    assert (held["project"]["progress"], held["status"]) == (3, "out_of_time")
    with pytest.raises(Objection, match="All 3 rolls"):
        gm.do("work", character=kit, project=project)


def test_rules_23_29_soul_returns_with_deeds_and_rest_and_health_with_healing(gm):
    kit = gm.add()
    gm.set(kit, health=3)
    phone = gm.phone("Kit")
    asked = phone.do("adjust", character=kit, what="soul", by=1, reason="Kept her word")
    phone.sync()
    assert gm.vital(kit, "soul") == 0
    gm.do("accept_intent", intent=asked)
    gm.do("rest_party")
    assert (gm.vital(kit, "soul"), gm.vital(kit, "health")) == (2, 3)
    gm.do("rest_party", heal=True)
    assert (gm.vital(kit, "soul"), gm.vital(kit, "health")) == (3, 4)


@pytest.mark.parametrize("resource", lore.MAGICS)
def test_rule_26_meditation_rolls_the_level_for_a_point_a_success(gm, resource):
    kit = gm.add(resources={resource: 3}, patron="Sol")
    gm.set(kit, **{resource: 0})
    gm.do("meditate", character=kit, resource=resource, faces=[4, 5, 3])
    assert gm.vital(kit, resource) == 2


def test_rule_27_the_patrons_site_is_difficulty_2_and_the_level_still_caps(gm):
    kit = gm.add(resources={"divinity": 3}, patron="Sol")
    gm.set(kit, divinity=1)
    gm.do("meditate", character=kit, resource="divinity", patron_site=True, faces=[2, 2, 3])
    assert (gm.vital(kit, "divinity"), gm.said[2]) == (3, "Kit gains 2 Divinity (meditation).")
    with pytest.raises(Refusal, match="only with Divinity"):
        gm.do("meditate", character=kit, resource="primal", patron_site=True)


def test_rule_49_ten_successes_a_dose(gm):
    kit = gm.add(skills=skills(Herbalism=3))
    project = gm.do("gather_herbs", character=kit, doses=2, difficulty=3)
    assert gm.prospect("work", kit, project=project) == (5, 3)
    for successes, doses in ((9, 0), (1, 1), (25, 2)):
        gm.do("work", character=kit, project=project, successes=successes, overrule=True)
        assert gm.vital(kit, "herbs") == doses


@pytest.mark.parametrize(
    ("remedy", "difficulty", "left"),
    [("blindness", 6, [False, True]), ("deafness", 5, [True, False])],
)
def test_rules_50_51_the_cures(gm, remedy, difficulty, left):
    kit = gm.add(skills=skills(Herbalism=3))
    gm.set(kit, blind=True, deaf=True, herbs=1)
    assert gm.prospect("brew", kit, remedy=remedy) == (5, difficulty)
    gm.do("brew", character=kit, remedy=remedy, successes=1)
    gm.do("drink", character=kit, potion=gm.one(kit)["potions"][0]["id"])
    assert [gm.vital(kit, "blind"), gm.vital(kit, "deaf")] == left


def test_rule_52_a_healing_potion_remembers_its_strength(gm):
    kit, bo = gm.add(), gm.add("Bo")
    gm.set(kit, herbs=2)
    gm.set(bo, health=1)
    gm.do("brew", character=kit, remedy="healing", faces=[4, 4])
    gm.do("brew", character=kit, remedy="healing", faces=[5, 6, 5])
    with pytest.raises(Objection, match="no herbs"):
        gm.do("brew", character=kit, remedy="healing")
    (potion,) = gm.one(kit)["potions"]
    gm.do("give_potion", character=kit, potion=potion["id"], to=bo)
    gm.do("drink", character=bo, potion=potion["id"])
    assert (gm.vital(bo, "health"), gm.one(bo)["potions"]) == (4, [])


@pytest.mark.parametrize(
    ("question", "times", "award"),
    [
        pytest.param("took_part", 1, 1, id="rule_54"),
        pytest.param("concept", 3, 3, id="rule_55"),
        pytest.param("goal", 2, 4, id="rule_56"),
        pytest.param("setback", 2, 2, id="rule_57"),
        pytest.param("learned", 2, 2, id="rule_58"),
        pytest.param("contact", 2, 2, id="rule_59"),
        pytest.param("place", 2, 2, id="rule_60"),
        pytest.param("deed", 2, 4, id="rule_61"),
        pytest.param("punctual", 1, 1, id="rule_63"),
        pytest.param("travelled", 1, 1, id="rule_64"),
        pytest.param("food", 1, 1, id="rule_65"),
    ],
)
def test_rule_53_answers_pay_once_the_gm_approves(gm, question, times, award):
    kit = gm.add()
    gm.do("answer", character=kit, question=question, times=times, example="At the bridge")
    assert gm.one(kit)["experience"] == 0
    gm.do("approve", character=kit)
    assert (gm.one(kit)["experience"], gm.one(kit)["claim"]["answers"]) == (award, {})


def test_rule_62_nominations_pay_two_others(gm):
    kit, bo, cy, di = map(gm.add, ("Kit", "Bo", "Cy", "Di"))
    for nominees in ([kit], [bo, bo], [bo, cy, di]):
        with pytest.raises(Refusal):
            gm.do("nominate", character=kit, nominees=nominees)
    gm.do("nominate", character=kit, nominees=[bo, cy])
    gm.do("approve", character=kit)
    assert [one["experience"] for one in gm.shown["characters"]] == [0, 1, 1, 0]


def test_a34_the_real_life_awards_can_be_switched_off(gm):
    assert len(gm.shown["questions"]) == 12
    assert len(Party(real_life_awards=False).shown["questions"]) == 9


@pytest.fixture
def rich():
    gm = Party(domains=[{"name": "Ice", "resource": "arcanum"}], arts=["Song"])
    gm.kit = gm.add(
        talents={"dexterity": 3, "strength": 12},
        resources={"arcanum": 3},
        skills=skills(Craft=1, Dodge=6),
        domains=[{"name": "Fire", "level": 2, "resource": "arcanum"}],
        arts=[{"name": "Dance", "level": 4}],
    )
    gm.do("grant", character=gm.kit, amount=20, reason="A start")
    return gm


@pytest.mark.parametrize(
    ("trait", "name", "cost"),
    [
        ("skill", "Alert", 3),
        ("domain", "Ice", 2),
        ("art", "Song", 1),
        ("talent", "dexterity", 12),
        ("skill", "Craft", 2),
        ("domain", "Fire", 6),
        ("art", "Dance", 12),
        ("resource", "health", 7),
        ("resource", "primal", 1),
    ],
)
def test_rules_66_67_the_costs(rich, trait, name, cost):
    def level():
        offers = rich.one(rich.kit)["offers"]
        return next(offer["level"] for offer in offers if offer["name"] == name)

    before = level()
    rich.do("raise", character=rich.kit, trait=trait, name=name)
    assert level() == before + 1
    assert [line["balance"] for line in rich.one(rich.kit)["ledger"]] == [20 - cost, 20]


def test_raising_stops_at_tops_caps_and_an_empty_purse(rich):
    rich.do("raise", character=rich.kit, trait="domain", name="Fire")
    rich.do("raise", character=rich.kit, trait="talent", name="dexterity")
    for trait, name, why in (
        ("talent", "strength", "that can go higher"),
        ("skill", "Dodge", "highest level"),
        ("domain", "Fire", "cannot go above Arcanum"),
        ("skill", "Alert", "costs 3 Experience, and Kit has 2"),
        ("resource", "divinity", "Patron Deity"),
    ):
        with pytest.raises(Refusal, match=why):
            rich.do("raise", character=rich.kit, trait=trait, name=name)


def test_a13_a36_a_resource_from_0_needs_the_gm_and_brings_a_point(rich):
    phone, step = rich.phone("Kit"), {"character": rich.kit, "trait": "resource", "name": "primal"}
    with pytest.raises(Refusal, match="GM’s agreement"):
        phone.do("raise", **step)
    asked = phone.do("ask_to_raise", **step)
    phone.sync()
    rich.do("accept_intent", intent=asked)
    assert rich.vital(rich.kit, "primal") == 1


def test_a_new_personal_skill_cannot_take_the_name_of_a_domain(rich):
    with pytest.raises(Refusal, match="“Fire” is listed twice"):
        rich.do("raise", character=rich.kit, trait="skill", name="Fire")


def test_rule_32_a_level_of_health_does_not_raise_the_dead(rich):
    rich.set(rich.kit, health=0)
    rich.do("raise", character=rich.kit, trait="resource", name="health", overrule=True)
    assert rich.one(rich.kit)["dead"]
