"""Initiative, turns, declarations and movement (rules 34 to 39 and 44 to 46)."""

from webapp.engine.games.pool import facts, lore
from webapp.engine.games.pool.moves.fight import (
    Declare,
    LeaveFight,
    RollAllInitiative,
    RollInitiative,
    Run,
    StartFight,
    UseAction,
)
from webapp.engine.games.pool.rules import actions
from webapp.engine.games.pool.rules.plans import Plan, dice_for, plan
from webapp.engine.games.pool.rules.rolling import Rules, roll, rolling
from webapp.engine.games.pool.settings import FISTS
from webapp.engine.games.pool.state import Character, Fighter, State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.order import EndFight, NextTurn, Reorder, check_fight_room
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule
from webapp.engine.table.totals import Part


def _fighter(state: State, character: str) -> tuple[Character, Fighter]:
    who = state.character(character)
    if character not in state.fighters:
        raise Refusal(f"{who.name} is not in a fight.")
    return who, state.fighters[character]


def _start(state: State, move: StartFight, play: Play) -> None:
    named = dict.fromkeys(state.character(one).id for one in move.characters)
    joining = tuple(one for one in named if one not in state.fighters)
    if not joining:
        raise Refusal("Choose who joins the fight.")
    check_fight_room(len(joining) + len(state.fighters))
    if dead := [one.name for one in map(state.face, joining) if one.dead]:
        play.forbid(f"{dead[0]} is dead.")
    play.write(facts.FightJoined(joining), *_in_fight(state))


def _plan_initiative(state: State, move: RollInitiative) -> Plan:
    who, fighter = _fighter(state, move.character)
    again = f"{who.name} has rolled initiative, which is rolled once a fight."
    return plan(
        state,
        who,
        "initiative",
        "rolls initiative",
        dice_for(who, "awareness", "Alert"),
        Part("Initiative", lore.INITIATIVE_DIFFICULTY),
        objections=[again if fighter.initiative is not None or fighter.initiative_secret else None],
        because=_in_fight(state),
    )


def _in_fight(state: State) -> tuple[str, ...]:
    return (state.fight,) if state.fight else ()


def _yet_to_roll(state: State) -> list[Character]:
    waiting = (
        state.characters[key] for key, one in state.fighters.items() if one.initiative is None
    )
    return [who for who in waiting if not who.barred]


def _roll_all(state: State, move: RollAllInitiative, play: Play) -> None:
    if not (waiting := _yet_to_roll(state)):
        raise Refusal("Everyone who can roll initiative has done so.")
    for who in waiting:
        each = RollInitiative(who.id, secret=move.secret)
        roll(state, _plan_initiative(state, each), each, play)


def _reorder(state: State, move: Reorder, play: Play) -> None:
    who, fighter = _fighter(state, move.character)
    lineup = state.order.lineup
    place = min(move.place, len(lineup) - 1)
    first, last = sorted((lineup.index(who.id), place))
    if any(state.fighters[one].rank[0] != fighter.rank[0] for one in lineup[first : last + 1]):
        play.forbid(f"Only ties are reordered, and {who.name} is not tied with those passed.")
    play.write(facts.Reordered(who.id, place), *_in_fight(state))


def _next_turn(state: State, _move: NextTurn, play: Play) -> None:
    if not state.fighters:
        raise Refusal("There is no fight.")
    if state.order.current is None and (waiting := _yet_to_roll(state)):
        play.forbid(f"{waiting[0].name} has not rolled initiative.")
    if blow := next(iter(state.blows.values()), None):
        play.forbid(f"The blow at {state.face(blow.target).name} is not settled yet.")
    if any(one.check.purpose == "attack" for one in state.rolls.values()):
        play.forbid("An attack roll has not been kept yet.")
    order = state.order.advanced(frozenset(one for one in state.fighters if state.face(one).dead))
    who, fighter = _fighter(state, order.current or "")
    play.write(facts.TurnBegan(who.id, order.round, fighter.owes_action), *_in_fight(state))


def _leave(state: State, move: LeaveFight, play: Play) -> None:
    play.write(facts.FightLeft(_fighter(state, move.character)[0].id), *_in_fight(state))


def _end(state: State, _move: EndFight, play: Play) -> None:
    if not state.fighters:
        raise Refusal("There is no fight.")
    play.write(facts.FightEnded(), *_in_fight(state))


def _declare(state: State, move: Declare, play: Play) -> None:
    who, fighter = _fighter(state, move.character)
    if not (move.extra_actions or move.splits):
        raise Refusal("Declare an extra Action or a split.")
    if late := actions.too_late_to_declare(state, who):
        play.forbid(late)
    if move.splits and not (fighter.actions or fighter.split_rolls or move.extra_actions):
        play.forbid(f"{who.name} has no Action to split.")
    base = move.difficulty or min(one.difficulty for one in (FISTS, *state.weapons_of(who)))
    if base + move.splits > lore.HARDEST:
        play.forbid(
            f"Splits: {move.splits} would take {'a roll' if move.difficulty else 'an attack'} from "
            f"difficulty {base} to {base + move.splits}, and the hardest is {lore.HARDEST}."
        )
    play.write(facts.Declared(who.id, move.extra_actions, move.splits), *_in_fight(state))


def _run(state: State, move: Run, play: Play) -> None:
    who, fighter = _fighter(state, move.character)
    cost = actions.action(state, who)
    # The parts of a split are still one Action, with one Action's yards between them.
    split = cost.price == "split" or (move.attacking and fighter.ran and not fighter.actions)
    covered = fighter.ran + fighter.yards if split else 0
    if (covered or not move.attacking) and covered + move.yards > who.sheet.run:
        so_far = f", and has run {covered}" if covered else ""
        play.forbid(f"Yards: {who.name} can run {who.sheet.run} yards in one Action{so_far}.")
    if not move.attacking:
        ran = move.yards if split else 0
        play.write(facts.Acted(who.id, f"runs {move.yards} yards", cost.paid(play), ran=ran))
        return
    if fighter.yards + move.yards > (most := who.sheet.run_attacking):
        play.forbid(f"Yards: {who.name} can move {most} yards in all while attacking.")
    if not fighter.attacked or state.order.current != who.id:
        actions.action(state, who, attack=True).paid(play)  # The attack must still be possible.
    play.write(facts.Acted(who.id, f"moves {move.yards} yards to attack", "nothing", move.yards))


def _use_action(state: State, move: UseAction, play: Play) -> None:
    who, _ = _fighter(state, move.character)
    deed = f"acts: {move.deed}" if move.deed.strip() else "uses an Action"
    play.write(facts.Acted(who.id, deed, actions.action(state, who).paid(play)))


RULES: Rules = {
    StartFight: Rule(_start),
    RollInitiative: rolling(_plan_initiative),
    RollAllInitiative: Rule(_roll_all),
    Reorder: Rule(_reorder),
    NextTurn: Rule(_next_turn),
    LeaveFight: Rule(_leave),
    EndFight: Rule(_end),
    Declare: Rule(_declare, own=True),
    Run: Rule(_run, own=True),
    UseAction: Rule(_use_action, own=True),
}
