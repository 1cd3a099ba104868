"""Alembic's entry point."""

from contextlib import nullcontext

from alembic import context

from webapp.store.models import Base, db

# The server hands in a connection that holds the lock. `flask db` does not.
given = context.config.attributes.get("connection")
with nullcontext(given) if given else db.engine.begin() as connection:
    context.configure(connection=connection, target_metadata=Base.metadata, render_as_batch=True)
    context.run_migrations()
