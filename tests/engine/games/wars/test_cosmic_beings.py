"""Cosmic Beings."""

import pytest

from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


def test_what_the_game_does_not_give_is_missing_and_never_zero(gm):
    kit, watcher = gm.hero(), gm.being("Fallen Watcher")
    row = gm.row(watcher)
    assert [row[key] for key in ("hp", "max_hp", "ac", "si")] == [None] * 4
    assert row["missing"] == ["HP", "AC", "Fortitude", "Reflex", "Will", "Void Blade dice"]
    with pytest.raises(Objection, match="Fallen Watcher’s Will is missing"):
        gm.do("check", character=watcher, stat="will")
    gm.strike(kit, watcher, 19)
    assert "missing, so the GM says" in gm.matters[0]["text"]
    gm.choose("Success")
    gm.choose("Roll the dice", 8)
    gm.choose("Apply")
    assert (gm.row(watcher)["health"], gm.row(watcher)["hp"]) == ("up", None)
    gm.do("edit_sheet", character=watcher, changes={"typed": {"hp": 300}})
    assert gm.row(watcher)["hp"] == 292
    gm.do("edit_sheet", character=watcher, changes={"typed": {"hp": 8}})
    assert gm.row(watcher)["health"] == "defeated"


@pytest.mark.parametrize(("natural", "lost"), [(11, 13), (12, 6)])
def test_rule_78_the_seraphs_aura_burns_from_5_cp(gm, natural, lost):
    seraph, clean = gm.being("Seraph"), gm.hero("Clean", cp=4)
    foul = gm.hero("Foul", cp=5, fortitude=21)  # Less 1, as Corrupted against the divine.
    gm.fight(seraph, clean, foul)
    gm.do("set_aura", character=seraph, targets=[clean, foul])
    gm.do("next_turn")
    assert gm.matters == []
    gm.do("next_turn")
    gm.choose("Roll it", natural)
    gm.choose("Roll the dice", 10, 3)
    gm.choose("Apply")
    assert gm.row(foul)["hp"] == 40 - lost


def test_rule_78_the_seraphs_sword_and_its_choice_of_target(gm):
    seraph, saint = gm.being("Seraph"), gm.hero("Saint", rp=20, cp=12)
    worse, bad = gm.hero("Worse", rp=4, cp=4, ac=35), gm.hero("Bad", cp=3, ac=99)
    gm.fight(seraph, saint, worse, bad)
    assert gm.card(seraph)["quarry"] == worse
    with pytest.raises(Objection, match="ignores the righteous"):
        gm.strike(seraph, saint, 10)
    assert gm.dealt(seraph, worse, 5, 1, 2, 3, 4) == 10
    assert gm.dealt(seraph, worse, 10, 1, 2, 3, 4, versatile=True) == 14
    gm.strike(seraph, bad, 10)
    assert "would go for Worse first" in gm.last
    assert gm.total("AC")["value"] == 98


def test_rule_79_the_watchers_aura_corrupts_on_entry_and_each_minute(gm):
    watcher, kit = gm.being("Fallen Watcher"), gm.hero(will=20)
    gm.fight(watcher, kit)
    gm.do("set_aura", character=watcher, targets=[kit])
    gm.choose("Roll it", 15)
    gm.do("set_aura", character=watcher, targets=[kit])
    while not gm.matters:
        gm.do("next_turn")
    gm.choose("Roll it", 16)
    assert (gm.shown["fight"]["round"], gm.row(kit)["cp"]) == (11, 1)


def test_rule_79_the_void_blade_has_no_dice_until_the_gm_gives_them(gm):
    watcher, kit = gm.being("Fallen Watcher"), gm.hero()
    assert gm.strike(watcher, kit, 2)["value"] == 38
    (matter,) = gm.matters
    assert matter["lots"] == ["Void Blade necrotic", "Void Blade spirit", "1d12 necrotic"]
    with pytest.raises(Refusal, match="dice are missing"):
        gm.do("roll_damage", character=watcher, matter=matter["id"])
    gm.do("roll_damage", character=watcher, matter=matter["id"], totals=[10, 3, 12])
    gm.choose("Apply 32 damage and 6 to SI")
    assert (gm.row(kit)["hp"], gm.row(kit)["si"]) == (8, 5)


@pytest.mark.parametrize(("answer", "after"), [("Take", [40, 11, 10]), ("Refuse", [0, 7, 0])])
def test_rule_80_the_bargain_needs_consent(gm, answer, after):
    watcher, kit = gm.being("Fallen Watcher"), gm.hero()
    gm.hurt(kit, 50)
    gm.hurt(kit, 4, "spirit")
    gm.do("offer_bargain", character=watcher, target=kit)
    gm.choose(answer)
    assert [gm.row(kit)[key] for key in ("hp", "si", "cp")] == after


def test_rule_81_possession_lasts_until_a_daily_save(gm):
    spirit, kit = gm.being("Refa’im spirit"), gm.hero(will=5)
    gm.do("possess", character=spirit, target=kit)
    gm.choose("Roll it", 14)
    for natural, tags in ((14, ["Possessed"]), (15, [])):
        gm.do("pass_days")
        gm.choose("Roll it", natural)
        assert gm.tags(kit) == tags


def test_rules_57_81_an_open_soul_is_easier_to_possess_and_exorcism_frees_it(gm):
    spirit, kit = gm.being("Refa’im spirit", possession=24), gm.hero()
    gm.do("add_condition", character=kit, name="Open to possession")
    gm.do("possess", character=spirit, target=kit)
    assert gm.matters[0]["text"] == "DC 26."
    gm.choose("Roll it", 5)
    gm.do("end_condition", character=kit, name="Possessed")
    gm.do("pass_days")
    assert gm.matters == []


def test_rule_82_the_spirit_fears_radiance_and_righteous_hands(gm):
    spirit = gm.being("Refa’im spirit", ac=15, hp=90)
    assert gm.hurt(spirit, 3, "radiant") == 8
    assert [gm.dealt(gm.hero(rp=rp), spirit, 12, 3) for rp in (4, 5)] == [3, 8]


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
