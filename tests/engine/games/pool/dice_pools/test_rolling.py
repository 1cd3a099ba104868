"""Pools, successes, automatic successes and opposed rolls."""

import pytest

from tests.engine.games.pool.party import Party, skills
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def test_rules_9_11_13_14_the_cutpurse_of_the_text(gm):
    kit = gm.add(talents={"dexterity": 3}, skills=skills(Slight_Of_Hand=2))
    roll = gm.roll(kit, [4, 1, 2, 3, 5], skill="Slight Of Hand", difficulty=3)
    assert roll["kept"] == 2
    assert roll["outcomes"][0]["tray"]["marks"] == ["good", "bad", "plain", "cancelled", "good"]


def test_rule_10_difficulty_runs_from_2_to_6(gm):
    kit = gm.add()
    offered = gm.preview("roll", character=kit, talent="strength")
    assert [one["difficulty"]["value"] for one in offered] == [2, 3, 4, 5, 6]
    assert gm.roll(kit, [2, 3], difficulty=1)["check"]["difficulty"]["value"] == 2
    with pytest.raises(Objection, match="Difficulty 7 is impossible"):
        gm.roll(kit, None, difficulty=7)
    assert gm.roll(kit, [6, 5, 5], difficulty=7, overrule=True)["kept"] == 1


@pytest.mark.parametrize(
    ("settings", "faces", "successes"),
    [
        ({}, [6, 2, 1, 6, 4], 2),
        ({"sixes_chain": False}, [6, 2, 1, 6], 1),
        ({}, [6, 4, 2, 1], 1),
        ({"bonus_ones_cancel": False}, [6, 4, 2, 1], 2),
        ({}, [1, 1, 4], 0),
    ],
)
def test_rule_12_sixes_add_dice_under_each_setting(settings, faces, successes):
    gm = Party(**settings)
    assert gm.roll(gm.add(talents={"dexterity": 3}), faces)["kept"] == successes


def test_rule_15_three_times_the_difficulty_may_take_one_success(gm):
    kit = gm.add(talents={"dexterity": 6, "strength": 5}, soul=3)
    offered = gm.preview("roll", character=kit, talent="dexterity")
    assert [one["automatic"] for one in offered] == [True, False, False, False, False]
    assert gm.roll(kit, None, difficulty=2, automatic=True)["kept"] == 1
    with pytest.raises(Objection, match="takes 6 dice, and this is 5"):
        gm.roll(kit, None, "strength", difficulty=2, automatic=True)


@pytest.mark.parametrize(("against", "verdict"), [([4, 2], "succeeds by 1"), ([4, 5], "fails")])
def test_rules_5_16_empathy_is_subtracted_from_subterfuge(gm, against, verdict):
    lie = gm.roll(gm.add(), [4, 5], "influence", "Subterfuge")
    assert lie["usual_rival"] == "Empathy"
    gm.roll(gm.add("Guard", npc=True), against, "awareness", "Empathy", opposes=lie["id"])
    assert gm.said[2].endswith(f"Kit {verdict}.")
    assert gm.shown["rolls"][1]["verdict"] == gm.said[2]


@pytest.mark.parametrize(("health", "dice"), [(5, 8), (4, 7), (3, 6), (2, 5)])
def test_rule_30_wounds_take_dice_before_the_automatic_success(gm, health, dice):
    kit = gm.add(talents={"dexterity": 8})
    gm.set(kit, health=health)
    seen = gm.preview("roll", character=kit, talent="dexterity")[0]
    assert (seen["pool"]["value"], seen["automatic"]) == (dice, dice >= 6)


def test_a20_an_empty_pool_fails(gm):
    kit = gm.add(soul=1)
    gm.set(kit, health=2)
    assert gm.roll(kit, None)["kept"] == 0


def test_rule_31_no_rolls_at_health_1(gm):
    kit = gm.add(talents={"dexterity": 12})
    gm.set(kit, health=1)
    for automatic in (False, True):
        with pytest.raises(Refusal, match="Kit is at Health 1, and can make no rolls"):
            gm.roll(kit, None, difficulty=2, automatic=automatic)


def test_a8_only_the_gm_is_shown_the_odds(gm):
    asked = {"character": gm.add(talents={"dexterity": 6}), "talent": "dexterity"}
    assert round(gm.preview("roll", **asked)[-1]["chance"], 2) == 0.34
    assert gm.phone("Kit").preview("roll", **asked)[-1]["chance"] is None
