"""The cosmic beings, and mass combat."""

import pytest

from tests.engine.wars.party import parts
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
def field(gm):
    ours = gm.do("muster", name="Spears", side="party", quality=2)
    return ours, gm.do("muster", name="Horde", side="foe", quality=1)


def unit(gm, key):
    row = next(row for row in gm.shown["units"] if row["id"] == key)
    return row["strength"]["size"], row["strength"]["morale"]["value"], row["routed"]


def resolve(gm, *orders, casualties=None):
    keys = ("unit", "target", "natural")
    orders = [dict(zip(keys, order, strict=True)) for order in orders]
    gm.do("resolve_round", orders=orders, faces=casualties)


def test_rule_83_size_morale_quality_and_rout(gm, field):
    ours, theirs = field
    resolve(gm, (ours, theirs, 9), (theirs, ours, 10), casualties=[10, 9])
    assert (unit(gm, ours), unit(gm, theirs)) == ((100, 10, False), (81, 9, False))
    assert "house ruling" in gm.last
    resolve(gm, (ours, theirs, 19), (theirs, ours, 11), casualties=[8, 8, 1, 1])
    assert (unit(gm, ours), unit(gm, theirs)) == ((98, 10, False), (49, 5, True))
    with pytest.raises(Objection, match="routed unit does not attack"):
        resolve(gm, (theirs, ours, 2))
    gm.do("adjust_unit", unit=theirs, morale=2, routed=False)
    assert unit(gm, theirs) == (49, 7, False)


def test_the_house_rules_numbers_are_settings(gm):
    numbers = {"unit_defence": 2, "casualties": "1d6", "soldiers_per_morale": 2, "morale": 20}
    gm.do("edit_settings", changes={**numbers, "break_point": 17})
    ours, theirs = (gm.do("muster", name=side, side=side) for side in ("party", "foe"))
    resolve(gm, (ours, theirs, 2), casualties=[6])
    assert unit(gm, theirs) == (94, 17, True)


def test_rule_84_a_leader_holds_a_unit_for_a_round(gm, field):
    (ours, theirs), kit = field, gm.hero()
    gm.do("heroic", character=kit, feat="lead", unit=ours)
    gm.do("adjust_unit", unit=ours, size=-50)
    assert unit(gm, ours) == (50, 8, False)
    with pytest.raises(Objection, match="has 1 left"):
        gm.do("heroic", character=kit, feat="command", unit=ours)
    resolve(gm, (ours, theirs, 2))
    assert parts(gm.total("Attack")) == {"d20": 2, "Quality": 2, "Led from the front": 2}
    assert (unit(gm, ours), gm.row(kit)["actions"]) == ((50, 5, True), 3)


def test_rule_85_a_heroic_charge(gm, field):
    (_, theirs), kit = field, gm.hero()
    charge = {"feat": "charge", "unit": theirs, "weapon": "Bronze Longsword"}
    gm.do("heroic", character=kit, **charge, faces=[8, 10, 4])
    gm.do("heroic", character=gm.hero("Ada"), **charge, faces=[7])
    assert (unit(gm, theirs), gm.row(kit)["actions"]) == ((86, 9, False), 0)


@pytest.mark.parametrize(("natural", "totals"), [(11, [4, 4]), (12, [6, 4])])
def test_rule_86_tactical_command_helps_one_roll(gm, field, natural, totals):
    (ours, theirs), kit = field, gm.hero(intelligence=3)
    gm.do("heroic", character=kit, feat="command", unit=ours, faces=[natural])
    for total in totals:
        resolve(gm, (ours, theirs, 2))
        assert gm.total("Attack")["value"] == total


def test_rule_87_one_prayer_lifts_the_army_for_the_battle(gm, field):
    (ours, theirs), kit = field, gm.hero(rp=7)
    gm.do("heroic", character=kit, feat="pray")
    resolve(gm)
    assert (unit(gm, ours)[1], unit(gm, theirs)[1], gm.row(kit)["rp"]) == (12, 10, 4)
    with pytest.raises(Objection, match="had its Prayer"):
        gm.do("heroic", character=kit, feat="pray")
    gm.do("end_battle")
    assert unit(gm, gm.do("muster", name="Fresh", side="party")) == (100, 10, False)
