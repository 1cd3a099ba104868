"""The cryptography that the standard library lacks on a tablet, and that the host hands in."""

from typing import Protocol


class Cipher(Protocol):
    def encrypt(self, key: bytes, nonce: bytes, plain: bytes) -> bytes:
        """AES-GCM."""

    def decrypt(self, key: bytes, nonce: bytes, sealed: bytes) -> bytes | None:
        """None if the data was not sealed with this key and nonce."""

    def stretch(self, words: bytes, salt: bytes, rounds: int) -> bytes:
        """32 bytes of PBKDF2-HMAC-SHA256."""
