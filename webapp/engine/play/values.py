"""Any field's value in a few words, set beside the value that it clashes with."""

import re
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from typing import Any

from webapp.engine.records.words import say, say_counted

LONGEST = 120
_MINUTE = 60_000
_ONLY_A_TIME = 10**11  # No other number in a game is so large.
_ID = re.compile(r"[0-9a-f]{16}|[0-9a-f]{32}")

Called = Callable[[str], str]  # From an id to a name.


def in_words(value: Any, rival: Any, called: Called) -> str:
    if isinstance(value, int) and value > _ONLY_A_TIME:
        return _time(value, rival)
    text, other = _plain(value, called) or say("nothing"), _plain(rival, called)
    if len(text) > LONGEST:
        # Long values mostly begin alike, so what is shown starts near their first difference.
        pairs = enumerate(zip(text, other, strict=False))
        alike = next((place for place, (one, two) in pairs if one != two), len(other))
        start = text.rfind(" ", 0, max(0, alike - LONGEST // 4)) + 1
        rest = text[start:]
        text = "…" * (start > 0) + rest[:LONGEST] + "…" * (len(rest) > LONGEST)
    return f"“{text}”" if value and isinstance(value, str) and not _ID.fullmatch(value) else text


def _time(time: int, rival: Any) -> str:
    """Only a screen knows the time zone."""
    if not (isinstance(rival, int) and (minutes := round(abs(time - rival) / _MINUTE))):
        return say("a new time")
    if time > rival:
        return say_counted(
            "{count} minute later than the other", "{count} minutes later than the other", minutes
        )
    return say_counted(
        "{count} minute earlier than the other", "{count} minutes earlier than the other", minutes
    )


def _plain(value: Any, called: Called) -> str:
    if isinstance(value, bool):
        return say("yes") if value else say("no")
    if isinstance(value, dict):
        return ", ".join(
            f"{called(key) if _ID.fullmatch(key) else key} {_plain(one, called)}"
            for key, one in value.items()
        )
    if isinstance(value, tuple | list):
        return ", ".join(_plain(one, called) for one in value)
    if is_dataclass(value):
        return _record(value, called)
    text = "" if value is None else str(value)
    return called(text) if _ID.fullmatch(text) else text


def _record(record: Any, called: Called) -> str:
    """Its first field, then those that are not as usual."""
    parts = []
    for field in fields(record):
        if (value := getattr(record, field.name)) != field.default:
            label = f"{field.name.replace('_', ' ')} " if isinstance(value, int) else ""
            parts.append(label + _plain(value, called))
    first, *rest = [part for part in parts if part] or [say("blank")]
    return f"{first} ({', '.join(rest)})" if rest else first
