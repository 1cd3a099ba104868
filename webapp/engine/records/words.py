"""The one narrator. A sentence is written whole, with named blanks, so that it can be translated.

Pass the sentence itself, never a variable or pieces. What fills a blank is never read for blanks.
"""

from collections.abc import Iterable


def say(sentence: str, /, **blanks: object) -> str:
    return sentence.format_map(blanks)


def say_counted(one: str, many: str, count: int, /, **blanks: object) -> str:
    """Either sentence may have the blank `count`."""
    return say(one if count == 1 else many, count=f"{count:,}", **blanks)


def listed(things: Iterable[str]) -> str:
    """A, B and C."""
    *first, last = [*things] or [""]
    return say("{first} and {last}", first=", ".join(first), last=last) if first else last
