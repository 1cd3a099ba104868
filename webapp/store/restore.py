"""Putting a backup in a database's place, even under a running server."""

import gzip
import secrets
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, delete, insert, select, update
from sqlalchemy.exc import DatabaseError

from webapp.engine.records.errors import Refusal
from webapp.store import backups, schema
from webapp.store.backups import Progress, silently
from webapp.store.damage import damage_in
from webapp.store.database import Database
from webapp.store.files import SQLITE_HEADER
from webapp.store.location import Location
from webapp.store.models import Base, GameRow, SettingRow

_GZIP = b"\x1f\x8b"


def put_back(location: Location, backup: Path, progress: Progress = silently) -> Path | None:
    """Returns the file that now holds what was there before, if anything was."""
    with _unpacked(backup) as source:
        before = _set_aside_if_damaged(location)
        with closing(Database(location)) as database:
            schema.migrate(database)
            with database.writing() as target:
                if target.scalar(select(GameRow.id).limit(1)):
                    backups.write(target, before := backups.name_for(location, "before-restore"))
                _replace(source, target, progress)
    return before


def _replace(source: Connection, target: Connection, progress: Progress) -> None:
    tables = [table for table in Base.metadata.sorted_tables if table is not SettingRow.__table__]
    for table in reversed(tables):
        target.execute(delete(table))
    backups.copy_rows(source, target, tables, progress)
    target.execute(update(GameRow).values(edition=secrets.token_hex(8)))
    # Settings that are here stay, or an old backup would revive an owner's link since replaced.
    settled = set(target.scalars(select(SettingRow.name)))
    for name, value in source.execute(select(SettingRow.name, SettingRow.value)):
        if name not in settled:
            target.execute(insert(SettingRow).values(name=name, value=value))


@contextmanager
def _unpacked(backup: Path) -> Iterator[Connection]:
    """A checked copy of the backup, with this release's tables."""
    with TemporaryDirectory() as scratch:
        location = Location(Path(scratch))
        _inflate(backup, location.sqlite)
        with closing(Database(location)) as copy:
            try:
                damage = _check(copy)
            except DatabaseError as error:
                damage = str(error.orig)
            if damage:
                raise Refusal(f"The backup is damaged: {damage}.")
            with copy.reading() as connection:
                yield connection


def _inflate(backup: Path, plain: Path) -> None:
    if (latest := Path(f"{backup}-wal")).exists() and latest.stat().st_size:
        raise Refusal(
            f"That is a server's own database, whose latest events are in {latest.name}. "
            f"Make a backup of it first: kastone backup --data {backup.parent}"
        )
    with backup.open("rb") as file:
        packed = file.read(len(_GZIP)) == _GZIP
    try:
        with gzip.open(backup) if packed else backup.open("rb") as source, plain.open("wb") as copy:
            if source.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
                raise Refusal("That is not a Kastone backup. For a game file, use: kastone import")
            copy.write(SQLITE_HEADER)
            shutil.copyfileobj(source, copy)
    except EOFError as error:
        raise Refusal("The backup is cut short.") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise Refusal("The backup is damaged: it has changed since it was written.") from error


def _check(copy: Database) -> str | None:
    with copy.reading() as connection:
        version = schema.version_of(connection)
    if version is None:
        raise Refusal("That is a database, but not one of Kastone's.")
    if version not in schema.versions():
        raise Refusal("The backup comes from a newer release. Update Kastone to restore it.")
    schema.migrate(copy, back_up=False)
    with copy.reading() as connection:
        return damage_in(connection)


def _set_aside_if_damaged(location: Location) -> Path | None:
    """A database too broken to open is the commonest reason to restore."""
    if location.postgres or not location.sqlite.exists():
        return None
    try:
        with closing(sqlite3.connect(location.sqlite)) as connection:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",):
                return None
    except sqlite3.OperationalError as error:  # Locked or unreadable, which is not damage.
        raise Refusal(f"Cannot open the database at {location}: {error}.") from error
    except sqlite3.DatabaseError:
        pass
    aside = backups.name_for(location, "damaged").with_suffix("")
    for companion in ("", "-wal", "-shm"):
        if (file := Path(f"{location.sqlite}{companion}")).exists():
            shutil.move(file, f"{aside}{companion}")
    return aside
