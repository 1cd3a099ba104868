"""`kastone roll pool` and `kastone odds pool`, by the default house rulings."""

from dataclasses import dataclass

import click

from webapp.cli.dice import NEGATIVES_TOO, cup_with, faces_option, number
from webapp.cli.output import json_option, print_json, print_table
from webapp.engine import records
from webapp.engine.games.pool.dice_pools.odds import odds_of
from webapp.engine.games.pool.dice_pools.successes import (
    PoolSize,
    count,
    impossible,
    in_words,
    is_automatic,
    playable,
    throw_pool,
)
from webapp.engine.games.pool.settings import Difficulty, Settings
from webapp.engine.records.errors import Refusal

WORTH_A_ROW = 0.0005
_MARKS = {"good": "success", "bad": "cancels a success", "cancelled": "cancelled", "plain": ""}

_dice_argument = click.argument("dice", type=number)
_difficulty_option = click.option(
    "--difficulty", type=number, required=True, metavar="N", help="From 2 to 6."
)


@dataclass(frozen=True)
class _Pool:
    dice: PoolSize
    difficulty: Difficulty


def _pool(dice: object, difficulty: object) -> _Pool:
    if isinstance(difficulty, int) and difficulty > 0:
        if reason := impossible(difficulty):
            raise Refusal(reason)
        difficulty = playable(difficulty)
    return records.load(_Pool, {"dice": dice, "difficulty": difficulty})


@click.command("pool", context_settings=NEGATIVES_TOO)
@_dice_argument
@_difficulty_option
@faces_option
@json_option
def roll_pool(dice: object, difficulty: object, faces: str | None, as_json: bool) -> None:
    """A pool of d6. With --faces, bonus dice follow the pool."""
    pool, cup = _pool(dice, difficulty), cup_with(faces)
    throw = throw_pool(cup, pool.dice, Settings())
    cup.check_empty()
    result = count(throw, pool.difficulty, Settings())
    if as_json:
        print_json(
            {"faces": throw.faces, "successes": result.successes, "difficulty": pool.difficulty}
        )
        return
    rows = (
        (index + 1 if index < pool.dice else "bonus", face, _MARKS[mark])
        for index, (face, mark) in enumerate(zip(throw.faces, result.marks, strict=True))
    )
    print_table(("Die", "Face", ""), rows)
    click.echo(f"At difficulty {pool.difficulty}: {in_words(result.successes)}")


@click.command("pool", context_settings=NEGATIVES_TOO)
@_dice_argument
@_difficulty_option
@json_option
def odds_pool(dice: object, difficulty: object, as_json: bool) -> None:
    """A pool of d6: the chance of each number of successes."""
    pool = _pool(dice, difficulty)
    odds = odds_of(pool.dice, pool.difficulty, Settings())
    automatic = is_automatic(pool.dice, pool.difficulty)
    if as_json:
        distribution = {str(count): chance for count, chance in enumerate(odds.distribution)}
        print_json({"chance": odds.chance, "distribution": distribution, "automatic": automatic})
        return
    rows = (
        (count, f"{chance:.1%}", f"{sum(odds.distribution[count:]):.1%}")
        for count, chance in enumerate(odds.distribution)
        if chance >= WORTH_A_ROW
    )
    print_table(("Successes", "Exactly", "At least"), rows)
    click.echo(f"Success at difficulty {pool.difficulty}: {odds.chance:.1%}")
    if automatic:
        click.echo("This pool may take one success without rolling.")
