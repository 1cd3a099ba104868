"""Players who follow a chase, and roll for it, on phones that hold only their own sheets."""

import json
import random

import pytest

from tests.engine.games.chase.track import BLINK, RODS, WINGS, Track, plan
from tests.support.table import every_view, from_scratch
from webapp.engine.records.errors import Refusal


def announce(track, **manoeuvre):
    return track.act("declare", "Wren", manoeuvre={"difficulty": 8, **manoeuvre})


def test_the_prey_asks_the_gm_approves_and_hunters_roll_offline():
    track = Track(Ash={"talents": [WINGS], "ranged": RODS})
    wren, ash = track.phone("Wren"), track.phone("Ash")
    with pytest.raises(Refusal, match="has not named a manoeuvre"):
        ash.do("answer", character=track.ids["Ash"])
    intent = wren.do("declare", character=track.ids["Wren"], manoeuvre={"difficulty": 8})
    wren.sync()
    assert track.board["announced"] is None
    track.do("accept_intent", intent=intent)

    ash.sync()
    choice = {"way": "own_mode", "shoots": True}
    ash.do("answer", character=track.ids["Ash"], choice=choice, shot_total=4, faces=[-1, -1, 0, 0])
    with pytest.raises(Refusal, match="has rolled for this exchange already"):
        ash.do("answer", character=track.ids["Ash"])
    ash.sync()
    assert (list(track.board["announced"]["choices"]), track.stress["Ash"]) == (
        [track.ids["Ash"]],
        10,
    )

    track.do("run_exchange", plans=[{"runner": track.ids["Wren"], "total": 3}])
    ash.sync()
    # Wren has 3 + 5 - 1 against 8. Ash has -2 + 5 + 2 - 1 against 7.
    assert [lane["stress"] for lane in ash.shown["boards"][0]["lanes"]] == [9, 7]


def test_the_gms_typed_total_replaces_a_phones_and_a_late_answer_changes_nothing():
    track = Track(Bram={})
    announce(track)
    ash, bram = track.phone("Ash"), track.phone("Bram")
    for name, phone in (("Ash", ash), ("Bram", bram)):
        phone.do("answer", character=track.ids[name], total=-4)
    ash.sync()
    track.do("run_exchange", plans=[{"runner": one, "total": 2} for one in track.ids.values()])
    announce(track)
    bram.sync()
    assert track.stress == {"Wren": 9, "Ash": 9, "Bram": 9}
    assert (track.board["announced"]["choices"], track.view["desk"]["clashes"]) == ({}, [])


def test_a_phones_shot_at_prey_who_then_gives_up_is_not_taken():
    track = Track(prey=("Wren", "Finch"), Finch={}, Ash={"ranged": RODS})
    announce(track)
    ash = track.phone("Ash")
    ash.do("answer", character=track.ids["Ash"], choice={"shoots": True})
    ash.sync()
    track.act("drop_out", "Wren")
    track.do("run_exchange")
    assert track.board["latest"]["exchange"]["shots"] == []


def test_a_player_acts_only_for_their_own_runner_and_within_the_rules():
    track = Track(Wren={"talents": [WINGS]}, Ash={"talents": [WINGS]})
    announce(track)
    ash = track.phone("Ash")
    for command, fields, message in [
        ("answer", {"character": track.ids["Wren"]}, "not yours to play"),
        ("answer", {"character": track.ids["Ash"], "choice": {"way": "own_mode"}}, "Wren lacks"),
        ("run_exchange", {}, "no such command"),
    ]:
        with pytest.raises(Refusal, match=message):
            ash.do(command, **fields)
    intent = ash.do("drop_out", character=track.ids["Ash"])
    ash.sync()
    assert track.finish is None
    track.do("accept_intent", intent=intent)
    assert track.finish == "Wren escapes"


