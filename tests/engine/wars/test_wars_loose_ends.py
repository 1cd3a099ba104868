"""What must not outlast its cause: an undone blow, a fight that was left, a round of battle."""

import pytest

from webapp.engine.records.errors import Refusal


def test_voiding_the_blow_that_felled_someone_undoes_their_dying(gm):
    kit, ada = gm.hero(hp=5), gm.hero("Ada", rp=1)
    gm.fight(ada, kit)
    blow = gm.do("hurt", character=kit, dice="9", damage_type="fire")
    gm.choose("Apply")
    gm.do("next_turn")
    gm.choose("Roll it", 5)
    gm.choose("Mercy")
    assert (gm.row(kit)["health"], gm.row(ada)["rp"]) == ("stable", 0)
    gm.do("void", target=blow)
    assert (gm.row(kit)["health"], gm.row(kit)["hp"], gm.row(ada)["rp"]) == ("up", 5, 1)
    assert (gm.matters, gm.shown["fight"]["current"]) == ([], kit)


def test_voiding_a_lapsed_miss_takes_its_judgment_with_it(gm):
    kit, ogre = gm.hero(rp=5, cp=5), gm.foe()
    gm.fight(kit, ogre)
    miss = gm.do("strike", character=kit, weapon="Bronze Longsword", target=ogre, faces=[1])
    gm.do("next_turn")
    assert "judgment" in gm.matters[0]["title"]
    gm.do("void", target=miss)
    assert gm.matters == []


def test_leaving_a_fight_ends_what_lasts_only_in_it(gm):
    kit, ada, seraph = gm.hero(cp=5), gm.hero("Ada"), gm.being("Seraph")
    gm.fight(seraph, kit, ada)
    gm.do("set_aura", character=seraph, targets=[kit])
    gm.do("add_condition", character=ada, name="Stunned")
    gm.do("adjust", character=ada, pool="temporary", by=4)
    gm.do("withdraw", character=ada)
    assert (gm.tags(ada), gm.row(ada)["temporary"]) == ([], 0)
    gm.do("withdraw", character=seraph)
    assert (gm.shown["fight"]["current"], gm.matters) == (kit, [])


def test_a_round_of_battle_renews_the_actions_of_those_outside_the_fight(gm):
    kit, ada = gm.hero(), gm.hero("Ada")
    gm.fight(ada, gm.foe())
    unit = gm.do("muster", name="Spears", side="party")
    for who in (kit, ada):
        gm.do("heroic", character=who, feat="lead", unit=unit)
    gm.do("resolve_round")
    assert (gm.row(kit)["actions"], gm.row(ada)["actions"]) == (3, 1)


def test_a_reaction_allowed_with_no_rp_leaves_its_warning(gm):
    kit = gm.hero()
    gm.strike(gm.foe(), kit, 10, 5, 5)
    gm.choose("Resist", overrule=True)
    assert gm.last.count("Warning: Resist the attack costs 3 RP, and Kit has 0.") == 1


def test_maximum_hp_that_was_never_lost_cannot_be_given_back(gm):
    with pytest.raises(Refusal, match="Kit has lost no maximum HP"):
        gm.do("adjust", character=gm.hero(), pool="max_hp", by=5)


@pytest.mark.parametrize("moving_on", ["next_turn", "pass_days"])
def test_an_unused_surge_strike_is_lost_when_play_moves_on(gm, moving_on):
    kit, ogre = gm.hero(), gm.foe()
    gm.hurt(kit, 20)
    if moving_on == "next_turn":
        gm.fight(kit, ogre)
    gm.do("surge", character=kit, benefit="strike")
    assert "Extra Strike: Bronze Longsword" in gm.menu(kit)
    gm.do(moving_on)
    assert "Extra Strike: Bronze Longsword" not in gm.menu(kit)
    with pytest.raises(Refusal, match="comes from a Corrupted Surge"):
        gm.strike(kit, ogre, 2, manner="extra")


def test_voiding_an_earlier_wound_takes_back_the_fall_but_not_a_gms_ruling(gm):
    kit = gm.hero()
    first = gm.do("adjust", character=kit, pool="hp", by=-30)
    gm.hurt(kit, 10)
    gm.do("void", target=first)
    assert (gm.row(kit)["health"], gm.row(kit)["hp"]) == ("up", 30)
    gm.do("set_health", character=kit, health="dying")
    assert gm.row(kit)["health"] == "dying"


def test_a_charge_is_offered_as_barred_with_a_weapon_that_cannot_be_used(gm):
    kit = gm.hero("Kit", "Sword of Enoch", "Bronze Longsword", rp=14)
    gm.do("muster", name="Host", side="foe")
    menu = gm.menu(kit)
    assert "15 RP" in menu["Heroic Charge: Sword of Enoch"]["barred"]
    assert menu["Heroic Charge: Bronze Longsword"]["barred"] == ""
