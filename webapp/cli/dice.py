"""What the commands that roll dice share."""

import re
import secrets
from dataclasses import dataclass

import click

from webapp.engine import records
from webapp.engine.table.dice import Cup, Faces

# So that "-3" is read as a number, and refused as one.
NEGATIVES_TOO = {"ignore_unknown_options": True}

faces_option = click.option("--faces", metavar="4,1,2", help="Real dice, in the order thrown.")


@dataclass(frozen=True)
class _Typed:
    faces: Faces


def number(text: str) -> int | str:
    """Text that is no number goes on as it is, for the engine to refuse in its own words."""
    try:
        return int(text)
    except ValueError:
        return text


def cup_with(faces: str | None) -> Cup:
    if faces is None:
        return Cup(secrets.randbelow)
    typed = [number(face) for face in re.findall(r"[^\s,;]+", faces)]
    return Cup(secrets.randbelow, records.load(_Typed, {"faces": typed}).faces)
