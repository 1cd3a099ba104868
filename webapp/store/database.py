"""Opening the database: SQLite's settings, and the migrations."""

from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from flask import Flask
from flask_migrate import Migrate, upgrade
from sqlalchemy import URL, Connection, event

from webapp.store.models import db

MIGRATIONS = str(Path(__file__).with_name("migrations"))


def open_database(app: Flask, folder: Path) -> None:
    # The log holds every seat's key, so the folder is its owner's alone.
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    path = folder.resolve() / "kastone.sqlite"
    path.touch(mode=0o600)
    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(path))
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"hide_parameters": True}
    db.init_app(app)
    Migrate(app, db, directory=MIGRATIONS)
    with app.app_context():
        event.listen(db.engine, "connect", _configure)
        event.listen(db.engine, "begin", _begin)
        upgrade()


def _configure(connection: SqliteConnection, _record: object) -> None:
    connection.isolation_level = None  # Left to itself, the driver begins nothing for a SELECT.
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")  # What was acknowledged survives a power cut.
    connection.execute("PRAGMA foreign_keys = ON")


def _begin(connection: Connection) -> None:
    # A reader that turns writer fails at once if anyone wrote meanwhile, so writers lock first.
    writing = connection.get_execution_options().get("writing")
    connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
