"""What the server hands the engine: storage, the time, chance and a cipher."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from flask import Flask, current_app

from webapp.engine.parcels import Cipher
from webapp.engine.turn import Moment
from webapp.store.shelf import Shelf


class AesGcm:
    def encrypt(self, key: bytes, nonce: bytes, plain: bytes) -> bytes:
        return AESGCM(key).encrypt(nonce, plain, None)

    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes | None:
        try:
            return AESGCM(key).decrypt(nonce, sealed, None)
        except InvalidTag:
            return None


def this_moment() -> Moment:
    return Moment(time.time_ns() // 1_000_000, secrets.randbelow, time.localtime().tm_gmtoff // 60)


@dataclass(frozen=True)
class Host:
    moment: Callable[[], Moment] = this_moment
    shelf: Shelf = field(default_factory=Shelf)
    cipher: Cipher = field(default_factory=AesGcm)
    # Commands sent over HTTP are signed here, so each run of the server is a device of its own.
    device: str = field(default_factory=lambda: secrets.token_hex(8))

    def attach(self, app: Flask) -> None:
        app.extensions["kastone"] = self


def current_host() -> Host:
    host: Host = current_app.extensions["kastone"]
    return host
