"""GM events sealed for a player's phone, which carries them to the next GM but cannot read them."""

import zlib
from base64 import b64decode, b64encode
from collections import defaultdict
from dataclasses import dataclass
from hashlib import sha256

from webapp.engine.log.event import Event, id_of
from webapp.engine.log.facts import AllowanceRaised, EventsAccepted, KeyRevoked, SeatInvited
from webapp.engine.log.keys import derive, key_id
from webapp.engine.log.seats import Seat, grant_in
from webapp.engine.play.cipher import Cipher
from webapp.engine.play.game import Game
from webapp.engine.records.kinds import EventId
from webapp.engine.records.limits import GM_EVENT_BYTES

NONCE_BYTES = 12


@dataclass(frozen=True)
class Parcel:
    id: EventId
    sealed: str


def seal(game: Game, event: Event, cipher: Cipher) -> Parcel:
    # Compressed first, since nothing can shorten it afterwards and a QR code is slow.
    plain = zlib.compress(event.line.encode(), 9, wbits=-zlib.MAX_WBITS)
    # A keyed hash of what is sealed, so that no nonce ever serves two texts.
    nonce = sha256(_key(game) + plain).digest()[:NONCE_BYTES]
    sealed = nonce + cipher.encrypt(_key(game), nonce, plain)
    return Parcel(event.id, b64encode(sealed).decode())


def unseal(game: Game, parcel: Parcel, cipher: Cipher) -> str | None:
    try:
        sealed = b64decode(parcel.sealed, validate=True)
    except ValueError:
        return None
    if len(sealed) <= NONCE_BYTES:
        return None
    plain = cipher.decrypt(_key(game), sealed[:NONCE_BYTES], sealed[NONCE_BYTES:])
    try:
        inflated = zlib.decompressobj(-zlib.MAX_WBITS).decompress(plain or b"", GM_EVENT_BYTES)
    except zlib.error:
        return None
    line = inflated.decode(errors="replace")
    return line if id_of(line) == parcel.id else None


def _key(game: Game) -> bytes:
    return derive("parcel", game.founding.secret)


def introduction(game: Game, secret: str, cipher: Cipher) -> tuple[Parcel, ...]:
    """A seat's invitation, sealed, for a GM who has not yet heard of the seat."""
    grant = game.log.keyring.get(key_id(secret))
    papers = map(game.log.by_id.__getitem__, papers_of(game, grant.seat) if grant else ())
    granting = (event for event in papers if (g := grant_in(event)) and g.secret == secret)
    return tuple(seal(game, event, cipher) for event in granting)


def papers_of(game: Game, seat: Seat) -> list[str]:
    """The events that say which of a seat's keys and events count. They travel together."""
    papers: dict[str, list[str]] = game.remembered("papers", lambda: _papers(game))
    return papers.get(seat.id, [])


def _papers(game: Game) -> dict[str, list[str]]:
    log, papers = game.log, defaultdict(list)
    for event in game.replay.access_events:
        match fact := event.fact:
            case SeatInvited() | AllowanceRaised():
                seats = {fact.seat}
            case KeyRevoked():
                seats = {log.keyring[fact.key].seat.id} if fact.key in log.keyring else set()
            case EventsAccepted():
                seats = {log.by_id[one].seat for one in fact.accepts if one in log.by_id}
            case _:
                seats = {event.seat}  # The founder's.
        for seat in seats:
            papers[seat].append(event.id)
    return papers
