"""The saved runners."""

import pytest

from tests.engine.games.chase.track import Track
from webapp.engine.records.errors import Refusal


def test_a22_runners_are_kept_between_chases_and_their_stress_is_not():
    track = Track()
    track.run(20, Wren=0)
    track.act("edit_runner", "Ash", changes={"body": 4})
    track.start(["Ash"], ["Wren"])
    assert (track.stress, len(track.shown["boards"])) == ({"Ash": 12, "Wren": 10}, 1)


def test_extras_are_numbered_past_those_saved_and_a_runner_retires_only_when_not_running():
    track = Track()
    for _ in range(2):
        track.do("add_extras", sheet={"name": "Guard"}, count=6)
    names = [one["sheet"]["name"] for one in track.shown["roster"]]
    assert names == ["Ash", *(f"Guard {number}" for number in range(1, 13)), "Wren"]
    with pytest.raises(Refusal, match="Ash is still running"):
        track.act("retire_runner", "Ash")
    track.act("drop_out", "Ash")
    track.act("retire_runner", "Ash")
    assert (len(track.shown["roster"]), list(track.lanes)) == (13, ["Wren", "Ash"])


def test_undoing_an_edit_that_a_later_one_replaced_is_no_clash():
    track = Track()
    bodies = [track.act("edit_runner", "Ash", changes={"body": body}) for body in (4, 5, 6)]
    caps = [track.do("edit_settings", changes={"cap": cap}) for cap in (4, 5, 6)]
    for edits in (bodies, caps):
        track.do("void", target=edits[1])
    assert (track.shown["roster"][0]["sheet"]["body"], track.shown["settings"]["cap"]) == (6, 6)
    assert track.view["desk"]["clashes"] == []


def test_body_put_right_in_mid_chase_brings_its_stress_and_an_undo_takes_it_back():
    gm = Track()
    gm.do("run_exchange", **gm.terms(8, {"Wren": 4, "Ash": 0}))
    gm.act("edit_runner", "Ash", changes={"body": 5})
    assert (gm.stress["Ash"], gm.lanes["Ash"]["full"]) == (14 - 3, 14)
    gm.undo()
    assert (gm.stress["Ash"], gm.lanes["Ash"]["full"]) == (10 - 3, 10)
