"""Righteousness and Corruption Points, judgment, and the net score."""

import pytest

from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def check(gm, who, natural, dc=None, stat="athletics", **fields):
    gm.do("check", character=who, stat=stat, dc=dc, faces=[natural], **fields)


def test_rules_38_45_every_award_has_its_reason(gm):
    kit = gm.hero()
    gm.do("award", character=kit, rp=2, reason="Showed mercy")
    gm.do("pass_days", days=2)
    gm.do("award", character=kit, cp=1, rp=-9, reason="Broke an oath")
    assert gm.card(kit)["ledger"] == [
        {"day": 3, "rp": -2, "cp": 1, "reason": "Broke an oath"},
        {"day": 1, "rp": 2, "cp": 0, "reason": "Showed mercy"},
    ]
    with pytest.raises(Refusal, match="A reason is needed"):
        gm.do("award", character=kit, rp=1, reason=" ")


def test_rule_39_one_reroll_of_an_ordinary_failure(gm):
    kit, ogre = gm.hero(rp=4), gm.foe()
    gm.strike(kit, ogre, 5)
    gm.choose("Reroll (1 RP)", 6)
    assert (gm.row(kit)["rp"], gm.matters) == (3, [])
    gm.strike(kit, ogre, 5)
    gm.choose("Reroll (1 RP)", 12)
    assert list(gm.offers()) == ["Roll the dice"]


def test_rule_42_an_ally_is_inspired_for_one_check(gm):
    kit, ada = gm.hero(), gm.hero("Ada", rp=3)
    gm.do("inspire", character=ada, target=kit)
    totals = []
    for _ in range(2):
        check(gm, kit, 10)
        totals.append(gm.total("Athletics")["value"])
    assert totals == [12, 10]
    with pytest.raises(Objection, match="costs 2 RP, and Ada has 1"):
        gm.do("inspire", character=ada, target=kit)


def test_rule_44_intervention_makes_a_critical_failure_an_ordinary_one(gm):
    ada, kit = gm.hero("Ada", rp=6), gm.hero()
    gm.do("attempt", character=ada, action="treat_wounds", targets=[kit], faces=[2])
    assert list(gm.offers()) == ["Divine Intervention (5 RP)", "Let it stand"]
    gm.choose("Divine Intervention")
    assert (gm.row(ada)["rp"], gm.matters) == (1, [])


@pytest.mark.parametrize(
    ("cp", "from_first", "penalty"), [(2, False, 0), (3, False, -3), (2, True, -2)]
)
def test_rule_46_corruption_slows_from_3(gm, cp, from_first, penalty):
    gm.do("edit_settings", changes={"initiative_from_first_cp": from_first})
    kit = gm.hero(cp=cp)
    assert gm.number(kit, "initiative") == penalty
    assert ("Animals are uneasy." in gm.card(kit)["numbers"]["soul"]) == (cp == 3)


@pytest.mark.parametrize(
    ("cp", "naturals", "dc"),
    [(4, 0, 0), (5, 1, 15), (9, 1, 15), (10, 2, 18), (14, 2, 18), (15, 3, 20)],
)
def test_rules_47_48_49_the_naturals_that_call_for_judgment(gm, cp, naturals, dc):
    kit = gm.hero(cp=cp)
    for natural in range(1, 5):
        check(gm, kit, natural)
    assert [matter["text"] for matter in gm.matters] == [f"DC {dc}."] * naturals


@pytest.mark.parametrize(
    ("cp", "condition", "dice"), [(5, "Dazzled", 1), (10, "Stunned", 2), (15, "Paralysed", 3)]
)
def test_rules_47_48_49_the_three_judgments(gm, cp, condition, dice):
    kit = gm.hero(cp=cp)
    for sentence, faces in ((condition, []), ("Roll 1d3", [3]), ("mental", [4] * dice)):
        check(gm, kit, 1)
        gm.choose("Roll it", 1)  # The save itself calls for no other.
        gm.choose(sentence, *faces)
    gm.choose("Apply")
    assert gm.tags(kit) == [condition, f"Frightened {dice}"]
    assert (gm.row(kit)["hp"], gm.matters) == (40 - 4 * dice, [])


def test_judgment_looks_at_the_final_die_and_spares_flat_checks_and_those_who_save(gm):
    kit = gm.hero(cp=10, rp=10)
    check(gm, kit, 2, dc=5)
    gm.choose("Reroll", 9)
    gm.do("award", character=kit, rp=-99, reason="Lapsed")
    check(gm, kit, 1, stat="")
    assert gm.matters == []
    gm.do("roll_initiative", characters=[kit], naturals={kit: 2})
    gm.choose("Roll it", 20)
    assert gm.matters == []


def test_rule_49_the_gm_is_asked_whether_divine_help_fails(gm):
    kit, ada = gm.hero(cp=15), gm.hero("Ada", rp=2)
    gm.do("inspire", character=ada, target=kit)
    assert "may fail" in gm.matters[0]["title"]


@pytest.mark.parametrize(
    ("rp", "cp", "tier", "marked"),
    [
        (4, 0, "Neutral", 0),
        (5, 0, "Blessed 1", 0),
        (19, 0, "Blessed 3", 0),
        (40, 0, "Blessed 4", 0),
        (2, 2, "Neutral", 0),
        (0, 2, "Corrupted", 0),
        (0, 3, "Corrupted 1", 0),
        (0, 30, "Corrupted 4", 3),
        (15, 10, "Blessed 1", 2),
    ],
)
def test_rules_50_51_52_53_the_tiers(gm, rp, cp, tier, marked):
    kit = gm.hero(rp=rp, cp=cp)
    assert (gm.row(kit)["tier"], gm.row(kit)["marked"]) == (tier, marked)
    assert gm.card(kit)["numbers"]["net"] == rp - cp


def test_rule_52_a_table_may_keep_neutral_down_to_minus_4(gm):
    gm.do("edit_settings", changes={"corrupted_from_five": True})
    assert [gm.row(gm.hero(cp=cp))["tier"] for cp in (4, 5)] == ["Neutral", "Corrupted 1"]


@pytest.mark.parametrize(("level", "points"), [(1, 0), (2, 2), (3, 5), (4, 10)])
def test_rules_51_53_what_the_tiers_do(gm, level, points):
    good, bad = gm.hero("Good", rp=5 * level), gm.hero("Bad", cp=3 * level)
    assert gm.number(good, "will") == level
    assert gm.hurt(good, 12, "corrupted") == 12 - points
    assert gm.hurt(bad, 12, "radiant") == 12 + points
    for divine, total in ((False, 10), (True, 10 - level)):
        check(gm, bad, 10, stat="will", divine=divine)
        assert gm.total("Will")["value"] == total


def test_a_surge_changes_all_that_hangs_on_cp_together(gm):
    giant = gm.hero(ancestry="nephilim", cp=8)
    gm.hurt(giant, 20)
    warning = gm.menu(giant)["Surge: Extra Strike"]["warning"]
    assert warning == (
        "From Corrupted 2 to Corrupted 3. Marked 2. "
        "Corruption makes initiative −10. Tremor Stomp opens."
    )
    gm.do("surge", character=giant)
    assert f"Net −10. {warning}" in gm.last


def test_a_spend_that_would_cost_the_sword_warns_first(gm):
    kit = gm.hero("Kit", "Sword of Enoch", rp=15)
    gm.strike(kit, gm.foe(), 3)
    assert gm.offers()["Reroll (1 RP)"]["warning"] == (
        "From Blessed 3 to Blessed 2. Below the 15 RP that the Sword of Enoch needs."
    )
