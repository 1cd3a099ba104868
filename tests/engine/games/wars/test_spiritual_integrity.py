"""Spiritual Integrity, and the Spiritual Crisis."""

import pytest

from webapp.engine.play.ruleset import Objection


def test_rules_54_55_spiritual_integrity_and_what_harms_it(gm):
    pure, foul = gm.hero("Pure", wisdom=3, sheet={"level": 4}), gm.hero("Foul", cp=1)
    angel, demon = gm.being("Seraph"), gm.foe(sheet={"natures": ["demon"]})
    assert gm.row(pure)["max_si"] == 17
    for who in (pure, foul):
        gm.hurt(who, 4, "spirit", source=angel)
        gm.hurt(who, 2, "spirit", source=demon)
        gm.hurt(who, 1, "spirit", label="Horror")
    assert [(gm.row(who)["si"], gm.row(who)["hp"]) for who in (pure, foul)] == [(14, 40), (4, 40)]


def broken(gm, face, **typed):
    kit = gm.hero(**typed)
    gm.hurt(kit, 99, "spirit")
    gm.choose("Roll 1d10", face)
    return kit


@pytest.mark.parametrize(
    ("face", "tag"),
    [
        *((face, "Despair") for face in (1, 2)),
        *((face, "Open to possession") for face in (3, 4)),
        *((face, "Forsaken") for face in (5, 6)),
        (10, "Sensed by demons"),
    ],
)
def test_rules_56_57_a_crisis_does_not_kill_and_comes_once(gm, face, tag):
    kit = broken(gm, face)
    gm.hurt(kit, 5, "spirit")
    assert (gm.tags(kit), gm.row(kit)["health"], gm.matters) == ([tag], "up", [])


def test_rule_57_despair_lasts_until_si_is_full(gm):
    kit = broken(gm, 1)
    gm.do("pass_days", days=10)
    assert (gm.row(kit)["si"], gm.number(kit, "will"), gm.number(kit, "stealth")) == (10, -2, 0)
    gm.do("pass_days")
    assert gm.number(kit, "will") == 0


def test_rule_57_the_forsaken_gain_no_rp_for_a_week(gm):
    kit = broken(gm, 5)
    gm.do("pass_days", days=6)
    with pytest.raises(Objection, match="cannot gain RP until day 8"):
        gm.do("award", character=kit, rp=1, reason="Kept an oath")
    gm.do("pass_days")
    gm.do("award", character=kit, rp=1, reason="Kept an oath")
    assert gm.row(kit)["rp"] == 1


@pytest.mark.parametrize("face", [7, 8])
def test_rule_57_a_crisis_may_corrupt(gm, face):
    kit = broken(gm, face)
    gm.choose("Roll 1d6", 4)
    assert gm.row(kit)["cp"] == 4


@pytest.mark.parametrize(("hp", "left"), [(40, 30), (8, 1)])
def test_rule_57_a_fracture_waits_for_the_gm_and_is_for_good(gm, hp, left):
    kit = broken(gm, 9, hp=hp)
    assert gm.row(kit)["max_hp"] == hp
    gm.choose("Confirm the loss")
    gm.do("pass_days", days=99)
    assert (gm.row(kit)["hp"], gm.row(kit)["max_hp"]) == (left, left)
