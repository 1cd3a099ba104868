"""`kastone games`: list, archive, reopen and delete."""

import sys
from datetime import UTC, datetime
from pathlib import Path

import click

from webapp.cli.output import json_option, print_json, print_table, printable
from webapp.cli.place import opened, place_options
from webapp.engine.records.errors import Refusal
from webapp.store import catalogue
from webapp.store.catalogue import Listing
from webapp.store.database import Database
from webapp.store.location import Location
from webapp.store.models import Standing


def game_called(database: Database, asked: str | None) -> Listing:
    """By its id or its name. The only game needs neither."""
    found = [
        game
        for game in catalogue.listings(database)
        if asked is None or asked.strip().casefold() in (game.id, game.name.strip().casefold())
    ]
    if len(found) == 1:
        return found[0]
    if found:
        raise Refusal(f"That could be any of {len(found)} games. `kastone games list` has the ids.")
    raise Refusal("This server has no such game. `kastone games list` shows those that it has.")


@click.group()
def games() -> None:
    """List, archive and delete a server's games. GAME is a name or an id."""


@games.command("list")
@place_options
@json_option
def list_(data: Path, database: str | None, as_json: bool) -> None:
    """Every game, newest first."""
    with opened(Location(data, database)) as store:
        found = catalogue.listings(store)
    if as_json:
        print_json({"games": found})
    elif found:
        print_table(("Game", "Rules", "Made", "Events", "Id", ""), map(_row, found))
    else:
        click.echo("No games yet. Make one on a device that has opened the owner's link.")


@games.command()
@click.argument("game")
@place_options
@json_option
def archive(game: str, data: Path, database: str | None, as_json: bool) -> None:
    """Keep a game readable, but take nothing new."""
    with opened(Location(data, database)) as store:
        _set(store, game_called(store, game), "archived", as_json)


@games.command()
@click.argument("game")
@place_options
@json_option
def reopen(game: str, data: Path, database: str | None, as_json: bool) -> None:
    """Let an archived game be played again."""
    with opened(Location(data, database)) as store:
        _set(store, game_called(store, game), "open", as_json)


@games.command()
@click.argument("game")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@place_options
@json_option
def delete(game: str, yes: bool, data: Path, database: str | None, as_json: bool) -> None:
    """Delete a game. Devices and backups keep their copies."""
    with opened(Location(data, database)) as store:
        found = game_called(store, game)
        if not yes:
            if not sys.stdin.isatty():
                raise Refusal("To delete a game from a script, add --yes.")
            question = f"Delete “{printable(found.name)}” and its {found.events:,} events?"
            click.confirm(question, abort=True, err=True)
        _set(store, found, "deleted", as_json)


def _set(database: Database, game: Listing, standing: Standing, as_json: bool) -> None:
    catalogue.set_standing(database, game.id, standing)
    if as_json:
        print_json({"game": game.id, "standing": standing})
    else:
        click.echo(f"“{printable(game.name)}” is now {standing}.")


def _row(game: Listing) -> tuple[object, ...]:
    made = datetime.fromtimestamp(game.made // 1000, UTC).date()
    archived = "archived" if game.archived else ""
    return game.name, game.ruleset, made, f"{game.events:,}", game.id, archived
