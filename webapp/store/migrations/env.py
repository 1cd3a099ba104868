"""Alembic's entry point. It runs inside the Flask application's context."""

from alembic import context

from webapp.store.models import Base, db

with db.engine.execution_options(writing=True).begin() as connection:
    context.configure(connection=connection, target_metadata=Base.metadata, render_as_batch=True)
    context.run_migrations()
