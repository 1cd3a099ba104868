"""Polls over a WebSocket, which spares each one its headers: nine tenths of its bytes.

The device still asks, and each answer is the one that the route gives. On any trouble the socket
just closes. The device then asks by HTTP, where it is told the cause.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from webapp.api.polls import POLL
from webapp.engine.errors import Refusal
from webapp.engine.keys import read_invitation

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Poll = Callable[[Message], Awaitable[bytes | None]]  # From a request's scope. None if refused.

PATH, PROTOCOL = "/api/polls", "kastone"
SOCKETS = 200  # Each takes a file descriptor, and many systems give a process only 1,024.
SILENT_SECONDS = 30  # A phone that loses its signal never says so.


class PollSockets:
    def __init__(self, poll: Poll) -> None:
        self._poll = poll
        self._secrets: set[str] = set()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await receive()  # The request to connect.
        secret = _secret_in(scope)
        if secret and secret not in self._secrets and len(self._secrets) < SOCKETS:
            self._secrets.add(secret)
            try:
                await self._serve(_as_a_request(scope), receive, send)
            finally:
                self._secrets.remove(secret)
        with suppress(RuntimeError):  # What granian raises if the device has gone.
            await send({"type": "websocket.close"})

    async def _serve(self, request: Message, receive: Receive, send: Send) -> None:
        if not await self._poll(request):
            return
        with suppress(TimeoutError, RuntimeError):
            await send({"type": "websocket.accept", "subprotocol": PROTOCOL})
            while (await asyncio.wait_for(receive(), SILENT_SECONDS)).get("text") == "{}":
                if not (answer := await self._poll(request)):
                    return
                await send({"type": "websocket.send", "text": answer.decode()})


def _secret_in(scope: Message) -> str | None:
    """The list of protocols is the one header that a browser lets a page set on a socket."""
    with suppress(Refusal):
        match scope["path"], scope["subprotocols"]:
            case path, [protocol, invitation] if (path, protocol) == (PATH, PROTOCOL):
                return read_invitation(invitation)
    return None


def _as_a_request(scope: Message) -> Message:
    method, path, _ = POLL
    headers = [header for header in scope["headers"] if header[0] == b"x-forwarded-for"]
    headers.append((b"authorization", f"Bearer {scope['subprotocols'][1]}".encode()))
    return scope | {"method": method, "path": path, "scheme": "http", "headers": headers}
