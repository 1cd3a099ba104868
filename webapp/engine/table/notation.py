"""Dice as people write them: `2d6 + 1`, `d20`, `4dF`."""

import re
from dataclasses import dataclass

from webapp.engine.records.errors import Refusal
from webapp.engine.table.dice import FATE, MOST_DICE, MOST_SIDES, Die

LONGEST = 80
MOST_ADDED = 10_000
_TERM = re.compile(r"([+-]) *(?:([0-9]*) *d *([0-9]+|f)|([0-9]+)) *")
_SIGNS = str.maketrans("−–", "--")


@dataclass(frozen=True)
class Handful:
    count: int
    die: Die
    sign: int = 1


@dataclass(frozen=True)
class Expression:
    handfuls: tuple[Handful, ...]
    added: int


def parse(text: str) -> Expression:
    if len(text) > LONGEST:
        raise Refusal(f"A dice expression can have at most {LONGEST} characters.")
    tidy = " ".join(text.lower().translate(_SIGNS).split())
    signed = tidy if tidy.startswith(("+", "-")) else f"+{tidy}"
    if _TERM.sub("", signed):
        raise Refusal(f"“{text}” is not a dice expression. Write it like 2d6+1, d20 or 4dF.")
    handfuls, added = [], 0
    for sign, count, sides, number in _TERM.findall(signed):
        if number:
            added += int(sign + number)
        else:
            handfuls.append(Handful(int(count or 1), _die(sides), int(f"{sign}1")))
    if sum(handful.count for handful in handfuls) > MOST_DICE:
        raise Refusal(f"A dice expression can have at most {MOST_DICE:,} dice.")
    if abs(added) > MOST_ADDED:
        raise Refusal(f"A dice expression can add or subtract at most {MOST_ADDED:,}.")
    return Expression(tuple(handfuls), added)


def _die(sides: str) -> Die:
    if sides == "f":
        return FATE
    if not 1 < int(sides) <= MOST_SIDES:
        raise Refusal(f"A die has from 2 to {MOST_SIDES:,} sides.")
    return Die(int(sides))
