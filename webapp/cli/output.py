"""What the commands print: a table for people, or one line of JSON for scripts."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from unicodedata import category

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from webapp.engine import records

json_option = click.option("--json", "as_json", is_flag=True, help="Print one line of JSON.")


def print_json(data: object) -> None:
    click.echo(json.dumps(records.dump(data)))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    # Wide enough that a link is never cut or folded.
    Console(width=200).print(table)


def printable(text: str) -> str:
    """A name from a game must not be able to send the terminal commands."""
    return "".join(" " if category(letter) == "Cc" else letter for letter in text)


@contextmanager
def progress_of(job: str) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, when a person is watching."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(job, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
