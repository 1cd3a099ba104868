"""A character's sheet, and the creation rules. A broken rule is a warning, never a refusal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated

from webapp.engine.games.lives.lore import NEUTRAL, Arcanum, folded
from webapp.engine.games.lives.settings import MOST_STONES, Neutrals, Settings
from webapp.engine.records.kinds import Label, Many, Name, Prose, Whole

Ka = Annotated[int, Whole("Ka", 1, MOST_STONES)]
USUAL_KA = range(10, 19)
PER_LIFE = 2
MOST_LIVES = MOST_SECRETS = 20
MOST_LOOKALIKES = 3  # That one sheet is warned of, for its colour and for its name.


@dataclass(frozen=True)
class Spell:
    name: Name
    discipline: Label = ""
    element: Label = ""
    stones: Neutrals | None = None  # The usual difficulty, if the GM has chosen one.


@dataclass(frozen=True)
class Life:
    era: Label = ""
    skills: Annotated[tuple[Name, ...], Many("skills in a life", 20)] = ()
    spells: Annotated[tuple[Spell, ...], Many("spells in a life", 20)] = ()


@dataclass(frozen=True)
class Sheet:
    """All of it goes to the character's own phone. What only GMs may know is in the `Dossier`."""

    name: Name  # The public face: for an NPC, the cover name.
    ka: Ka
    element: Label = ""
    metamorphosis: Label = ""
    tribe: Arcanum | None = None
    lives: Annotated[tuple[Life, ...], Many("past lives", MOST_LIVES)] = ()
    stasis: Label = ""
    colour: Label = ""
    secrets: Annotated[tuple[Prose, ...], Many("secrets", MOST_SECRETS)] = ()
    goals: Annotated[tuple[Prose, ...], Many("goals", MOST_SECRETS)] = ()
    human: bool = False  # To a human, Orichalka is an ordinary knife.

    @property
    def skills(self) -> tuple[str, ...]:
        """Each skill once, however many lives taught it."""
        learnt = {folded(skill): skill for life in self.lives for skill in life.skills}
        return tuple(learnt.values())

    @property
    def spells(self) -> tuple[Spell, ...]:
        return tuple(spell for life in self.lives for spell in life.spells)


class Lookalikes:
    """Sheets by colour and by name, so that checking a large cast does not compare every pair."""

    def __init__(self, sheets: Iterable[Sheet]) -> None:
        self._alike: dict[tuple[str, str], list[Sheet]] = defaultdict(list)
        for sheet in sheets:
            self.add(sheet)

    def add(self, sheet: Sheet) -> None:
        for trait in self._traits(sheet):
            self._alike[trait].append(sheet)

    def of(self, sheet: Sheet, but: Sheet | None = None) -> list[Sheet]:
        """A few others with its colour or its name. `but` is the same character's stored sheet."""
        found: list[Sheet] = []
        for trait in self._traits(sheet):
            others = [one for one in self._alike[trait][: MOST_LOOKALIKES + 1] if one is not but]
            found += [one for one in others[:MOST_LOOKALIKES] if one not in found]
        return found

    @staticmethod
    def _traits(sheet: Sheet) -> tuple[tuple[str, str], ...]:
        return ("colour", folded(sheet.colour)), ("name", folded(sheet.name))


def creation_warnings(
    sheet: Sheet, settings: Settings, others: Iterable[Sheet], *, npc: bool
) -> tuple[str, ...]:
    """The creation rules that a sheet breaks. An NPC needs only to be told from the others."""
    warnings = list(_likeness(sheet, others))
    if not npc:
        warnings += [*_nature(sheet, settings), *_lives(sheet), *_spells(sheet)]
    return tuple(warnings)


def _likeness(sheet: Sheet, others: Iterable[Sheet]) -> Iterator[str]:
    colour = folded(sheet.colour)
    if not colour:
        yield "No stone colour is chosen."
    elif colour == folded(NEUTRAL.name):
        yield f"{NEUTRAL.name} stones are kept for magic draws."
    for other in others:
        if colour and folded(other.colour) == colour:
            yield f"{other.name} already has {sheet.colour} stones. Each colour should be unique."
        if folded(other.name) == folded(sheet.name):
            yield f"Another character is called {other.name}. Players' reports may mix them up."


def _nature(sheet: Sheet, settings: Settings) -> Iterator[str]:
    if sheet.ka not in USUAL_KA:
        yield f"Ka {sheet.ka} is outside the usual {USUAL_KA[0]} to {USUAL_KA[-1]}."
    element = settings.element(sheet.element)
    if element is None:
        yield "No element of this game is chosen."
    if not sheet.metamorphosis:
        yield "No metamorphosis is chosen."
    elif element and folded(sheet.metamorphosis) not in map(folded, element.metamorphoses):
        yield f"{sheet.metamorphosis} is not a metamorphosis of {element.name}."
    if sheet.tribe is None:
        yield "No tribe is chosen."
    elif sheet.tribe in settings.closed_tribes:
        names = {tribe.number: f" ({tribe.name})" for tribe in settings.tribes}
        yield f"Tribe {sheet.tribe}{names.get(sheet.tribe, '')} is closed to players."


def _lives(sheet: Sheet) -> Iterator[str]:
    if not sheet.lives:
        yield "There is no past life, so no skill or spell."
    for number, life in enumerate(sheet.lives, start=1):
        for what, count in (("skills", len(life.skills)), ("spells", len(life.spells))):
            if count != PER_LIFE:
                era = life.era or f"Past life {number}"
                yield f"{era} should give {PER_LIFE} {what}, and gives {count}."


def _spells(sheet: Sheet) -> Iterator[str]:
    disciplines = {folded(s.discipline): s.discipline for s in sheet.spells if s.discipline}
    if len(disciplines) > 1:
        yield f"Spells should share one discipline, not {' and '.join(disciplines.values())}."
    for spell in sheet.spells:
        if spell.element and folded(spell.element) != folded(sheet.element):
            yield f"{spell.name} is a spell of {spell.element}, not of the character's own element."
