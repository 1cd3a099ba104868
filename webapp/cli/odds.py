"""`kastone odds`: the chances of a bag or a pool, by the default house rulings."""

from dataclasses import dataclass

import click

from webapp.cli.dice import NEGATIVES_TOO, number
from webapp.cli.output import json_option, print_json, print_table
from webapp.cli.pool import odds_pool
from webapp.engine import records
from webapp.engine.games.lives.challenges.bag import Allies, Side, fill_bag
from webapp.engine.games.lives.lore import ELEMENTS, WEEKDAYS, Weekday
from webapp.engine.games.lives.magic.bag import fill_magic_bag
from webapp.engine.games.lives.settings import Neutrals, Settings
from webapp.engine.games.lives.sheet import Ka
from webapp.engine.records.errors import Refusal


@dataclass(frozen=True)
class _Challenge:
    attacker: Side
    defender: Side
    allies: Allies


@dataclass(frozen=True)
class _Magic:
    ka: Ka
    stones: Neutrals


@click.group(commands=[odds_pool])
def odds() -> None:
    """Work out the chances of a bag or a pool."""


@odds.command(context_settings=NEGATIVES_TOO)
@click.argument("attacker", metavar="ATTACKER_KA", type=number)
@click.argument("defender", metavar="DEFENDER_KA", type=number)
@click.option("--attacker-skills", type=number, default=0, metavar="N", help="Skills that apply.")
@click.option("--defender-skills", type=number, default=0, metavar="N", help="Skills that apply.")
@click.option("--ally", type=number, multiple=True, metavar="KA", help="Once for each ally.")
@json_option
def challenge(
    attacker: object,
    defender: object,
    attacker_skills: object,
    defender_skills: object,
    ally: tuple[object, ...],
    as_json: bool,
) -> None:
    """One character against another."""
    asked = records.load(
        _Challenge,
        {
            "attacker": {"ka": attacker, "skills": attacker_skills},
            "defender": {"ka": defender, "skills": defender_skills},
            "allies": [{"ka": ka} for ka in ally],
        },
    )
    stones = fill_bag(asked.attacker, asked.defender, asked.allies, Settings())
    if as_json:
        print_json({"stones": stones, "total": stones.total})
        return
    names = ["Attacker", "Defender", *(f"Ally {n + 1}" for n in range(len(ally))), "Total"]
    counts = [*stones.counts, stones.total]
    rows = ((name, n, f"{n / stones.total:.1%}") for name, n in zip(names, counts, strict=True))
    print_table(("", "Stones", "Chance"), rows)


@odds.command(context_settings=NEGATIVES_TOO)
@click.argument("ka", type=number)
@click.option("--stones", type=number, required=True, metavar="N", help="Stones for difficulty.")
@click.option("--element", type=click.Choice([e.name for e in ELEMENTS], case_sensitive=False))
@click.option("--day", type=click.Choice(WEEKDAYS, case_sensitive=False))
@json_option
def magic(
    ka: object, stones: object, element: str | None, day: Weekday | None, as_json: bool
) -> None:
    """A magic draw."""
    if (element is None) != (day is None):
        raise Refusal("Give --element and --day together: the day's stones depend on both.")
    asked = records.load(_Magic, {"ka": ka, "stones": stones})
    bag = fill_magic_bag(asked.ka, asked.stones, element or "", day, Settings())
    if as_json:
        print_json(bag)
        return
    rows = [("Own", bag.own), *((handful.reason, handful.stones) for handful in bag.handfuls)]
    print_table(("", "Stones"), rows)
    click.echo(f"Success: {bag.own} in {bag.own + bag.neutral} ({bag.chance:.1%})")
