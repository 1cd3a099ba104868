"""An attack, its defence, Resist and the wound, in that order (rules 33, 40 to 43, 47, 48; A28)."""

from webapp.engine.games.pool import facts, lore
from webapp.engine.games.pool.moves.fight import Attack, Defend, DismissBlow, Harm, Resist, TakeBlow
from webapp.engine.games.pool.rules import actions, outcomes, points
from webapp.engine.games.pool.rules.plans import Plan, dice_for, plan
from webapp.engine.games.pool.rules.rolling import Rules, rolling
from webapp.engine.games.pool.settings import FISTS
from webapp.engine.games.pool.state import Blow, State
from webapp.engine.records.errors import Refusal
from webapp.engine.table.moves import Move
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule
from webapp.engine.table.totals import Part, add_up


def _plan_attack(state: State, move: Attack) -> Plan:
    who, target = state.character(move.character), state.face(move.target)
    if move.target not in state.characters and move.target not in state.faces:
        raise Refusal("There is no such target.")
    weapons = {"": FISTS} | {weapon.name: weapon for weapon in state.weapons_of(who)}
    if (weapon := weapons.get(move.weapon)) is None:
        raise Refusal(f"{who.name} has no weapon called “{move.weapon}”.")
    return plan(
        state,
        who,
        "attack",
        f"attacks {target.name} with {weapon.name}",
        dice_for(who, "dexterity", "Weaponry" if move.weapon else "Brawl"),
        Part(weapon.name, weapon.difficulty),
        about=target.id,
        weapon=weapon,
        cost=actions.action(state, who, attack=True),
        objections=[
            f"{target.name} is dead." if target.dead else None,
            f"{who.name} cannot be their own target." if target.id == who.id else None,
        ],
    )


def _blow(state: State, character: str, blow: str) -> Blow:
    found = state.blows.get(blow)
    if found is None or found.target != character:
        raise Refusal("That blow has been settled already.")
    return found


def _plan_defence(state: State, move: Defend) -> Plan:
    who, blow = state.character(move.character), _blow(state, move.character, move.blow)
    if blow.damage:
        raise Refusal("The blow has landed. It can only be resisted now.")
    parry = move.how == "parry"
    return plan(
        state,
        who,
        "defence",
        "parries" if parry else "dodges",
        dice_for(who, "dexterity", "Weaponry" if parry else "Dodge"),
        Part(move.how.title(), lore.USUAL_DIFFICULTY),
        about=blow.id,
        cost=actions.defence(state, who, parry=parry),
        because=(blow.last,),
    )


def _plan_resist(state: State, move: Resist) -> Plan:
    who, blow = state.character(move.character), _blow(state, move.character, move.blow)
    if blow.damage is None or blow.resisted:
        raise Refusal("Resist is rolled once, after the defence.")
    return plan(
        state,
        who,
        "resist",
        "resists",
        dice_for(who, "fortitude"),
        Part("Resist", lore.USUAL_DIFFICULTY),
        about=blow.id,
        because=(blow.last,),
    )


def _take(state: State, move: TakeBlow, play: Play) -> None:
    who, blow = state.character(move.character), _blow(state, move.character, move.blow)
    if any(one.check.about == blow.id for one in state.rolls.values()):
        raise Refusal(f"{who.name} has rolled against that blow. Keep the result first.")
    if blow.damage is None:
        outcomes.meet(state, blow, 0, play)
    elif blow.resisted and not play.by_gm:
        raise Refusal("The GM takes it from here.")
    else:
        outcomes.resist(who, blow, 0, play)


def _dismiss(state: State, move: DismissBlow, play: Play) -> None:
    blow = _blow(state, move.character, move.blow)
    play.warn("The GM dismissed a blow.")
    nothing = add_up("Damage", Part("Dismissed", 0))
    points.wound(state.character(blow.target), blow, nothing, play)


def _harm(state: State, move: Harm, play: Play) -> None:
    source = move.source.strip() or "Outside harm"
    damage = add_up("Damage", Part(source, move.damage))
    play.write(facts.Harmed(state.character(move.character).id, source, damage))


def is_secret(state: State, move: Move) -> bool:
    """To answer a secret blow in the open would give it away."""
    if isinstance(move, Defend | Resist | TakeBlow | DismissBlow):
        return move.blow in state.blows and state.blows[move.blow].secret
    return False


RULES: Rules = {
    Attack: rolling(_plan_attack),
    Defend: rolling(_plan_defence),
    Resist: rolling(_plan_resist),
    TakeBlow: Rule(_take, own=True),
    DismissBlow: Rule(_dismiss),
    Harm: Rule(_harm),
}
