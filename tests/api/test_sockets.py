"""Polls over a WebSocket, to a real server."""

import asyncio
import json
from contextlib import closing, suppress
from itertools import count, repeat

import pytest
from websocket import (
    WebSocketBadStatusException,
    WebSocketConnectionClosedException,
    create_connection,
)

from tests.support.loop import StoppedLoop
from tests.support.server import Server, wait_until
from webapp.api.sockets import PollSockets
from webapp.engine.log.keys import invitation_code


def code_in(link):
    return link.partition("=")[2]


def connect(server, code, path="polls"):
    socket = create_connection(f"ws://localhost:{server.port}/api/{path}", timeout=60)
    socket.send(code)
    return closing(socket)


def ask(socket, text="{}"):
    """None if it is closed instead."""
    with suppress(ConnectionError, WebSocketConnectionClosedException):
        socket.send(text)
        return json.loads(socket.recv() or "null")


def is_let_in(server, code):
    with connect(server, code) as socket:
        return ask(socket) is not None


def test_a_socket_answers_as_the_route_does_and_only_to_a_known_key(tmp_path):
    with Server(tmp_path) as demo, connect(demo, ed := code_in(demo.players["Ed"])) as socket:
        assert ask(socket)
        for code in ("", "{}", "é\n" * 14, invitation_code("ab" * 16)):
            assert not is_let_in(demo, code)
        with connect(demo, ed) as second, connect(demo, ed) as third:
            assert ask(second)
            assert ask(third)
            assert not is_let_in(demo, ed.lower())  # Each key has three sockets.
        with pytest.raises(WebSocketBadStatusException):
            connect(demo, ed, path="exchange")

        def tag():
            answer, routed = ask(socket), demo.call("exchange", ed, {})[1]
            assert answer | {"time": 0} == routed | {"time": 0}
            return answer["tag"]

        before = tag()
        demo.command(ed, "need_gm")
        assert tag() not in (before, None)
        demo.command(demo.gm, "revoke", seat=demo.view(ed)["seat"]["id"])
        assert tag() is None

        assert ask(socket, '{"holdings": []}') is None  # It carries nothing but polls.
        wait_until(lambda: is_let_in(demo, ed), "its place")
        assert "Traceback" not in demo.log


def test_its_polls_count_towards_a_seats_rate(tmp_path):
    with Server(tmp_path, "demo", "--rate", 1) as demo:  # So its burst is two.
        ed = code_in(demo.players["Ed"])
        with connect(demo, ed) as socket:
            assert [bool(ask(socket)) for _ in range(2)] == [True, False]
        assert demo.call("exchange", ed, {})[0] == 429


class Phone:
    """The other end of a socket, for the limits that would take long or need many keys."""

    def __init__(self, sockets, number=None):
        self.says, self.heard = asyncio.Queue(), []
        self.says.put_nowait({"type": "websocket.connect"})
        if number is not None:
            self.says.put_nowait({"text": invitation_code(f"{number:032x}")})
        scope = {"path": "/api/polls", "headers": []}
        self.served = asyncio.create_task(sockets(scope, self.says.get, self.hear))

    async def hear(self, message):
        self.heard.append(message["type"].removeprefix("websocket."))

    async def last_heard(self):
        for _ in range(20):  # Turns of the loop, in which nothing here waits for real time.
            await asyncio.sleep(0)
        return self.heard[-1]


async def answered(_request):
    return b"{}"


@pytest.mark.parametrize(("most", "numbers"), [(200, count()), (4, repeat(None))])
def test_a_worker_holds_200_sockets_and_4_with_no_key_and_frees_their_places(most, numbers):
    async def crowd():
        sockets, phones = PollSockets(answered), []
        for outcome in ["accept"] * most + ["close"]:
            phones.append(Phone(sockets, next(numbers)))
            assert await phones[-1].last_heard() == outcome
        phones[0].says.put_nowait({"type": "websocket.disconnect"})
        await phones[0].served
        assert await Phone(sockets, next(numbers)).last_heard() == "accept"

    asyncio.run(crowd())


@pytest.mark.parametrize("number", [1, None])
@pytest.mark.parametrize(("silence", "outcome"), [(29.9, "accept"), (30.1, "close")])
def test_a_silent_socket_is_closed(number, silence, outcome):
    async def pause():
        phone = Phone(PollSockets(answered), number)
        assert await phone.last_heard() == "accept"
        asyncio.get_running_loop().seconds += silence
        return await phone.last_heard()

    with asyncio.Runner(loop_factory=StoppedLoop) as runner:
        assert runner.run(pause()) == outcome
