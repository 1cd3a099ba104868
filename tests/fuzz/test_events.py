"""A doctored device can sign anything. It is refused in words, or the game goes on opening."""

import json
from collections import Counter
from random import Random

import pytest

from tests.fuzz.warping import slip, warp
from tests.simulation.day import live
from tests.simulation.devices import game_of
from tests.simulation.opening import TROUPES
from tests.support.table import signed
from webapp.engine.log.event import id_of
from webapp.engine.show.view import view_for


def a_days_play(ruleset, turn):
    return live(turn * len(TROUPES) + list(TROUPES).index(ruleset), steps=50)


def open_views(game, seats, line):
    try:
        for seat in dict.fromkeys(seats):
            view_for(game, seat)
    except Exception as error:
        error.add_note(f"After {line}")
        raise


@pytest.mark.parametrize("ruleset", TROUPES)
def test_a_warped_event_with_a_true_signature_never_breaks_a_view(ruleset, thorough):
    random, statuses = Random(0), Counter()
    for seed in range(5 if thorough else 1):
        day = a_days_play(ruleset, seed)
        events, keyring = day.server.game.log.events, day.server.game.log.keyring
        played = [event for event in events[40:] if event.fact]
        for _ in range(200 if thorough else 60):
            event = random.choice(played)
            body, ids = json.loads(event.line[33:]), [one.id for one in random.sample(events, 9)]
            part = random.choice(["data"] * 9 + list(body))
            body[part] = warp(body[part], random, ids)
            line = signed(keyring[event.key], json.dumps(body))
            # In the true event's place, so that what follows builds on it, or else beside it.
            beside = event.fact.type == "seat.invited" or random.random() < 0.5
            game = game_of(day, [one for one in events if beside or one is not event])
            (answer,) = game.receive([line])
            statuses[answer.status] += 1
            assert answer.status == "stored" or answer.reason.endswith("."), line
            if answer.status == "stored":
                seats = (day.gms[0].seat, keyring[event.key].seat, random.choice(day.seats[2:]))
                open_views(game, seats, line)
    assert min(statuses["stored"], statuses["refused"]) > statuses.total() / 10


def test_a_line_with_a_slip_in_it_is_never_taken_for_another_event(thorough):
    random, game = Random(0), a_days_play("lives", 0).server.game
    held = set(game.log.by_id)
    for _ in range(20_000 if thorough else 1_000):
        true_line = random.choice(game.log.events).line
        line = slip(true_line.encode(), random).decode(errors="surrogateescape")
        (answer,) = game.receive([line])
        assert (answer.status in ("stored", "held")) == (line == true_line), line
        assert answer.id == id_of(line)
    assert game.log.by_id.keys() == held
