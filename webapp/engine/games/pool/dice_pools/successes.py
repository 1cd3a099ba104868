"""From dice to successes, and the Automatic Success (rules 10 to 13 and 15)."""

from dataclasses import dataclass
from typing import Annotated

from webapp.engine.games.pool.lore import EASIEST, HARDEST
from webapp.engine.games.pool.settings import Settings
from webapp.engine.records.kinds import Many, Whole
from webapp.engine.table.dice import D6, MOST_DICE, Cup, Throw
from webapp.engine.table.journal import Mark

Successes = Annotated[int, Whole("The number of successes", 0, MOST_DICE)]
PoolSize = Annotated[int, Whole("The number of dice", 0, MOST_DICE)]
NamedDifficulty = Annotated[int, Whole("A difficulty", 1, 99)]


@dataclass(frozen=True)
class Result:
    successes: Successes
    marks: Annotated[tuple[Mark, ...], Many("dice", MOST_DICE)] = ()


def playable(difficulty: int) -> int:
    """Nothing is easier than 2, and a GM who allows the impossible gets a 6 (A7)."""
    return min(max(difficulty, EASIEST), HARDEST)


def impossible(difficulty: int) -> str | None:
    too_hard = f"Difficulty {difficulty} is impossible: the hardest is {HARDEST}."
    return too_hard if difficulty > HARDEST else None


def is_automatic(dice: int, difficulty: int) -> bool:
    return dice >= 3 * difficulty


def throw_pool(cup: Cup, dice: int, settings: Settings, label: str = "") -> Throw:
    def adds_die(index: int, face: int) -> bool:
        return face == D6.highest and (index < dice or settings.sixes_chain)

    return cup.throw(dice, D6, label, adds_die)


def count(throw: Throw, difficulty: int, settings: Settings) -> Result:
    marks: list[Mark] = ["good" if face >= difficulty else "plain" for face in throw.faces]
    # The lowest successes are shown as cancelled, so that the sixes stay beside their bonus dice.
    good = [index for index, mark in enumerate(marks) if mark == "good"]
    good.sort(key=lambda index: throw.faces[index], reverse=True)
    for index, face in enumerate(throw.faces):
        if face == 1 and (index < throw.count or settings.bonus_ones_cancel):
            marks[index] = "bad"
            if good:
                marks[good.pop()] = "cancelled"
    return Result(len(good), tuple(marks))


def in_words(successes: int) -> str:
    return f"{successes or 'no'} success{'' if successes == 1 else 'es'}"
