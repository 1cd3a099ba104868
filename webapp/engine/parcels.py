"""GM events sealed for a player's phone, which carries them to the next GM but cannot read them."""

from base64 import b64decode, b64encode
from dataclasses import dataclass
from typing import Protocol

from webapp.engine.event import Event
from webapp.engine.game import Game
from webapp.engine.keys import derive
from webapp.engine.kinds import EventId


class Cipher(Protocol):
    """AES-GCM, which the standard library lacks and the host hands in."""

    def encrypt(self, key: bytes, nonce: bytes, plain: bytes) -> bytes: ...

    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes | None:
        """None if the data was not sealed with this key and nonce."""


@dataclass(frozen=True)
class Parcel:
    id: EventId
    sealed: str


def seal(game: Game, event: Event, cipher: Cipher) -> Parcel:
    sealed = cipher.encrypt(_key(game), _nonce(event.id), event.line.encode())
    return Parcel(event.id, b64encode(sealed).decode())


def unseal(game: Game, parcel: Parcel, cipher: Cipher) -> str | None:
    try:
        sealed = b64decode(parcel.sealed, validate=True)
    except ValueError:
        return None
    plain = cipher.decrypt(_key(game), _nonce(parcel.id), sealed)
    return None if plain is None else plain.decode(errors="replace")


def _key(game: Game) -> bytes:
    return derive("parcel", game.founding.secret)


def _nonce(event_id: str) -> bytes:
    # The id is the hash of what is sealed, so no nonce ever serves two texts.
    return bytes.fromhex(event_id)[:12]
