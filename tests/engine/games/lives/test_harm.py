"""The five minutes, release, pauses and wrong clocks."""

import pytest

from tests.engine.games.lives.challenges.test_receipts import mugged_on_the_winners_phone
from tests.engine.games.lives.park import Park
from tests.support.table import MINUTE
from webapp.engine.records.errors import Refusal

DAY = 24 * 60 * MINUTE


@pytest.fixture
def park():
    return Park("Ed")


def suffer(park, *fates):
    return park["Ed"].play("note_loss", fates=list(fates), confirmed=True)[-1]


@pytest.mark.parametrize("fate", ["knocked_out", "bound"])
@pytest.mark.parametrize(("settings", "minutes"), [({}, 5), ({"idle_minutes": 2}, 2)])
def test_the_time_out_of_action_starts_when_the_scene_ends(fate, settings, minutes):
    park = Park("Ed", **settings)
    drawn = park.challenge("Danny", "Ed", winner="Danny")
    park.wait(1)
    park["Ed"].play("settle", challenge=drawn.id, fates=[fate])
    park.now = park.at(1 + minutes) - 1
    assert park.held_until("Ed") == {fate: park.at(1 + minutes)}
    park.now += 1
    assert park.held_until("Ed") == {}


def test_magical_damage_is_five_minutes_too(park):
    park.gm.play("inflict_harm", character=park.ids["Ed"], cause="A ward")
    assert park.held_until("Ed") == {"hurt": park.at(5)}


def test_timers_neither_stack_nor_restart(park):
    suffer(park, "bound")
    park.wait(4)
    suffer(park, "knocked_out")
    assert park.held_until("Ed") == {"bound": park.at(5), "knocked_out": park.at(5)}


def test_a_backdated_harm_does_not_join_a_later_timer(park):
    park.wait(20)
    park.gm.play("inflict_harm", character=park.ids["Ed"])
    (backdated,) = park.gm.play("inflict_harm", character=park.ids["Ed"], at=park.at(0))
    assert backdated.fact.until == park.at(5)


def test_a_friend_can_undo_bonds_but_not_a_knockout(park):
    suffer(park, "bound", "knocked_out")
    park["Ed"].play("release", by="Lou")
    assert list(park.held_until("Ed")) == ["knocked_out"]
    with pytest.raises(Refusal, match="Only bonds"):
        park["Ed"].play("release")
    park.sync()
    assert park.gm.told()[-1] == "Ed was set free by Lou"


@pytest.mark.parametrize("fate", ["knocked_out", "destroyed"])
def test_a_gm_can_end_a_knockout_or_salvage_the_destroyed(park, fate):
    harm = suffer(park, fate)
    park.sync()
    park.gm.play("retime_harm", character=park.ids["Ed"], harm=harm.id)
    park.sync()
    park["Ed"].skew = -MINUTE
    assert (park.held_until("Ed"), park.member("Ed").conditions) == ({}, ())


@pytest.mark.parametrize("gm_sorts_last", [False, True])
def test_a_gms_time_stands_against_a_release_that_had_not_seen_it(park, gm_sorts_last):
    harm = suffer(park, "bound")
    park.sync()
    if gm_sorts_last:
        park.item("Key")
    else:
        park["Ed"].play("need_gm")
    park.gm.play("retime_harm", character=park.ids["Ed"], harm=harm.id, until=park.at(9))
    park["Ed"].play("release")
    park.sync()
    assert park.held_until("Ed") == {"bound": park.at(9)}
    assert park.gm.clashes() == ["Ed's timer changed twice. The GM's time stands."]


def test_a_pause_stops_the_timer_and_keeps_the_time_left(park):
    suffer(park, "bound")
    park.wait(2)
    park["Ed"].play("pause")
    park.wait(10)
    assert list(park.held_until("Ed")) == ["bound"]
    park["Ed"].play("resume")
    assert park.held_until("Ed") == {"bound": park.at(15)}


def test_bonds_undone_during_a_pause_stay_undone(park):
    suffer(park, "bound")
    for command in ("pause", "release", "resume"):
        park.wait(1)
        park["Ed"].play(command)
    assert park.held_until("Ed") == {}


def test_play_cannot_be_paused_or_resumed_twice(park):
    with pytest.raises(Refusal, match="not paused"):
        park["Ed"].play("resume")
    park["Ed"].play("pause")
    with pytest.raises(Refusal, match="already paused"):
        park["Ed"].play("pause")


@pytest.mark.parametrize("skew", [DAY, -DAY], ids=["tomorrow", "yesterday"])
def test_five_minutes_still_end_in_five_minutes_when_a_wrong_clock_is_put_right(park, skew):
    park["Ed"].skew = skew
    suffer(park, "knocked_out")
    park.wait(2)
    park["Ed"].skew = 0
    park["Ed"].play("mend_timers", was=park.now + skew)
    park.sync()
    assert park.held_until("Ed") == {"knocked_out": park.at(5)}
    assert [one.until for one in park.member("Ed").conditions] == [park.at(5)]


def test_putting_a_clock_back_does_not_revive_a_timer_that_had_ended(park):
    park["Ed"].skew = DAY
    suffer(park, "knocked_out")
    park.wait(6)
    park["Ed"].skew = 0
    park["Ed"].play("mend_timers", was=park.now + DAY)
    assert park.held_until("Ed") == {}


def test_a_phones_clock_change_leaves_a_gms_times_alone(park):
    park.gm.play("inflict_harm", character=park.ids["Ed"])
    assert park["Ed"].play("mend_timers", was=park.now + DAY) == []


def test_a_condition_is_current_until_its_time_or_through_a_pause():
    park = Park("Danny", "Phil")

    def is_held(minute):
        (condition,) = park.member("Phil").conditions
        return condition.current.start <= park.at(minute) < condition.current.end

    park["Danny"].skew = 60 * 60_000
    mugged_on_the_winners_phone(park)
    park.sync()
    assert [is_held(minute) for minute in (0, 60, 65)] == [False, True, False]

    park = Park("Phil")
    park["Phil"].play("note_loss", fates=["bound"])
    park.sync()
    assert [is_held(minute) for minute in (4, 5)] == [True, False]
    park["Phil"].play("pause")
    park.sync()
    assert is_held(500)
