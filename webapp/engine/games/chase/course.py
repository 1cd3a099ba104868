"""The course of a chase, between its exchanges: starting, joining, leaving and ending."""

from collections import defaultdict
from dataclasses import replace

from webapp.engine.games.chase import facts, moves
from webapp.engine.games.chase.choices import MOST_RUNNERS, Side
from webapp.engine.games.chase.endings import settle
from webapp.engine.games.chase.state import State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.moves import Move
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule

MOST_CHASES = 10
_CROWDED = f"There can be at most {MOST_RUNNERS} runners in a chase."


def _start(state: State, move: moves.StartChase, play: Play) -> None:
    everyone = (*move.prey, *move.hunters)
    if not move.prey:
        raise Refusal("A chase needs a prey. Choose who is running away.")
    if not move.hunters:
        raise Refusal("A chase needs a hunter. Choose who gives chase.")
    if len(everyone) > MOST_RUNNERS:
        raise Refusal(_CROWDED)
    if twice := [one for one in everyone if everyone.count(one) > 1]:
        raise Refusal(f"{state.name(twice[0])} can be in a chase only once.")
    if sum(not chase.ending for chase in state.chases.values()) >= MOST_CHASES:
        raise Refusal(f"At most {MOST_CHASES} chases can run at once. End one first.")
    entrants = (_entrant(state, one, "prey" if one in move.prey else "hunter") for one in everyone)
    play.write(facts.Started(tuple(entrants)))
    _split_off(state, everyone, play)


def _join(state: State, move: moves.Join, play: Play) -> None:
    chase, entrant = state.under_way(move.chase), _entrant(state, move.character, move.side)
    if chase.runs(move.character):
        raise Refusal(f"{state.name(move.character)} is in this chase already.")
    if move.character in chase.runners:
        play.forbid(f"{state.name(move.character)} is out of this chase, and would start afresh.")
    elif len(chase.runners) >= MOST_RUNNERS:
        raise Refusal(_CROWDED)
    play.write(facts.Joined(chase.id, entrant), chase.last)
    _split_off(state, (move.character,), play)


def _entrant(state: State, runner: str, side: Side) -> facts.Entrant:
    sheet = state.member(runner).edited.value
    if not sheet.stress:
        raise Refusal(f"{sheet.name} has no Body or Soul, and so no stress to run on.")
    return facts.Entrant(runner, side, sheet.stress)


def _split_off(state: State, runners: tuple[str, ...], play: Play) -> None:
    """Nobody runs in two chases (A21)."""
    leaving = defaultdict(list)
    for runner in runners:
        if chase := state.chase_of(runner):
            play.write(facts.Left(runner, chase.id, split=True), chase.last)
            leaving[chase.id].append(replace(chase.runners[runner], left="split"))
    for key, left in leaving.items():
        settle(state.chases[key], state.chases[key].having(*left), play)


def _intend_to_drop_out(state: State, move: moves.DropOut, _play: Play) -> str:
    state.running_in(move.character)
    return f"{state.name(move.character)} drops out of the chase."


def _drop_out(state: State, move: moves.DropOut, play: Play) -> None:
    chase = state.running_in(move.character)
    play.write(facts.Left(move.character, chase.id), chase.last)
    settle(chase, chase.having(replace(chase.runners[move.character], left="quit")), play)


def _adjust(state: State, move: moves.AdjustStress, play: Play) -> None:
    chase = state.under_way(move.chase)
    runner = chase.runners.get(move.character)
    elsewhere = state.chase_of(move.character) not in (None, chase)
    if runner is None or runner.left or elsewhere:
        raise Refusal(f"{state.name(move.character)} is not in this chase.")
    if not move.by:
        raise Refusal("Say by how much the stress changes, such as 2 or −1.")
    play.write(facts.StressAdjusted(runner.id, chase.id, move.by, move.reason), chase.last)
    settle(chase, chase.having(runner.changed(chase.done, move.by)), play)


def _end(state: State, move: moves.EndChase, play: Play) -> None:
    chase = state.chase(move.chase)
    escaped: tuple[str, ...] = ()
    if move.outcome == "escaped":
        prey = [one for one in chase.pack if one.side == "prey" and one.left != "split"]
        # Where all were caught, the ruling frees those who lasted longest.
        furthest = max((one.trail[-1].exchange for one in prey), default=0)
        last = chase.running("prey") or [one for one in prey if one.trail[-1].exchange == furthest]
        escaped = tuple(one.id for one in last)
    play.write(facts.Ended(chase.id, facts.Ending(move.outcome, escaped, ruled=True)), chase.last)


RULES: dict[type[Move], Rule[State]] = {
    moves.StartChase: Rule(_start),
    moves.Join: Rule(_join),
    moves.DropOut: Rule(_drop_out, intend=_intend_to_drop_out),
    moves.AdjustStress: Rule(_adjust),
    moves.EndChase: Rule(_end),
}
