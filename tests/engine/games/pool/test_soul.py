"""Soul's reroll, and keeping a result."""

import pytest

from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def test_rule_20_soul_buys_one_reroll_and_either_result_may_be_kept(gm):
    kit = gm.add(soul=3)
    roll = gm.roll(kit, [4, 2])["id"]
    gm.do("reroll", character=kit, roll=roll, faces=[5, 5])
    assert [one["successes"] for one in gm.shown["rolls"][0]["outcomes"]] == [1, 2]
    with pytest.raises(Refusal, match="one reroll"):
        gm.do("reroll", character=kit, roll=roll)
    gm.do("keep", character=kit, roll=roll, choice=0)
    assert (gm.shown["rolls"][0]["kept"], gm.vital(kit, "soul")) == (1, 2)
    gm.do("void", target=roll)
    assert (gm.shown["rolls"], gm.vital(kit, "soul")) == ([], 3)


def test_rolling_again_keeps_the_last_plain_result(gm):
    kit = gm.add(soul=1)
    gm.roll(kit, [4, 2])
    gm.roll(kit, [2, 2])
    assert [roll["kept"] for roll in gm.shown["rolls"]] == [None, 1]


def test_a_gm_may_change_a_result_and_the_log_says_so(gm):
    kit = gm.add(soul=1)
    gm.do("keep", character=kit, roll=gm.roll(kit, [2, 2])["id"], ruled=3)
    assert gm.said[:2] == [
        "Kit keeps 3 successes.",
        "Warning: The GM changed the result from 0 to 3.",
    ]


def test_rule_22_soul_is_rolled_by_its_level(gm):
    assert gm.prospect("roll", gm.add(resources={"soul": 5}, soul=1), talent="soul") == (5, 4)


def test_rule_31_no_soul_reroll_at_health_1(gm):
    kit = gm.add(soul=1)
    roll = gm.roll(kit, [2, 2])["id"]
    gm.set(kit, health=1)
    assert not gm.shown["rolls"][0]["may_reroll"]
    with pytest.raises(Objection, match="at Health 1"):
        gm.do("reroll", character=kit, roll=roll)
