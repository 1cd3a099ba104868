"""What the server hands the engine: storage, the time, chance, a cipher and a file's encoding."""

import hashlib
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from flask import Flask, current_app

from webapp.api.throttle import Throttle
from webapp.engine.play.cipher import Cipher
from webapp.engine.play.turn import Moment
from webapp.engine.records import limits
from webapp.letters import encoding_of
from webapp.store.database import Database
from webapp.store.shelf import Shelf


class AesGcm:
    def encrypt(self, key: bytes, nonce: bytes, plain: bytes) -> bytes:
        return AESGCM(key).encrypt(nonce, plain, None)

    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes | None:
        try:
            return AESGCM(key).decrypt(nonce, sealed, None)
        except InvalidTag:
            return None

    def stretch(self, words: bytes, salt: bytes, rounds: int) -> bytes:
        return hashlib.pbkdf2_hmac("sha256", words, salt, rounds)


def this_moment() -> Moment:
    utc_offset = time.localtime().tm_gmtoff // 60
    return Moment(time.time_ns() // 1_000_000, secrets.randbelow, utc_offset, AesGcm(), encoding_of)


@dataclass(frozen=True)
class Options:
    anyone_adds_games: bool = False  # In the demo, which has no owner.
    behind_proxy: bool = False
    requests_a_minute: int = limits.REQUESTS_A_MINUTE
    certificate_expires: int | None = None
    moment: Callable[[], Moment] = this_moment


class Host:
    def __init__(self, database: Database, options: Options) -> None:
        self.database = database
        self.options = options
        self.moment = options.moment
        self.shelf = Shelf(database)
        self.cipher: Cipher = AesGcm()
        # Commands sent over HTTP are signed here, so each run of a worker is a device of its own.
        self.device = secrets.token_hex(8)
        rate = options.requests_a_minute
        self.requests = Throttle(rate, rate * limits.REQUEST_BURST // limits.REQUESTS_A_MINUTE)
        self.bad_keys = Throttle(limits.BAD_KEYS_A_MINUTE, limits.BAD_KEYS_A_MINUTE)

    def attach(self, app: Flask) -> None:
        app.extensions["kastone"] = self


def host_of(app: Flask) -> Host:
    host: Host = app.extensions["kastone"]
    return host


def current_host() -> Host:
    return host_of(current_app)
