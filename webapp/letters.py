"""Which letters a file's bytes stand for. Every host hands this to the engine, a tablet too."""

from pathlib import Path
from typing import TextIO

# What spreadsheets and editors save. A roster has few letters to judge by, and among all that
# chardet knows, half of the Western ones are taken for something rarer.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
    *(f"cp{page}" for page in (*range(1250, 1259), 874, 932, 949, 850, 852, 866)),
    *("gb18030", "big5hkscs", "koi8-r", "mac-roman", "mac-latin2"),
)
_OPENING = 200_000


def encoding_of(content: bytes) -> str | None:
    """Python's name for the likeliest encoding, or None if this is not text."""
    import chardet  # noqa: PLC0415  # Here, so that it is in no start and no tablet's snapshot.

    found = chardet.detect(
        content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS, compat_names=False
    )["encoding"]
    return "utf-8" if found == "ascii" else found


def open_text(path: Path) -> TextIO:
    """For a file that may be too large to hold. What is not text reads as nonsense."""
    with path.open("rb") as file:
        encoding = encoding_of(file.read(_OPENING) + file.readline(_OPENING))  # To a whole letter.
    return path.open(encoding=encoding or "utf-8", errors="replace")
