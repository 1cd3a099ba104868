"""Polls, through the gateway."""

import asyncio
import json

from tests.support.home import bearer
from tests.support.homes import sqlite_only
from webapp.api.gateway import Gateway
from webapp.store import catalogue

ED = {"name": "Ed", "ka": 12}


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


def test_a_polls_tag_follows_any_servers_change(home, start_home, table):
    other, ann = start_home(), table.invite("Ann")
    other.sync(table.gm)

    def twice(device):
        first, second = poll(home, device.secret), poll(home, device.secret)
        assert first == second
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
def test_polls_count_towards_a_seats_rate(start_home, table):
    strict = start_home(requests_a_minute=2)  # So its burst is five.
    assert [poll(strict, table.gm.secret)[0] for _ in range(6)] == [200] * 5 + [429]
