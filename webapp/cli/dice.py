"""What the commands that roll dice share."""

import re
import secrets

import click

from webapp.engine.records.errors import Refusal
from webapp.engine.table.dice import Cup

# So that "-3" is read as a number, and refused as one.
NEGATIVES_TOO = {"ignore_unknown_options": True}

faces_option = click.option("--faces", metavar="4,1,2", help="Real dice, in the order thrown.")


def number(text: str) -> int | str:
    """Text that is no number goes on as it is, for the engine to refuse in its own words."""
    try:
        return int(text)
    except ValueError:
        return text


def cup_with(faces: str | None) -> Cup:
    if faces is None:
        return Cup(secrets.randbelow)
    return Cup(secrets.randbelow, [_face(text) for text in re.findall(r"[^\s,;]+", faces)])


def _face(text: str) -> int:
    """Any whole number: the die that it is for knows its own range."""
    if isinstance(face := number(text), str):
        raise Refusal(f"A face must be a whole number, and “{text[:20]}” in --faces is not one.")
    return face
