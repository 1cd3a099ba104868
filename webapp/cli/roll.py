"""`kastone roll`: one roll of a table game, with the app's dice or with real ones."""

import click


@click.group()
def roll() -> None:
    """Roll dice by a table game's rules."""
