"""A seat's key: the ids that follow from it, and the form in which a person types it."""

from hashlib import sha256

from webapp.engine.records.errors import Refusal

# Crockford's Base32 leaves out the letters that people take for digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODE_LENGTH = 28  # 128 bits of key, then 12 that catch a slip of the finger.
_MISREAD = str.maketrans("OIL", "011", "-")
_AS_DIGITS = str.maketrans(ALPHABET, "0123456789abcdefghijklmnopqrstuv")  # As `int` reads them.


def derive(purpose: str, secret: str) -> bytes:
    return sha256(f"kastone {purpose} {secret}".encode()).digest()


def key_id(secret: str) -> str:
    return derive("key", secret).hex()[:16]


def game_id(founding_secret: str) -> str:
    """A game is named after its first key, so nobody else can write its first event."""
    return derive("game", founding_secret).hex()[:16]


def invitation_code(secret: str) -> str:
    number = int(secret + _check_digits(secret), 16)
    letters = "".join(ALPHABET[number >> 5 * place & 31] for place in reversed(range(CODE_LENGTH)))
    return "-".join(letters[start : start + 4] for start in range(0, CODE_LENGTH, 4))


def _check_digits(secret: str) -> str:
    return derive("check", secret).hex()[:3]


def read_invitation(text: str) -> str:
    """The key in an invitation, given as a link or typed."""
    letters = "".join(text.rpartition("=")[2].split()).upper().translate(_MISREAD)
    if len(letters) != CODE_LENGTH:
        raise Refusal(
            f"An invitation has {CODE_LENGTH} letters and digits; this has {len(letters)}."
        )
    if set(letters) <= set(ALPHABET):
        digits = f"{int(letters.translate(_AS_DIGITS), 32):035x}"
        secret, check = digits[:32], digits[32:]
        if check == _check_digits(secret):
            return secret
    raise Refusal("That invitation has a mistake in it. Check each letter and digit.")
