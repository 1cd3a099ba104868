"""Polls over a WebSocket, which spares each one its headers: nine tenths of its bytes.

The device sends its invitation, and then `{}` whenever it would poll. Each answer is the one that
the route gives. On any trouble the socket closes, and the device asks by HTTP, which says why.

A device that asks for nudges is also told to poll when its seat's tag changes, and at no other
time, since a nudge would give away that someone else had acted.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import aclosing, suppress
from typing import Any

from webapp.api.lookout import Lookout
from webapp.engine.log.keys import invitation_code, read_invitation
from webapp.engine.records.errors import Refusal

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Poll = Callable[[Message], Awaitable[bytes | None]]  # From a request's scope. None if refused.

PATH = "/api/polls"
POLL = ("POST", "/api/exchange", b"{}")
# In the query, which a server of 0.1.0 ignores. Its phones would take a nudge for an answer.
WITH_NUDGES = b"nudges"
NUDGE = "news"
SOCKETS_A_KEY = 3  # A GM's tablet and laptop, and one that lost its signal a moment ago.
SOCKETS = 200  # Each takes a file descriptor, and many systems give a process only 1,024.
# Sockets that have yet to show a key. They are few, since granian reads a message of any size up to
# 64 MiB. The key is not in a header, because proxies leave only Authorization out of their logs.
STRANGERS = 4
SILENT_SECONDS = 30  # A phone that loses its signal never says so.
_LONGEST_CODE = 100


class PollSockets:
    def __init__(self, poll: Poll, lookout: Lookout | None = None) -> None:
        self._poll = poll
        self._lookout = lookout
        self._strangers = asyncio.Semaphore(STRANGERS)
        self._secrets: Counter[str] = Counter()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        await receive()  # The request to connect.
        # Granian raises RuntimeError for a device that has gone.
        with suppress(Refusal, TimeoutError, RuntimeError):
            if scope["path"] == PATH and not self._strangers.locked():
                await self._serve(scope, receive, send)
        with suppress(RuntimeError):
            await send({"type": "websocket.close"})

    async def _serve(self, scope: Message, receive: Receive, send: Send) -> None:
        async with self._strangers:
            await send({"type": "websocket.accept"})
            secret = read_invitation((await _next_text(receive))[:_LONGEST_CODE])
            request = _as_a_request(scope, secret)
            known = await self._poll(request)
        if not known or self._secrets[secret] >= SOCKETS_A_KEY or self._secrets.total() >= SOCKETS:
            return
        self._secrets[secret] += 1
        line, nudging = _Line(send, known), None
        if self._lookout and scope.get("query_string") == WITH_NUDGES:
            nudging = asyncio.create_task(line.nudge(self._lookout, secret))
        try:
            while await _next_text(receive) == "{}" and (answer := await self._poll(request)):
                await line.answer(answer)
        finally:
            self._secrets -= Counter([secret])
            if nudging:
                nudging.cancel()


class _Line:
    """What is sent on one socket, and the last tag that its device has had word of."""

    def __init__(self, send: Send, first_answer: bytes) -> None:
        self._send = send
        self._tag: str | None = json.loads(first_answer).get("tag")

    async def answer(self, answer: bytes) -> None:
        self._tag = json.loads(answer).get("tag")
        await self._send({"type": "websocket.send", "text": answer.decode()})

    async def nudge(self, lookout: Lookout, secret: str) -> None:
        with suppress(RuntimeError):
            async with aclosing(lookout.tags(secret)) as tags:
                async for tag in tags:
                    if tag != self._tag:
                        self._tag = tag
                        await self._send({"type": "websocket.send", "text": NUDGE})
                        await lookout.pace(secret)


async def _next_text(receive: Receive) -> str:
    return (await asyncio.wait_for(receive(), SILENT_SECONDS)).get("text") or ""


def _as_a_request(scope: Message, secret: str) -> Message:
    method, path, _ = POLL
    headers = [header for header in scope["headers"] if header[0] == b"x-forwarded-for"]
    headers.append((b"authorization", f"Bearer {invitation_code(secret)}".encode()))
    return scope | {"method": method, "path": path, "scheme": "http", "headers": headers}
