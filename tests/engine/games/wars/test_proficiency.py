"""Proficiency Ranks."""

import pytest

RANKS = ("untrained", "trained", "expert", "master", "legendary")


@pytest.mark.parametrize(("level", "table"), [(1, [0, 3, 5, 7, 9]), (20, [0, 22, 24, 26, 28])])
def test_rule_16_proficiency(gm, level, table):
    heroes = [gm.hero(sheet={"level": level, "ranks": {"stealth": rank}}) for rank in RANKS]
    assert [gm.number(who, "stealth") for who in heroes] == table
