"""The least HTTP client that will do, so that the load it makes falls on the server."""

import asyncio
import json
import re
from contextlib import asynccontextmanager

from webapp.engine.log.keys import invitation_code

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


def exchange_request(secret, offer):
    body = json.dumps(offer).encode()
    head = (
        "POST /api/exchange HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        f"Authorization: Bearer {invitation_code(secret)}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    return head.encode() + body


@asynccontextmanager
async def connection(port):
    """Gives a function from a request's bytes to its answer's status and body."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)

    async def ask(request):
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        return int(head[9:12]), await reader.readexactly(int(_LENGTH.search(head)[1]))

    try:
        yield ask
    finally:
        writer.close()
