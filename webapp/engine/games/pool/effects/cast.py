"""Settings, sheets and points."""

from dataclasses import replace

from webapp.engine.games.pool import facts, lore
from webapp.engine.games.pool.effects import fight
from webapp.engine.games.pool.effects.common import (
    Effects,
    aside,
    change_points,
    in_sight,
    subject,
    update,
)
from webapp.engine.games.pool.effects.experience import with_level
from webapp.engine.games.pool.state import Character, State
from webapp.engine.log.event import Event
from webapp.engine.records.edits import Edited
from webapp.engine.table.cast import note_crossed, overridden, settings_effect
from webapp.engine.table.journal import EVERYONE, JournalLine
from webapp.engine.table.rules import Effect


def _create(state: State, fact: facts.Created, event: Event) -> None:
    sheet, vitals = Edited(fact.sheet), Edited(fact.vitals)
    state.characters[event.id] = Character(event.id, fact.npc, fact.seat, sheet, vitals)


def _edit_sheet(state: State, fact: facts.SheetEdited, event: Event) -> None:
    held = subject(state, fact.character)
    edited, unseen = held.edited.override(event.id, fact.changes, fact.replaces)
    crossed = []
    # The edit holds whole lists, but may have left a bought level's entry alone.
    for one in unseen:
        bought = held.bought.get(one.change) if fact.spares_bought else None
        if bought and edited.value.level(bought.trait, bought.name) == bought.level - 1:
            edited = with_level(edited, one.change, bought)
        else:
            crossed.append(one)
    lowered = {
        name: max(held.most(name), held.lowered_from.get(name, 0))
        for name in lore.RESOURCES
        if edited.value.level("resource", name) < held.most(name)
    }
    update(state, held.id, edited=edited, lowered_from=held.lowered_from | lowered)
    note_crossed(state, crossed, held.name)


def _change(state: State, fact: facts.Changed, event: Event) -> None:
    for roll in state.rolls.values():
        if roll.check.purpose == "defence" and (roll.last,) == event.because[:1]:  # Its reroll.
            if state.is_too_late(roll.check):
                return
            update(state, fact.character, rerolled_against=roll.check.about)
    change_points(state, fact.character, fact.what, fact.by, fact.seen, event)


def _set_vitals(state: State, fact: facts.VitalsSet, event: Event) -> None:
    held = subject(state, fact.character)
    update(state, held.id, tracked=overridden(state, held.tracked, fact, event.id, held.name))


def _skip_sheet(state: State, fact: facts.SheetEdited, event: Event) -> None:
    if held := state.characters.get(fact.character):
        update(state, held.id, edited=held.edited.skip(event.id, fact.replaces))


def _skip_vitals(state: State, fact: facts.VitalsSet, event: Event) -> None:
    if held := state.characters.get(fact.character):
        update(state, held.id, tracked=held.tracked.skip(event.id, fact.replaces))


def _retire(state: State, fact: facts.Retired, _event: Event) -> None:
    gone = subject(state, fact.character).id
    # No longer one of the party, nor anyone's target.
    state.faces[gone] = replace(state.face(gone), npc=True, dead=True)
    del state.characters[gone]
    state.rolls = {key: roll for key, roll in state.rolls.items() if roll.character != gone}
    state.blows = {key: blow for key, blow in state.blows.items() if blow.target != gone}
    fight.leave(state, gone)


def _tell_created(_state: State, fact: facts.Created) -> list[JournalLine]:
    if fact.npc:
        return [JournalLine(f"{fact.sheet.name} is ready.")]
    return [JournalLine(f"{fact.sheet.name} joins the party.", EVERYONE)]


def change_in_words(what: str, by: int, reason: str) -> str:
    noun = f"dose{'s' * (abs(by) != 1)} of herbs" if what == "herbs" else what.title()
    verb = "gains" if by >= 0 else "loses" if what == "health" else "spends"
    return f"{verb} {abs(by)} {noun}" + (f" ({reason})" if reason else "")


def _tell_changed(state: State, fact: facts.Changed) -> list[JournalLine]:
    return [aside(state, fact, change_in_words(fact.what, fact.by, fact.reason))]


def _tell_vitals(state: State, fact: facts.VitalsSet) -> list[JournalLine]:
    words = (
        f"{'' if value else 'not '}{name}" if isinstance(value, bool) else f"{name.title()} {value}"
        for name, value in fact.changes.items()
    )
    return [aside(state, fact, f"is now: {', '.join(words)}")]


def _tell_died(state: State, fact: facts.Died) -> list[JournalLine]:
    """An earlier wound may have been undone since, so that this one no longer kills."""
    dead = state.face(fact.character).dead
    return [in_sight(state, fact, "dies" if dead else "was given up for dead, but lives")]


def _listed(changes: dict[str, object]) -> str:
    return ", ".join(changes).replace("_", " ")


EFFECTS: Effects = {
    facts.SettingsEdited: settings_effect(
        "the settings", lambda _, fact: [JournalLine(f"Settings changed: {_listed(fact.changes)}.")]
    ),
    facts.Created: Effect(_create, _tell_created),
    facts.SheetEdited: Effect(
        _edit_sheet,
        lambda state, fact: [aside(state, fact, f"has a changed sheet: {_listed(fact.changes)}")],
        skip=_skip_sheet,
    ),
    facts.PlayerSet: Effect(
        lambda state, fact, _: update(state, fact.character, seat=fact.seat),
        lambda state, fact: [aside(state, fact, "changes hands")],
    ),
    facts.Retired: Effect(_retire, lambda state, fact: [aside(state, fact, "leaves the game")]),
    facts.VitalsSet: Effect(_set_vitals, _tell_vitals, skip=_skip_vitals),
    facts.Changed: Effect(_change, _tell_changed, own=True),
    facts.Died: Effect(lambda *_: None, _tell_died),
}
