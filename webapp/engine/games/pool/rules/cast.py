"""A GM's moves for the settings and the sheets (rules 1 to 8, 18, 25 and 28)."""

from dataclasses import replace

from webapp.engine.games.pool import facts, lore
from webapp.engine.games.pool.moves.cast import (
    AddExtras,
    CreateCharacter,
    EditSettings,
    EditSheet,
    SetPlayer,
    SetVitals,
)
from webapp.engine.games.pool.rules.rolling import Rules
from webapp.engine.games.pool.settings import Settings
from webapp.engine.games.pool.sheet import (
    Levels,
    Sheet,
    Skill,
    Talents,
    Vitals,
    cautions,
    check_distinct,
    check_not_skills,
    faults,
    tidied,
)
from webapp.engine.games.pool.state import State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.cast import Retire, check_room, edit_of, extras
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule


def _edit_settings(state: State, move: EditSettings, play: Play) -> None:
    settings = replace(state.settings, **move.changes)
    for listed in (settings.weapons, settings.powers):
        check_distinct([one.name for one in listed])
    rated = [*(one.name for one in settings.domains), *settings.arts]
    check_not_skills(rated)
    check_distinct(rated)
    _check_still_listed(state, settings, play)
    if edit := edit_of(state.edited_settings, settings, move.changes):
        play.write(facts.SettingsEdited(*edit))


def _check_still_listed(state: State, settings: Settings, play: Play) -> None:
    """A sheet holds its weapons and powers by name."""
    listed = {one.name for one in settings.weapons} | {one.name for one in settings.powers}
    for who in state.characters.values():
        held = [one.name for one in state.weapons_of(who)] + [o.name for o in state.powers_of(who)]
        if lost := [name for name in held if name not in listed]:
            play.forbid(f"{who.name} has {lost[0]}, and would lose it if that name left the lists.")
            return


def _check(state: State, sheet: Sheet, play: Play, before: Sheet | None = None) -> None:
    """What was overruled or warned of before is not raised again."""
    old = {*faults(before), *cautions(before), *before.weapons, *before.powers} if before else set()
    listed = {one.name for one in state.settings.weapons} | {o.name for o in state.settings.powers}
    for name in (*sheet.weapons, *sheet.powers):
        if name not in listed and name not in old:
            raise Refusal(f"“{name}” is not in this game’s lists. Add it there first.")
    if broken := [fault for fault in faults(sheet) if fault not in old]:
        play.forbid(" ".join(broken)[:500])
    for caution in cautions(sheet):
        if caution not in old:
            play.warn(caution)


def _create(state: State, move: CreateCharacter, play: Play) -> None:
    sheet = tidied(move.sheet)
    check_room(len(state.characters) + 1)
    _check(state, sheet, play)
    seat = None if move.npc else play.turn.invite(sheet.name, "player")
    levels = sheet.resources
    vitals = Vitals(levels.soul, levels.arcanum, levels.divinity, levels.primal, levels.health)
    play.write(facts.Created(sheet, vitals, move.npc, seat))


def _add_extras(state: State, move: AddExtras, play: Play) -> None:
    """They start with no Soul points, so their rolls never wait on a reroll."""
    sheet = Sheet(
        name=move.name.strip()[:70] or "Foe",
        talents=Talents(*[move.talent] * len(lore.TALENTS)),
        resources=Levels(soul=move.talent, health=move.health),
        skills=tuple(Skill(name, move.skill) for name in lore.SKILLS),
        weapons=(move.weapon,) if move.weapon else (),
    )
    check_room(len(state.characters) + move.count)
    _check(state, sheet, play)
    for extra in extras(sheet, move.count, (one.name for one in state.characters.values())):
        play.write(facts.Created(extra, Vitals(health=move.health), True, None))


def _edit_sheet(state: State, move: EditSheet, play: Play) -> None:
    who = state.character(move.character)
    sheet = tidied(replace(who.sheet, **move.changes))
    _check(state, sheet, play, who.sheet)
    if edit := edit_of(who.edited, sheet, move.changes):
        play.write(facts.SheetEdited(who.id, *edit, spares_bought=True))
    for name in lore.RESOURCES:  # A full Resource stays full, and no other gains a point.
        more = sheet.level("resource", name) - who.most(name)
        if more > 0 and who.is_full(name) and not who.dead:
            play.write(facts.Changed(who.id, name, more, "a higher level", who.seen(name)))


def _set_vitals(state: State, move: SetVitals, play: Play) -> None:
    who = state.character(move.character)
    for name in lore.RESOURCES:
        if move.changes.get(name, 0) > who.most(name):
            raise Refusal(
                f"{who.name}’s {name.title()} is level {who.most(name)}. Raise that first."
            )
    if changes := who.tracked.differing(move.changes):
        play.write(facts.VitalsSet(who.id, changes, who.tracked.seen(changes)))
        if changes.get("health") == 0:
            play.write(facts.Died(who.id))


def _set_player(state: State, move: SetPlayer, play: Play) -> None:
    play.write(facts.PlayerSet(state.character(move.character).id, move.seat))


def _retire(state: State, move: Retire, play: Play) -> None:
    play.write(facts.Retired(state.character(move.character).id))


RULES: Rules = {
    EditSettings: Rule(_edit_settings),
    CreateCharacter: Rule(_create),
    AddExtras: Rule(_add_extras),
    EditSheet: Rule(_edit_sheet),
    SetVitals: Rule(_set_vitals),
    SetPlayer: Rule(_set_player),
    Retire: Rule(_retire),
}
