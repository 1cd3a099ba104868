"""Part Two of a turn: running, and anything else that takes time and no roll (rules 44 to 46).

`Sheet.run` says how far.
"""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.pool.actions.costs import Price, action, change_fighter, fighter_of, pay
from webapp.engine.games.pool.state import Effects, Rules, State
from webapp.engine.games.pool.wording import aloud
from webapp.engine.log.event import Event
from webapp.engine.records.kinds import Label, Remark, Whole
from webapp.engine.table.moves import CharacterFact, CharacterMove
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule

Yards = Annotated[int, Whole("A distance in yards", 1, 1_000)]


@dataclass(frozen=True)
class Run(CharacterMove):
    type = "run"
    yards: Yards
    attacking: bool = False


@dataclass(frozen=True)
class UseAction(CharacterMove):
    type = "use_action"
    deed: Label = ""


@dataclass(frozen=True)
class Acted(CharacterFact):
    """Something done with no roll."""

    type = "pool.acted"
    deed: Remark
    price: Price
    yards: Annotated[int, Whole("A distance", 0, 1_000)] = 0  # Covered as part of an attack.
    ran: Annotated[int, Whole("A distance", 0, 1_000)] = 0  # Covered in one part of a split.


def _run(state: State, move: Run, play: Play) -> None:
    who, fighter = fighter_of(state, move.character)
    cost = action(state, who)
    # The parts of a split are still one Action, with one Action's yards between them.
    split = cost.price == "split" or (move.attacking and fighter.ran and not fighter.actions)
    covered = fighter.ran + fighter.yards if split else 0
    if (covered or not move.attacking) and covered + move.yards > who.sheet.run:
        so_far = f", and has run {covered}" if covered else ""
        play.forbid(f"Yards: {who.name} can run {who.sheet.run} yards in one Action{so_far}.")
    if not move.attacking:
        ran = move.yards if split else 0
        play.write(Acted(who.id, f"runs {move.yards} yards", cost.paid(play), ran=ran))
        return
    if fighter.yards + move.yards > (most := who.sheet.run_attacking):
        play.forbid(f"Yards: {who.name} can move {most} yards in all while attacking.")
    if not fighter.attacked or state.order.current != who.id:
        action(state, who, attack=True).paid(play)  # The attack must still be possible.
    play.write(Acted(who.id, f"moves {move.yards} yards to attack", "nothing", move.yards))


def _use_action(state: State, move: UseAction, play: Play) -> None:
    who, _ = fighter_of(state, move.character)
    deed = f"acts: {move.deed}" if move.deed.strip() else "uses an Action"
    play.write(Acted(who.id, deed, action(state, who).paid(play)))


def _acted(state: State, fact: Acted, _event: Event) -> None:
    pay(state, fact.character, fact.price, secret=fact.secret)
    change_fighter(
        state,
        fact.character,
        fact.secret,
        lambda f: replace(f, yards=f.yards + fact.yards, ran=f.ran + fact.ran),
    )


RULES: Rules = {
    Run: Rule(_run, own=True),
    UseAction: Rule(_use_action, own=True),
}

EFFECTS: Effects = {
    Acted: Effect(_acted, lambda state, fact: [aloud(state, fact, fact.deed)], own=True),
}
