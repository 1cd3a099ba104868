"""Where a server keeps things."""

from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from webapp.engine.records.errors import Refusal


@dataclass(frozen=True)
class Location:
    """A folder for backups and certificates. It holds the database too, unless that is named."""

    folder: Path
    postgres: str | None = field(default=None, repr=False)

    def __str__(self) -> str:
        if self.postgres:
            return str(self.url.set(drivername="postgresql", query={}))  # With no password.
        return str(self.folder)

    @property
    def sqlite(self) -> Path:
        return self.folder.resolve() / "kastone.sqlite"

    @property
    def backups(self) -> Path:
        return self.folder / "backups"

    @property
    def certificates(self) -> Path:
        return self.folder / "certificates"

    @property
    def is_new(self) -> bool:
        """No server has kept games here."""
        return not (self.postgres or self.sqlite.exists())

    @property
    def url(self) -> URL:
        if not self.postgres:
            return URL.create("sqlite", database=str(self.sqlite))
        try:
            url = make_url(self.postgres)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
            raise Refusal("A database is named like this: postgresql://user:password@host/name")
        if "@" in f"{url.host}{url.database}":  # Errors would print the rest of the password.
            raise Refusal("In a database's password, write @ as %40.")
        if find_spec("psycopg") is None:
            raise Refusal('PostgreSQL needs its driver: pip install "psycopg[binary]"')
        return url.set(drivername="postgresql+psycopg")
