"""What is kept between chases: the runners and the settings."""

from dataclasses import replace

from webapp.engine.games.chase import facts, moves, roller
from webapp.engine.games.chase.endings import settle
from webapp.engine.games.chase.sheet import Sheet, tidied
from webapp.engine.games.chase.state import State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.cast import check_room, edit_of, extras
from webapp.engine.table.moves import Move
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule

MOST_SAVED = 1_000


def _edit_settings(state: State, move: moves.EditSettings, play: Play) -> None:
    changes = {"roller": "own", **move.changes} if "dice" in move.changes else move.changes
    settings = replace(state.settings, **changes)
    roller.read(settings.dice)
    if edit := edit_of(state.edited_settings, settings, changes):
        play.write(facts.SettingsEdited(*edit))


def _create(state: State, move: moves.CreateRunner, play: Play) -> None:
    check_room(len(state.roster) + 1, MOST_SAVED, "runners")
    sheet = tidied(move.sheet)
    _check_name(state, sheet, play)
    seat = play.turn.invite(sheet.name, "player") if move.invite else None
    play.write(facts.RunnerCreated(sheet, seat))


def _add_extras(state: State, move: moves.AddExtras, play: Play) -> None:
    check_room(len(state.roster) + move.count, MOST_SAVED, "runners")
    for extra in extras(tidied(move.sheet), move.count, _names(state)):
        play.write(facts.RunnerCreated(extra))


def _edit(state: State, move: moves.EditRunner, play: Play) -> None:
    edited = state.member(move.character).edited
    sheet = tidied(replace(edited.value, **move.changes))
    if sheet.name.casefold() != edited.value.name.casefold():
        _check_name(state, sheet, play)
    if edit := edit_of(edited, sheet, move.changes):
        play.write(facts.RunnerEdited(move.character, *edit), move.character)
    chase = state.chase_of(move.character)
    if chase and (by := sheet.stress - edited.value.stress):
        runner = chase.runners[move.character]
        play.write(
            facts.StressAdjusted(runner.id, chase.id, by, "a changed sheet", True), chase.last
        )
        settle(chase, chase.having(runner.changed(chase.done, by)), play)


def _invite(state: State, move: moves.InviteRunner, play: Play) -> None:
    name = state.name(move.character)
    if state.member(move.character).seat:
        raise Refusal(f"{name} has an invitation already.")
    play.write(facts.RunnerSeated(move.character, play.turn.invite(name, "player")), move.character)


def _retire(state: State, move: moves.RetireRunner, play: Play) -> None:
    state.member(move.character)
    if state.chase_of(move.character):
        raise Refusal(f"{state.name(move.character)} is still running. Drop them out first.")
    play.write(facts.RunnerRetired(move.character), move.character)


def _names(state: State) -> set[str]:
    return {state.name(runner).casefold() for runner in state.roster}


def _check_name(state: State, sheet: Sheet, play: Play) -> None:
    if sheet.name.casefold() in _names(state):
        play.forbid(f"There is a runner called {sheet.name} already.")


RULES: dict[type[Move], Rule[State]] = {
    moves.EditSettings: Rule(_edit_settings),
    moves.CreateRunner: Rule(_create),
    moves.AddExtras: Rule(_add_extras),
    moves.EditRunner: Rule(_edit),
    moves.InviteRunner: Rule(_invite),
    moves.RetireRunner: Rule(_retire),
}
