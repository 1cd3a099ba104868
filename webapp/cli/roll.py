"""`kastone roll`: one roll of a table game, with the app's dice or with real ones."""

import click

from webapp.cli.pool import roll_pool
from webapp.cli.wars import roll_d20


@click.group(commands=[roll_pool, roll_d20])
def roll() -> None:
    """Roll dice by a table game's rules."""
