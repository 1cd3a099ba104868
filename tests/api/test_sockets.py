"""Polls over a WebSocket, to a real server."""

import asyncio
import json
from contextlib import ExitStack, closing, suppress

import pytest
from websocket import WebSocketBadStatusException, create_connection

from tests.support.loop import StoppedLoop
from tests.support.server import Server, wait_until
from webapp.api.sockets import PollSockets
from webapp.engine.keys import invitation_code


def code_in(link):
    return link.partition("=")[2]


def connect(server, *protocols, path="polls"):
    """None if it is turned away."""
    address = f"ws://localhost:{server.port}/api/{path}"
    with suppress(WebSocketBadStatusException):
        return create_connection(address, timeout=60, subprotocols=protocols or None)


def ask(socket, text="{}"):
    """None if it is closed instead."""
    socket.send(text)
    return json.loads(socket.recv() or "null")


def test_a_socket_answers_as_the_route_does_and_only_to_a_known_key(tmp_path):
    with Server(tmp_path) as demo, ExitStack() as sockets:
        ed = code_in(demo.players["Ed"])
        for protocols in ((), (ed,), ("kastone", "x"), ("kastone", invitation_code("ab" * 16))):
            assert connect(demo, *protocols) is None
        assert connect(demo, "kastone", ed, path="exchange") is None
        socket = sockets.enter_context(closing(connect(demo, "kastone", ed)))
        assert connect(demo, "kastone", ed.lower()) is None  # One for each key.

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
        sockets.enter_context(closing(wait_until(lambda: connect(demo, "kastone", ed), "a place")))
        assert "Traceback" not in demo.log


def test_its_polls_count_towards_a_seats_rate(tmp_path):
    with Server(tmp_path, "demo", "--rate", 1) as demo:  # So its burst is two.
        ed = code_in(demo.players["Ed"])
        with closing(connect(demo, "kastone", ed)) as socket:
            assert [bool(ask(socket)) for _ in range(2)] == [True, False]
        assert demo.call("exchange", ed, {})[0] == 429


class Phone:
    """The other end of a socket, for the limits that would take long or need many keys."""

    def __init__(self, sockets, number):
        self.says, self.hears = asyncio.Queue(), asyncio.Queue()
        self.says.put_nowait({"type": "websocket.connect"})
        protocols = ["kastone", invitation_code(f"{number:032x}")]
        scope = {"path": "/api/polls", "subprotocols": protocols, "headers": []}
        self.served = asyncio.create_task(sockets(scope, self.says.get, self.hears.put))

    async def heard(self):
        return (await self.hears.get())["type"].removeprefix("websocket.")


async def answered(_request):
    return b"{}"


def test_a_worker_holds_200_sockets_and_frees_the_place_of_one_that_goes():
    async def crowd():
        sockets = PollSockets(answered)
        phones = [Phone(sockets, number) for number in range(201)]
        assert [await phone.heard() for phone in phones] == ["accept"] * 200 + ["close"]
        phones[0].says.put_nowait({"type": "websocket.disconnect"})
        await phones[0].served
        assert await Phone(sockets, 200).heard() == "accept"

    asyncio.run(crowd())


@pytest.mark.parametrize(("silence", "outcome"), [(29.9, "send"), (30.1, "close")])
def test_a_silent_socket_is_closed(silence, outcome):
    async def pause():
        phone = Phone(PollSockets(answered), 1)
        assert await phone.heard() == "accept"
        asyncio.get_running_loop().seconds += silence
        for _ in range(5):  # Turns for a timer to fall due and to act.
            await asyncio.sleep(0)
        phone.says.put_nowait({"text": "{}"})
        return await phone.heard()

    with asyncio.Runner(loop_factory=StoppedLoop) as runner:
        assert runner.run(pause()) == outcome
