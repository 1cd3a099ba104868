"""`kastone roll d20`: one check of Nephilim Wars."""

from dataclasses import dataclass
from typing import Annotated

import click

from webapp.cli.dice import cup_with, faces_option, number
from webapp.cli.output import json_option, print_json
from webapp.engine import records
from webapp.engine.games.wars.degrees import degree_of
from webapp.engine.games.wars.modifiers import signed
from webapp.engine.records.kinds import Whole
from webapp.engine.table.dice import D20


@dataclass(frozen=True)
class _Check:
    bonus: Annotated[int, Whole("The bonus", -10_000, 10_000)]
    dc: Annotated[int, Whole("The DC", -10_000, 10_000)]


@click.command("d20")
@click.option("--bonus", type=number, default="0", metavar="N", help="Added to the die.")
@click.option("--dc", type=number, required=True, metavar="N", help="The number to meet.")
@faces_option
@json_option
def roll_d20(bonus: object, dc: object, faces: str | None, as_json: bool) -> None:
    """A d20 check, with its degree of success."""
    check, cup = records.load(_Check, {"bonus": bonus, "dc": dc}), cup_with(faces)
    natural = cup.throw(1, D20).total
    cup.check_empty()
    total = natural + check.bonus
    degree = degree_of(natural, total, check.dc)
    if as_json:
        print_json({"faces": [natural], "total": total, "dc": check.dc, "degree": degree})
    else:
        click.echo(f"{natural} {signed(check.bonus)} = {total}, against DC {check.dc}: {degree}")
