"""`kastone backup` and `kastone restore`. Both work while the server runs."""

from pathlib import Path

import click

from webapp.cli.output import json_option, print_json, progress_of
from webapp.cli.place import (
    FILE,
    NEW_FILE,
    check_new,
    explained,
    naming_a_new_folder,
    opened,
    place_options,
)
from webapp.store import backups, catalogue
from webapp.store.damage import check_sound
from webapp.store.location import Location
from webapp.store.restore import put_back


@click.command()
@click.argument("file", type=NEW_FILE, required=False)
@click.option("--force", is_flag=True, help="Replace the file if it is there.")
@place_options
@json_option
def backup(file: Path | None, force: bool, data: Path, database: str | None, as_json: bool) -> None:
    """Copy every game to FILE, or to the backups folder."""
    location = Location(data, database)
    with opened(location) as store, progress_of("Backing up") as progress:
        path = file or backups.name_for(location, "manual")
        check_new(path, force=force, location=location)
        with store.reading() as connection:
            check_sound(connection)
            backups.write(connection, path, progress)
    if as_json:
        print_json({"file": str(path)})
    else:
        click.echo(f"Backed up to {path}. It holds every key, so keep it private.")


@click.command()
@click.argument("file", type=FILE)
@place_options
@json_option
def restore(file: Path, data: Path, database: str | None, as_json: bool) -> None:
    """Replace every game with a backup's. Devices then resend what it lacks."""
    location = Location(data, database)
    with naming_a_new_folder(location, quietly=as_json) as new:
        with explained(location), progress_of("Restoring") as progress:
            before = put_back(location, file, progress)
        with opened(location) as store:
            games = len(catalogue.listings(store))
        if as_json:
            paths = {"before": before and str(before), "new_folder": new and str(new)}
            print_json({"games": games, **paths})
            return
        click.echo(f"Games restored: {games:,}. Each device resends what is missing as it syncs.")
        if before:
            click.echo(f"What was here before is in {before}")
