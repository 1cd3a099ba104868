from contextlib import closing

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import text

from tests.support.table import Table
from webapp.engine.log.keys import key_id
from webapp.engine.records.errors import Refusal
from webapp.store import backups, schema
from webapp.store.database import Database
from webapp.store.models import Base
from webapp.store.restore import put_back


def test_the_migrations_build_exactly_the_models(home):
    with home.database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    assert backups.listed(home.location) == []


def test_older_tables_are_backed_up_and_then_migrated(locate, start_home):
    gm = Table().gm
    (first,) = gm.game.log.events
    row = {"game": gm.game.id, "id": first.id, "line": first.line, "key": key_id(gm.secret)}
    with closing(Database(locate("home"))) as database, database.writing() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", schema.MIGRATIONS)
        command.upgrade(config, "1")
        connection.execute(text("INSERT INTO games VALUES (:game, 'lives', 1)"), row)
        connection.execute(text("INSERT INTO events VALUES (:game, 0, :id, :line)"), row)
        connection.execute(text("INSERT INTO keys VALUES (:key, :game)"), row)

    assert start_home().lines(gm.secret) == gm.lines

    (backup,) = backups.listed(locate("home"), "before-update")
    put_back(locate("elsewhere"), backup)
    assert start_home("elsewhere").lines(gm.secret) == gm.lines


def test_a_newer_releases_database_is_refused_untouched(home):
    with home.database.writing() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '99'"))
    with pytest.raises(Refusal, match="newer release"):
        schema.migrate(home.database)
    with home.database.reading() as connection:
        assert schema.version_of(connection) == "99"
