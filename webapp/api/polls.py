"""Polls that find no news. They are nearly all of a server's work, so they go round Flask."""

from contextlib import suppress
from math import inf
from time import perf_counter
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from webapp.api.edges import HEADERS
from webapp.api.host import Host
from webapp.api.routing import encoded
from webapp.engine.log.keys import key_id, read_invitation
from webapp.engine.records.errors import Refusal
from webapp.engine.sync.exchange import Reply
from webapp.store.shelf import Sighting

Headers = list[tuple[str, str]]
POLL = ("POST", "/api/exchange", b"{}")


def is_poll(environ: dict[str, Any], body: bytes) -> bool:
    return (environ["REQUEST_METHOD"], environ["PATH_INFO"], body) == POLL


def repeated_answer(
    host: Host, authorization: str, arrived: float = inf
) -> tuple[Headers, bytes] | None:
    """The tag that this key was last given, if the database shows that its game has not changed.

    `arrived` is by `perf_counter`. None leaves the request to the route, which makes all refusals.
    """
    with suppress(Refusal, SQLAlchemyError, KeyError):
        scheme, _, invitation = authorization.partition(" ")
        secret, now = read_invitation(invitation), host.moment().now
        seen, tag = host.last_tags[secret]
        unchanged = scheme == "Bearer" and _sight(host, secret, seen.game, arrived) == seen
        if unchanged and not host.requests.wait_for(key_id(secret), now):
            body = encoded(Reply(now, (), tag))
            headers = {"Content-Type": "application/json", "Content-Length": str(len(body))}
            return list((headers | HEADERS).items()), body
    return None


def _sight(host: Host, secret: str, game: str, arrived: float) -> Sighting | None:
    """One look at the database serves all of a game's polls that were waiting when it began."""
    if game not in host.last_looks or host.last_looks[game][0] <= arrived:
        host.last_looks[game] = (perf_counter(), host.shelf.sight(secret))
    return host.last_looks[game][1]
