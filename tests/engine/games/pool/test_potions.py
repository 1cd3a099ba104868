"""Herbs and potions."""

import pytest

from tests.engine.games.pool.party import skills
from webapp.engine.play.ruleset import Objection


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
