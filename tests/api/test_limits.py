from unittest.mock import patch

import pytest

from tests.support.home import bearer, failure
from tests.support.homes import sqlite_only
from tests.support.table import MINUTE
from webapp.engine.records import limits

pytestmark = sqlite_only
UNKNOWN = "ab" * 16


def polls(home, secret, times, **request):
    def poll():
        headers = bearer(secret) | request.get("headers", {})
        return home.client.post("/api/exchange", json={}, **{**request, "headers": headers})

    return [poll().status_code for _ in range(times)]


def test_a_seat_has_a_burst_of_300_and_then_120_a_minute(start_home, park):
    home = start_home(requests_a_minute=limits.REQUESTS_A_MINUTE)
    assert polls(home, park.ed.secret, 301) == [200] * 300 + [429]
    refused = home.get("view", park.ed.secret)
    assert failure(refused)[1] == "too_many_requests"
    assert refused.headers["Retry-After"] == "1"
    assert polls(home, park.una.secret, 1) == [200]

    home.now += MINUTE
    assert polls(home, park.ed.secret, 121) == [200] * 120 + [429]


def test_an_address_may_try_60_bad_keys_a_minute_and_good_keys_are_unaffected(home, table):
    home.now += MINUTE  # The GM's key was unknown too, the first time.
    assert polls(home, UNKNOWN, 61) == [401] * 60 + [429]
    assert polls(home, UNKNOWN, 1, headers={"X-Forwarded-For": "127.0.0.9"}) == [429]
    assert polls(home, UNKNOWN, 1, environ_base={"REMOTE_ADDR": "127.0.0.2"}) == [401]
    assert polls(home, table.gm.secret, 1) == [200]

    noor = table.invite("Noor", "gm")
    assert failure(home.post("exchange", noor.secret, {}))[:2] == (429, "unknown_key")
    assert home.exchange(noor.secret, events=noor.lines)["tag"]


def test_behind_a_proxy_the_address_is_the_one_that_the_proxy_saw(start_home):
    home = start_home(behind_proxy=True)
    assert polls(home, UNKNOWN, 61, headers={"X-Forwarded-For": "127.0.0.2"})[-1] == 429
    assert polls(home, UNKNOWN, 1, headers={"X-Forwarded-For": "127.0.0.3, 127.0.0.2"}) == [429]
    assert polls(home, UNKNOWN, 1, headers={"X-Forwarded-For": "127.0.0.3"}) == [401]


@pytest.mark.parametrize(
    ("limit", "room", "cause"),
    [("PLAYER_SEAT_EVENTS", 0, "A GM can allow more"), ("GAME_EVENTS", 1, "The game is full")],
)
def test_past_a_quota_commands_are_refused_and_events_put_off(home, park, limit, room, cause):
    (event,) = park.ed.play("need_gm")
    with patch.object(limits, limit, room):
        assert cause in failure(home.post("commands", park.ed.secret, {"type": "need_gm"}))[2]
        (answer,) = home.exchange(park.ed.secret, events=[event.line])["answers"]
    assert (answer["status"], cause in answer["reason"]) == ("later", True)


def test_an_event_that_is_too_large_or_too_deep_is_refused_by_itself(home, table):
    lines = {"at most 256 KiB": "x" * 262_145, "at most 16 deep": f"{'0' * 32}.{'[' * 17}"}
    answers = home.exchange(table.gm.secret, events=list(lines.values()))["answers"]
    for cause, answer in zip(lines, answers, strict=True):
        assert (answer["status"], cause in answer["reason"]) == ("refused", True)
