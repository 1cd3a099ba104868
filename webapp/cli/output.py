"""What the commands print: a table for people, or one line of JSON for scripts."""

import json
from collections.abc import Iterable, Sequence

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from webapp.engine import records

json_option = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")


def print_json(data: object) -> None:
    click.echo(json.dumps(records.dump(data)))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    # Wide enough that a link is never cut or folded.
    Console(width=200).print(table)
