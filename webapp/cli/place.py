"""The options that say where a server's games are, and opening them from a command."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import click
from sqlalchemy.exc import DBAPIError

from webapp.engine.records.errors import Refusal
from webapp.store import schema
from webapp.store.catalogue import Gone
from webapp.store.damage import REMEDY
from webapp.store.database import Database
from webapp.store.files import is_a_servers_own
from webapp.store.location import Location

HOME = Path(click.get_app_dir("kastone"))
FOLDER = click.Path(file_okay=False, path_type=Path)
FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)

database_option = click.option(
    "--database",
    envvar="KASTONE_DATABASE",
    show_envvar=True,
    metavar="URL",
    help="postgresql://…, in place of a file in the folder.",
)


def place_options(command: Callable[..., Any]) -> Callable[..., Any]:
    data_option = click.option(
        "--data",
        type=FOLDER,
        default=HOME / "games",
        envvar="KASTONE_DATA",
        show_envvar=True,
        help="The folder for games, backups and certificates.",
    )
    return data_option(database_option(command))


@contextmanager
def opened(location: Location, *, create: bool = False) -> Iterator[Database]:
    with explained(location):
        if location.is_new and not create:
            raise Refusal(f"No server has kept games in {location}. Name its folder with --data.")
        with closing(Database(location)) as database:
            schema.migrate(database)
            yield database


@contextmanager
def explained(location: Location) -> Iterator[None]:
    """Tell a failure of the disk or the database in one line."""
    try:
        yield
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0].rstrip(".")
        ruined = getattr(error.orig, "sqlite_errorname", "") in ("SQLITE_CORRUPT", "SQLITE_NOTADB")
        remedy = f" {REMEDY}" if ruined else ""
        raise Refusal(f"Cannot use the database at {location}: {cause}.{remedy}") from error
    except Gone as error:
        raise Refusal("That game has just been deleted from the server.") from error
    except OSError as error:
        place = error.filename or location.folder
        raise Refusal(f"Cannot use {place}: {error.strerror or error}.") from error


@contextmanager
def naming_a_new_folder(location: Location, *, quietly: bool) -> Iterator[Path | None]:
    """A mistyped --data must not pass for the server's folder."""
    with explained(location):
        new = location.folder.absolute() if location.is_new else None
    yield new
    if new and not quietly:
        click.echo(f"That made a new folder for games: {new}")
        click.echo("A server sees them only if it is started with the same --data.")


def check_new(path: Path, *, force: bool, location: Location | None = None) -> None:
    if is_a_servers_own(path, location or Location(HOME / "games")):
        raise Refusal(f"{path} is one of a server's own files. Choose another name.")
    if path.exists() and not path.is_file():  # A pipe or a device would be replaced, not filled.
        raise Refusal(f"{path} is not an ordinary file. Choose another name.")
    if path.exists() and not force:
        raise Refusal(f"{path} is there already. Choose another name, or add --force.")
    if not path.parent.is_dir():
        raise Refusal(f"There is no folder {path.parent}.")
