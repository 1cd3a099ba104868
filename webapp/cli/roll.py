"""`kastone roll`: one roll of a table game, with the app's dice or with real ones."""

import click

from webapp.cli.pool import roll_pool


@click.group(commands=[roll_pool])
def roll() -> None:
    """Roll dice by a table game's rules."""
