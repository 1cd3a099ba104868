"""The tables. Only events are kept: all else is worked out from them."""

from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import ForeignKey, MetaData, String, Text, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    # SQLite can alter only constraints that have names.
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        }
    )


db = SQLAlchemy(model_class=Base)


class GameRow(Base):
    __tablename__ = "games"

    id: Mapped[str] = mapped_column(String(16), primary_key=True)
    ruleset: Mapped[str] = mapped_column(String(80))
    # Raised in the transaction that adds events. A sequence could commit out of order, and a
    # reader would then skip a row for good.
    length: Mapped[int]


class EventRow(Base):
    __tablename__ = "events"
    __table_args__ = (UniqueConstraint("game", "id"),)

    game: Mapped[str] = mapped_column(ForeignKey("games.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    id: Mapped[str] = mapped_column(String(32))
    line: Mapped[str] = mapped_column(Text)


class KeyRow(Base):
    """Which game a key opens, so that a request needs to name nothing else."""

    __tablename__ = "keys"

    id: Mapped[str] = mapped_column(String(16), primary_key=True)
    game: Mapped[str] = mapped_column(ForeignKey("games.id"))
