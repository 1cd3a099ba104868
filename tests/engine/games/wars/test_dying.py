"""Death & Dying."""

import pytest

from webapp.engine.play.ruleset import Objection


@pytest.mark.parametrize(
    ("faces", "health", "dying"),
    [
        ([10], "stable", 0),
        ([9], "dying", 2),
        ([1], "dying", 2),
        ([9, 9, 20], "dying", 1),
        ([9, 9, 19], "dying", 2),
        ([9, 9, 9], "dead", 0),
    ],
)
def test_rules_13_14_dying_and_recovery(gm, duel, faces, health, dying):
    kit, _ = duel
    gm.hurt(kit, 99)
    assert (gm.row(kit)["hp"], gm.row(kit)["dying"]) == (0, 1)
    for face in faces:
        gm.turn_of(kit)
        gm.choose("Roll it", face)
    assert (gm.row(kit)["health"], gm.row(kit)["dying"]) == (health, dying)


def test_a_table_may_have_a_natural_1_worsen_dying_by_two(gm, duel):
    kit, _ = duel
    gm.do("edit_settings", changes={"natural_one_worsens_dying": True})
    gm.hurt(kit, 99)
    gm.turn_of(kit)
    gm.choose("Roll it", 1)
    assert gm.row(kit)["dying"] == 3


def test_a_hit_deepens_dying_and_healing_wakes(gm, duel):
    kit, _ = duel
    gm.hurt(kit, 99)
    gm.hurt(kit, 1)
    assert gm.row(kit)["dying"] == 2
    with pytest.raises(Objection, match="Kit is dying, and cannot act"):
        gm.do("take_action", character=kit, action="step")
    gm.hurt(kit, 6, "healing")
    assert (gm.row(kit)["health"], gm.row(kit)["hp"]) == ("up", 6)


def test_rules_15_41_mercy_is_free_and_out_of_turn(gm):
    kit, ada, ogre = gm.hero(), gm.hero("Ada", rp=1), gm.foe()
    gm.fight(ogre, kit, ada)
    gm.hurt(kit, 40)
    gm.do("next_turn")
    gm.choose("Ada: Mercy (1 RP)")
    assert (gm.row(kit)["health"], gm.row(ada)["rp"], gm.row(ada)["actions"]) == ("stable", 0, 3)
    assert gm.matters == []


@pytest.mark.parametrize(("faces", "fate"), [((9, 10, 10), "stable"), ((9, 9, 9), "dead")])
def test_nobody_is_dying_for_a_week(gm, faces, fate):
    kit = gm.hero()
    gm.hurt(kit, 40)
    gm.do("pass_days", days=7)
    for face in faces:
        gm.choose("Roll it", face)
    assert (gm.row(kit)["health"], gm.matters) == (fate, [])


def test_the_dead_owe_no_saves_or_answers(gm):
    kit, spirit, watcher = gm.hero(), gm.being("Refa’im spirit"), gm.being("Fallen Watcher")
    gm.do("possess", character=spirit, target=kit)
    gm.do("offer_bargain", character=watcher, target=kit)
    gm.do("set_health", character=kit, health="dead")
    assert gm.matters == []
    gm.undo()
    assert len(gm.matters) == 2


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


def test_voiding_an_earlier_wound_takes_back_the_fall_but_not_a_gms_ruling(gm):
    kit = gm.hero()
    first = gm.do("adjust", character=kit, pool="hp", by=-30)
    gm.hurt(kit, 10)
    gm.do("void", target=first)
    assert (gm.row(kit)["health"], gm.row(kit)["hp"]) == ("up", 30)
    gm.do("set_health", character=kit, health="dying")
    assert gm.row(kit)["health"] == "dying"
