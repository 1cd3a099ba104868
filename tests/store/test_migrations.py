from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.support.home import Home
from webapp.store.models import Base, db


def test_the_migrations_build_exactly_the_models(tmp_path):
    home = Home(tmp_path)
    with home.app.app_context(), db.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    home.close()