def test_no_phone_and_no_table_screen_holds_another_runners_sheet():
    hidden = {"dex": 771, "talents": [BLINK | {"mode": "Burrow"}], "ranged": RODS}
    track = Track(Wren=hidden, Bram=hidden | {"talents": [{"name": "Blink", "level": 1}]})
    track.save("Lurker")
    track.run(Wren=0, Bram=plan(shot=0, talents=["Blink"]))
    announce(track)
    track.act("answer", "Bram", choice={"talents": ["Blink"]}, total=-987, overrule=True)
    for view in (track.phone("Ash").view, track.play["safe"]):
        text = json.dumps(view)
        assert "Wren" in text
        for secret in (": 771", ": -987", "Blink", "Burrow", "Rods", "Lurker"):
            assert secret not in text
            assert secret in json.dumps(track.phone("Bram").view) + json.dumps(track.play)


def test_a_secret_exchange_shows_the_players_only_its_stress():
    track = Track()
    track.do("run_exchange", secret=True, **track.terms(8, {"Wren": 0, "Ash": 0}))
    ash = track.phone("Ash")
    (board,) = ash.shown["boards"]
    assert (board["lanes"][0]["stress"], board["latest"]["exchange"]["runs"]) == (7, [])
    assert not any("Exchange" in line for line in ash.said)


@pytest.mark.parametrize("seed", range(6))
def test_a_random_chase_ends_and_adds_up_alike_on_every_device(seed):
    pick = random.Random(seed)
    gifted = {"talents": [WINGS], "ranged": RODS}
    track = Track(("Wren", "Finch"), seed, Wren={"talents": [BLINK]}, Finch={}, Bram=gifted)
    bram = track.phone("Bram")
    while not track.finish:
        before = track.lanes
        leader = pick.choice([n for n in ("Wren", "Finch") if before[n]["standing"] == "running"])
        mode = pick.choice(["", "Teleport"]) if leader == "Wren" else ""
        manoeuvre = {"difficulty": pick.randint(3, 8), "mode": mode, "hampers": pick.random() < 0.3}
        track.act("declare", leader, manoeuvre=manoeuvre)
        bram.sync()
        if before["Bram"]["standing"] == "running":
            choice = {"way": pick.choice([None, "own_mode"]), "shoots": pick.random() < 0.5}
            bram.do("answer", character=track.ids["Bram"], choice=choice)
            bram.sync()
        track.do("run_exchange")
        if pick.random() < 0.2:
            track.do("void", target=track.board["latest"]["undo"])
            assert track.lanes == before
            track.do("void", target=track.board["announced"]["id"])
            continue
        for run in track.board["latest"]["exchange"]["runs"]:
            name, check = track.name(run["runner"]), run["check"]
            lost = max(0, check["against"]["value"] - check["value"]) + (
                track.board["done"] % 4 == 0
            )
            assert track.stress[name] == max(0, before[name]["stress"] - lost)
    bram.sync()
    (board,) = bram.shown["boards"]
    assert [one["trail"] for one in board["lanes"]] == [o["trail"] for o in track.lanes.values()]
    lines = [event.line for event in track.game.log.events]
    pick.shuffle(lines)
    assert every_view(from_scratch(lines)) == every_view(track.game)


def test_runners_and_chases_keep_their_order_when_a_view_arrives_with_its_keys_sorted():
    track = Track(prey=(), **{name: {} for name in "BCDEFGHIJ"})
    track.start(["Wren"], ["Ash", "D", "B", "C"])
    announce(track)
    for prey, hunter in ("EF", "GH", "IJ"):
        track.start([prey], [hunter])
    ash = track.phone("Ash")
    ash.view = json.loads(json.dumps(ash.view, sort_keys=True))
    ash.do("answer", character=track.ids["Ash"])
    names = ["".join(lane["name"] for lane in board["lanes"]) for board in ash.shown["boards"]]
    assert names == ["WrenAshDBC", "EF", "GH", "IJ"]
