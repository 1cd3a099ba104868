"""From a request's key to its game."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from flask import request

from webapp.api.errors import Denied
from webapp.api.host import current_host
from webapp.engine.admission import admit
from webapp.engine.errors import Refusal
from webapp.engine.event import Event, open_envelope
from webapp.engine.game import Game
from webapp.engine.keys import read_invitation
from webapp.engine.log import grant_in
from webapp.store.shelf import Keep

_UNKNOWN = "This server does not know that invitation. The GM may need to sync first."


def bearer() -> str:
    """The key in the Authorization header: an invitation's code or its whole link."""
    scheme, _, invitation = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        raise Denied(401, "unknown_key", "Send your invitation as: Authorization: Bearer <code>")
    try:
        return read_invitation(invitation)
    except Refusal as refusal:
        raise Denied(401, "unknown_key", str(refusal)) from refusal


@contextmanager
def game_for(secret: str) -> Iterator[tuple[Game, Keep]]:
    """The game that a key may read."""
    shelf = current_host().shelf
    game_id = shelf.game_of(secret)
    if game_id is None:
        raise Denied(401, "unknown_key", _UNKNOWN)
    with shelf.opened(game_id) as (game, keep):
        try:
            game.seat_of(secret)
        except Refusal as refusal:
            raise Denied(403, "revoked", str(refusal)) from refusal
        yield game, keep


def game_introduced_by(secret: str, lines: tuple[str, ...]) -> str:
    """The id of a key's game. A key made offline is known by the events that come with it."""
    shelf = current_host().shelf
    if known := shelf.game_of(secret):
        return known
    named = _game_named_in(lines)
    if named and shelf.holds(named):
        with shelf.opened(named) as (game, _):
            if _grants(admit(game.log, lines).events, secret):
                return named
    elif founded := Game.founded_in(lines):
        founded.receive(lines)
        if _grants(founded.log.events, secret):
            shelf.add(founded)
            return founded.id
    raise Denied(401, "unknown_key", _UNKNOWN)


def _game_named_in(lines: tuple[str, ...]) -> str | None:
    for line in lines:
        with suppress(Refusal):
            return open_envelope(line).game
    return None


def _grants(events: list[Event], secret: str) -> bool:
    return any(grant and grant.secret == secret for grant in map(grant_in, events))
