"""The owner's key, and the address at which the server was last started."""

import hmac
import secrets
from typing import Literal

from sqlalchemy import Connection, delete, insert, select

from webapp.store.database import Database
from webapp.store.models import SettingRow

Name = Literal["owner", "address"]


def setting(database: Database, name: Name) -> str | None:
    with database.reading() as connection:
        return _get(connection, name)


def change(database: Database, name: Name, value: str) -> None:
    with database.writing() as connection:
        _put(connection, name, value)


def first_owner_key(database: Database) -> str | None:
    """Make the owner's key, unless there is one."""
    with database.writing() as connection:
        if _get(connection, "owner"):
            return None
        _put(connection, "owner", secret := secrets.token_hex(16))
    return secret


def replace_owner_key(database: Database) -> str:
    change(database, "owner", secret := secrets.token_hex(16))
    return secret


def is_owner(database: Database, secret: str) -> bool:
    owner = setting(database, "owner")
    return owner is not None and hmac.compare_digest(owner, secret)


def _get(connection: Connection, name: Name) -> str | None:
    return connection.scalar(select(SettingRow.value).where(SettingRow.name == name))


def _put(connection: Connection, name: Name, value: str) -> None:
    connection.execute(delete(SettingRow).where(SettingRow.name == name))
    connection.execute(insert(SettingRow).values(name=name, value=value))
