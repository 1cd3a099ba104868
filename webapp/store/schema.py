"""Bringing a database up to this release's tables."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from webapp.engine.records.errors import Refusal
from webapp.store import backups
from webapp.store.database import Database

MIGRATIONS = str(Path(__file__).with_name("migrations"))


def version_of(connection: Connection) -> str | None:
    """None for a database that Kastone has never used."""
    return MigrationContext.configure(connection).get_current_revision()


def versions() -> list[str]:
    """Those that this release knows, newest first."""
    return [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]


def migrate(database: Database, *, back_up: bool = True) -> None:
    """All in one transaction, so a failure leaves the database as it was."""
    known = versions()
    with database.writing() as connection:
        version = version_of(connection)
        if version == known[0]:
            return
        if version and version not in known:
            raise Refusal(
                f"The database at {database.location} was last used by a newer release of "
                "Kastone. Update Kastone, or restore an older backup into a new folder."
            )
        if database.location.postgres:
            _check_encoding(connection)
        if version and back_up:
            backups.write(connection, backups.name_for(database.location, "before-update"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", MIGRATIONS.replace("%", "%%"))
        command.upgrade(config, "head")


def _check_encoding(connection: Connection) -> None:
    """Any other would work until the first name or note with a letter that it lacks."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar_one()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise Refusal(
            f"That database's encoding is {encoding}. Make one in UTF-8: "
            "createdb --encoding UTF8 --template template0 NAME"
        )
