"""A poll that goes round Flask gets the answer that the route would have given."""

import asyncio
import json
from time import perf_counter

import pytest

from tests.support.home import bearer
from tests.support.homes import sqlite_only
from webapp.api.gateway import Gateway
from webapp.api.host import host_of
from webapp.api.polls import repeated_answer
from webapp.store import catalogue

ED = {"name": "Ed", "ka": 12}


@pytest.fixture
def routed(home, monkeypatch):
    """Grows with each request that reaches Flask."""
    requests, application = [], home.app.wsgi_app
    monkeypatch.setattr(home.app, "wsgi_app", lambda *a: requests.append(a) or application(*a))
    return requests


def poll(home, secret):
    return asyncio.run(polling(Gateway(home.app), secret))


async def polling(gateway, secret):
    scope = {"method": "POST", "path": "/api/exchange", "query_string": b"", "scheme": "http"}
    scope |= {"http_version": "1.1", "server": ("localhost", 80), "client": ("127.0.0.1", 1)}
    scope["headers"] = [(b"authorization", bearer(secret)["Authorization"].encode())]
    sent = []

    async def receive():
        return {"body": b"{}"}

    async def send(message):
        sent.append(message)

    await gateway(scope, receive, send)
    start, rest = sent
    return start["status"], sorted(start["headers"]), json.loads(rest["body"])


def test_only_the_first_poll_after_any_servers_change_reaches_flask(
    home, start_home, table, routed
):
    other, ann = start_home(), table.invite("Ann")
    other.sync(table.gm)

    def twice(device):
        routed.clear()
        first, second = poll(home, device.secret), poll(home, device.secret)
        assert (first, len(routed)) == (second, 1)
        return first[2]["tag"]

    tags = [twice(table.gm), twice(ann)]
    other.command(table.gm.secret, "create_character", sheet=ED, dossier={"seat": ann.seat.id})
    tags += [twice(table.gm), twice(ann)]
    assert len(set(tags)) == 4

    other.command(table.gm.secret, "revoke", seat=ann.seat.id)
    assert twice(ann) is None
    catalogue.set_standing(other.database, table.gm.game.id, "deleted")
    assert poll(home, table.gm.secret)[0] == 410


@sqlite_only
def test_such_polls_count_towards_a_seats_rate(start_home, table):
    strict = start_home(requests_a_minute=2)  # So its burst is five.
    assert [poll(strict, table.gm.secret)[0] for _ in range(6)] == [200] * 5 + [429]


@sqlite_only
def test_one_look_at_the_database_serves_only_the_polls_that_came_before_it(home, table):
    host, key = host_of(home.app), bearer(table.gm.secret)["Authorization"]
    poll(home, table.gm.secret)
    arrived = perf_counter()
    assert repeated_answer(host, key, arrived)
    home.command(table.gm.secret, "create_character", sheet=ED)
    assert repeated_answer(host, key, arrived)
    assert repeated_answer(host, key, perf_counter()) is None


@sqlite_only
def test_polls_that_come_together_share_one_look(home, table, monkeypatch):
    gateway, shelf, looks = Gateway(home.app), host_of(home.app).shelf, []
    tag = poll(home, table.gm.secret)[2]["tag"]
    sight = shelf.sight
    monkeypatch.setattr(shelf, "sight", lambda secret: looks.append(secret) or sight(secret))

    async def crowd():
        return await asyncio.gather(*(polling(gateway, table.gm.secret) for _ in range(8)))

    assert [reply["tag"] for _, _, reply in asyncio.run(crowd())] == [tag] * 8
    assert len(looks) == 1
