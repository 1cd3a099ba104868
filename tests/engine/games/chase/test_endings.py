"""Who has won."""

import pytest

from tests.engine.games.chase.track import Track
from webapp.engine.records.errors import Refusal


def test_rule_2_a5_it_ends_when_the_prey_or_all_the_hunters_cannot_go_on():
    track = Track(Bram={})
    track.run(15, Ash=0)
    assert track.finish is None
    track.run(15, Bram=0)
    assert (track.finish, track.standings["Wren"]) == ("Wren escapes", "escaped")
    with pytest.raises(Refusal, match="That chase is over"):
        track.run()
    track.undo()
    track.run(15, Wren=0)
    assert (track.finish, track.standings["Wren"]) == ("The prey is caught", "caught")


@pytest.mark.parametrize(
    ("prey", "finish"), [(1, "Wren escapes"), (0, "Wren escapes"), (-1, "The prey is caught")]
)
def test_a6_spent_together_the_less_overdrawn_wins_and_the_prey_wins_a_tie(prey, finish):
    track = Track(Bram={})
    track.run(17, Wren=prey, Ash=0, Bram=-3)
    assert track.finish == finish
    assert "Both sides were spent together" in track.board["finish"]["reason"]
    assert (track.stress["Ash"], track.lanes["Ash"]["overdrawn"]) == (0, 2)


def test_a6_the_sequences_loss_lands_with_the_rest():
    track = Track()
    for _ in range(3):
        track.run()
    track.run(14, Wren=0, Ash=0)  # 9 short, and 1 more.
    assert (track.stress, track.finish) == ({"Wren": 0, "Ash": 0}, "Wren escapes")


def test_the_gm_can_rule_another_ending_or_call_a_chase_off():
    track = Track()
    track.do("end_chase", outcome="called_off")
    assert track.finish == "The chase is called off"
    track.undo()
    track.run(20, Wren=0, Ash=1)
    track.do("end_chase", outcome="escaped")
    assert (track.finish, track.board["finish"]["reason"]) == ("Wren escapes", "The GM ruled it.")
