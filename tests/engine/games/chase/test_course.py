"""Starting a chase, joining it, and leaving it."""

import pytest

from tests.engine.games.chase.track import BLINK, RODS, Track, plan
from webapp.engine.records.errors import Refusal


def test_rule_1_a_chase_is_declared_and_then_runs_in_exchanges():
    track = Track(prey=())
    with pytest.raises(Refusal, match="Start a chase first"):
        track.do("run_exchange", manoeuvre={"difficulty": 6})
    track.start(["Wren"], ["Ash"])
    for done in (1, 2, 3):
        track.run()
        assert (track.board["done"], track.finish) == (done, None)


def test_rule_3_everyone_starts_with_twice_body_plus_soul():
    assert Track(Ash={"body": 7, "soul": 4}).stress == {"Wren": 10, "Ash": 22}


def test_a21_one_prey_leads_and_each_is_shot_at_and_caught_separately():
    track = Track(prey=("Wren", "Finch"), Finch={"talents": [BLINK]}, Ash={"ranged": RODS})
    aimed = plan(9, shot=9, target=track.ids["Wren"])
    track.run(11, leader=track.ids["Finch"], mode="Teleport", hampers=True, Wren=0, Ash=aimed)
    assert track.ran("Wren") == ({"Dex": 3, "Athletics": 2, "Obstructed route": -1, "Hit": -1}, 13)
    assert track.ran("Finch") == ({"Dex": 3, "Athletics": 2, "Blink": 3, "Hampering": -1}, 11)
    assert (track.standings["Wren"], track.finish) == ("caught", None)
    track.run(20, Ash=0)
    assert (track.finish, track.standings["Wren"]) == ("Finch escapes", "caught")


def test_a21_a_late_joiner_starts_full_and_anyone_may_drop_out():
    track = Track()
    track.run(8, Ash=0)
    track.save("Bram", body=5)
    track.act("join", "Bram", side="hunter")
    assert track.lanes["Bram"]["trail"] == [{"exchange": 1, "stress": 14}]
    track.act("drop_out", "Ash")
    assert (track.standings["Ash"], track.finish) == ("dropped_out", None)
    track.act("drop_out", "Bram")
    assert track.finish == "Wren escapes"
    track.undo()
    track.act("drop_out", "Wren")
    assert track.finish == "The prey is caught"


def test_a21_a_split_is_a_new_chase_and_the_old_one_goes_on():
    track = Track(prey=("Wren", "Finch"), Finch={}, Bram={})
    track.run(8, Wren=0, Finch=0)
    first = track.board["id"]
    track.start(["Finch"], ["Bram"])
    assert track.stress == {"Finch": 10, "Bram": 10}
    track.do("run_exchange", chase=first, **track.terms(6, {"Wren": 0, "Ash": 1}))
    lanes = {lane["name"]: lane for lane in track.shown["boards"][0]["lanes"]}
    assert (lanes["Wren"]["stress"], lanes["Finch"]["standing"]) == (6, "split_off")
    track.act("join", "Ash", side="hunter")
    assert track.shown["boards"][0]["finish"]["title"] == "Wren escapes"


@pytest.mark.parametrize(
    ("prey", "hunters", "message"),
    [
        ([], ["Ash"], "A chase needs a prey"),
        (["Wren"], [], "A chase needs a hunter"),
        (["Wren"], ["Ash", "Wren"], "Wren can be in a chase only once"),
        (["Wren"], ["Husk"], "Husk has no Body or Soul"),
    ],
)
def test_a_chase_that_cannot_start_says_why(prey, hunters, message):
    with pytest.raises(Refusal, match=message):
        Track(prey=(), Husk={"body": 0, "soul": 0}).start(prey, hunters)
