"""Archiving, deleting and restoring games, and the owner's key."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column(
        "games", sa.Column("standing", sa.String(16), nullable=False, server_default="open")
    )
    op.add_column("games", sa.Column("edition", sa.String(16), nullable=False, server_default=""))
    op.create_table(
        "settings",
        sa.Column("name", sa.String(40), primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
