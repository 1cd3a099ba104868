"""What a character must have (I and II). A broken rule is a warning, never a refusal."""

from collections.abc import Iterable, Iterator

from webapp.engine.games.lives.lore import NEUTRAL, folded
from webapp.engine.games.lives.settings import Settings
from webapp.engine.games.lives.sheet import Sheet

USUAL_KA = range(10, 19)
PER_LIFE = 2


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
