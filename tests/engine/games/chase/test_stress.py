"""Losing stress, and running out of it."""

import pytest

from tests.engine.games.chase.track import Track
from webapp.engine.records.errors import Refusal


@pytest.mark.parametrize(("dice", "left"), [(0, 7), (2, 9), (3, 10), (4, 10), (-4, 3)])
def test_rule_6_a9_failure_costs_the_shortfall_and_success_gains_nothing(dice, left):
    track = Track()
    track.run(8, Ash=dice)
    assert track.stress["Ash"] == left


def test_rule_8_everyone_loses_one_at_the_end_of_each_sequence():
    track = Track()
    track.run(8, Ash=0)  # A 5 against 8.
    for _ in range(7):
        track.run()
    trails = {name: [at["stress"] for at in lane["trail"]] for name, lane in track.lanes.items()}
    assert trails == {"Wren": [10, 10, 10, 10, 9, 9, 9, 9, 8], "Ash": [10, 7, 7, 7, 6, 6, 6, 6, 5]}


def test_rule_9_a3_with_no_stress_left_a_runner_is_out_and_rolls_no_more():
    track = Track(Bram={})
    track.run(15, Ash=0, Bram=1)
    assert track.standings == {"Wren": "running", "Ash": "spent", "Bram": "running"}
    assert list(track.foresee()) == ["Wren", "Bram"]
    with pytest.raises(Refusal, match="Ash is not running"):
        track.run(Ash=0)


def test_rule_10_a2_four_exchanges_are_a_sequence_with_a_reminder_of_talents_and_quanta():
    track, places, reminded = Track(), [], []
    for _ in range(5):
        places.append((track.board["sequence"], track.board["step"]))
        track.run()
        reminded.append("quanta recover" in track.said[0])
    assert places == [(1, 1), (1, 2), (1, 3), (1, 4), (2, 1)]
    assert reminded == [False, False, False, True, False]


def test_a4_a_setting_makes_everyone_tire_in_every_exchange():
    track = Track()
    track.set(tire_every_exchange=True)
    for left in (9, 8, 7, 6):
        track.run()
        assert track.stress == {"Wren": left, "Ash": left}


def test_a20_the_gm_can_adjust_stress_which_may_end_the_chase_or_revive_a_runner():
    track = Track(Bram={})
    track.run(16, Ash=0)
    track.act("adjust_stress", "Ash", by=3)
    assert (track.stress["Ash"], track.standings["Ash"]) == (2, "running")
    track.act("adjust_stress", "Wren", by=-10, reason="No forcefield")
    assert track.finish == "The prey is caught"
