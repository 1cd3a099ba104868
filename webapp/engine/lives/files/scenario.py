"""A scenario: all that a GM writes, with no keys and nothing of what happened in play."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from webapp.engine.kinds import Label, Many, Name, Prose
from webapp.engine.lives.gm_facts import Thing
from webapp.engine.lives.mystery.pieces import Beat, Clue, Place
from webapp.engine.lives.sheet import Sheet


@dataclass(frozen=True)
class Role:
    sheet: Sheet
    npc: bool = False
    notes: Prose = ""
    equipment: Annotated[tuple[Thing, ...], Many("items", 100)] = ()


@dataclass(frozen=True)
class Prop:
    """An item that starts with nobody."""

    name: Name
    text: Prose = ""
    nature: Prose = ""
    where: Label = ""


@dataclass(frozen=True)
class Scenario:
    """A roster is a scenario that has only a cast."""

    name: str = ""
    settings: dict[str, Any] = field(default_factory=dict)
    plot: dict[str, Any] = field(default_factory=dict)
    places: tuple[Place, ...] = ()
    clues: tuple[Clue, ...] = ()
    beats: tuple[Beat, ...] = ()
    items: tuple[Prop, ...] = ()
    cast: tuple[Role, ...] = ()
