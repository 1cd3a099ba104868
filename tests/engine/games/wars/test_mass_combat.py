"""Mass Combat."""

import pytest

from tests.engine.games.wars.party import SWORD, Camp, choose, kit, parts
from webapp.engine.play.ruleset import Objection
from webapp.engine.records.errors import Refusal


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


def morale(gm):
    (unit,) = gm.shown["units"]
    return unit["strength"]["morale"]["value"], unit["routed"]


@pytest.fixture
def broken(gm):
    """70 of 100 are lost, so Morale is 10 less 7, under the break point of 5."""
    unit = gm.do("muster", name="Spears", side="party")
    gm.do("adjust_unit", unit=unit, size=-70)
    assert morale(gm) == (3, True)
    return unit


def test_a_rallied_unit_stays_rallied(gm, broken):
    gm.do("adjust_unit", unit=broken, routed=False)
    assert "Morale +3, rallied" in gm.last
    gm.do("resolve_round")
    assert morale(gm) == (6, False)
    with pytest.raises(Refusal, match="would change nothing"):
        gm.do("adjust_unit", unit=broken, routed=False)
    gm.do("adjust_unit", unit=broken, size=-10)
    assert morale(gm) == (5, True)


def test_a_rally_does_not_rest_on_a_leader_who_leaves_with_the_round(gm, broken):
    gm.do("heroic", character=gm.hero(), feat="lead", unit=broken, overrule=True)
    gm.do("adjust_unit", unit=broken, routed=False)
    gm.do("resolve_round")
    assert morale(gm) == (6, False)


def test_a_rally_that_cannot_hold_says_why(gm, broken):
    with pytest.raises(Objection, match="Morale would be 4, and Spears routs at 5"):
        gm.do("adjust_unit", unit=broken, morale=1, routed=False)
    gm.do("adjust_unit", unit=broken, size=-30)
    with pytest.raises(Objection, match="Size would be 0"):
        gm.do("adjust_unit", unit=broken, routed=False)
    gm.do("adjust_unit", unit=broken, size=80, routed=False)
    gm.do("resolve_round")
    assert morale(gm) == (10 - 2, False)


def test_the_last_unit_to_leave_takes_the_battle_and_its_prayer_with_it(gm):
    kit, unit = gm.hero(rp=6), gm.do("muster", name="Spears", side="party")
    gm.do("resolve_round")
    gm.do("heroic", character=kit, feat="pray")
    gm.do("disband", unit=unit)
    gm.do("muster", name="Slings", side="party")
    assert (morale(gm), gm.shown["battle_round"], gm.row(kit)["actions"]) == ((10, False), 1, 3)


def test_a_round_of_battle_renews_the_actions_of_those_outside_the_fight(gm):
    kit, ada = gm.hero(), gm.hero("Ada")
    gm.fight(ada, gm.foe())
    unit = gm.do("muster", name="Spears", side="party")
    for who in (kit, ada):
        gm.do("heroic", character=who, feat="lead", unit=unit)
    gm.do("resolve_round")
    assert (gm.row(kit)["actions"], gm.row(ada)["actions"]) == (3, 1)


def test_a_charge_is_offered_as_barred_with_a_weapon_that_cannot_be_used(gm):
    kit = gm.hero("Kit", "Sword of Enoch", "Bronze Longsword", rp=14)
    gm.do("muster", name="Host", side="foe")
    menu = gm.menu(kit)
    assert "15 RP" in menu["Heroic Charge: Sword of Enoch"]["barred"]
    assert menu["Heroic Charge: Bronze Longsword"]["barred"] == ""


@pytest.fixture
def charged():
    """A real 12 and +3 hit the Horde's defence of 10."""
    gm = Camp()
    gm.make(kit("heroic", feat="charge", unit="Horde", weapon=SWORD, faces=[12]))
    return gm


def horde(gm):
    return gm.shown["units"][2]["strength"]["size"]


def test_a_charge_with_a_real_d20_waits_for_real_casualties(charged):
    gm = charged
    assert horde(gm) == 100
    for ending in ("resolve_round", "end_battle"):
        with pytest.raises(Objection, match="Still to settle: Heroic Charge"):
            gm.do(ending)
    gm.choose("Roll the casualties", 3, 4)
    assert (horde(gm), gm.matters) == (100 - 7, [])


def test_a_phones_real_dice_for_a_charge_are_the_ones_that_count():
    gm = Camp()
    phone = gm.phone("Kit")
    charge = kit("heroic", feat="charge", unit="Horde", weapon=SWORD, faces=[20])
    for ask in (lambda: gm.make(charge, phone), lambda: choose(phone, "casualties", 9, 2)):
        intent = ask()
        phone.sync()
        gm.do("accept_intent", intent=intent)
        phone.sync()
    assert horde(gm) == 100 - 2 * 11


def test_a_charge_that_the_gm_rules_a_hit_waits_for_real_casualties_too():
    gm = Camp()
    gm.make(kit("heroic", feat="charge", unit="Horde", weapon=SWORD, faces=[5]))
    gm.choose("Success")
    gm.choose("Roll the casualties", 1, 1)
    assert horde(gm) == 98
