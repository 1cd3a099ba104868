"""An Attack, the Dodge or Parry against it, and the damage left (rules 40, 41, 43, 47, 48)."""

from dataclasses import dataclass, replace
from typing import Literal

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.actions.costs import action, defence, refund
from webapp.engine.games.pool.dice_pools.plans import KeptRoll, Plan, dice_for, plan
from webapp.engine.games.pool.dice_pools.rolling import Rolling, in_vain, rolling
from webapp.engine.games.pool.dice_pools.successes import Successes
from webapp.engine.games.pool.settings import FISTS, Weapon
from webapp.engine.games.pool.state import Blow, Effects, Rules, State
from webapp.engine.games.pool.wording import aloud, aside
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId, Label
from webapp.engine.table.journal import JournalLine
from webapp.engine.table.moves import CharacterFact
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect
from webapp.engine.table.totals import Part, Total, add_up


@dataclass(frozen=True)
class Attack(Rolling):
    type = "attack"
    target: EventId
    weapon: Label = ""  # Blank for fists.


@dataclass(frozen=True)
class Defend(Rolling):
    type = "defend"
    blow: EventId
    how: Literal["dodge", "parry"]


@dataclass(frozen=True)
class BlowAimed(CharacterFact):
    type = "pool.blow_aimed"
    target: EventId
    weapon: Weapon
    hits: Successes


@dataclass(frozen=True)
class BlowMet(CharacterFact):
    """The defence is over. With no damage, so is the blow."""

    type = "pool.blow_met"
    blow: EventId
    damage: Total | None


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
        cost=action(state, who, attack=True),
        objections=[
            f"{target.name} is dead." if target.dead else None,
            f"{who.name} cannot be their own target." if target.id == who.id else None,
        ],
        then=aim,
    )


def aim(state: State, kept: KeptRoll, play: Play) -> None:
    target, weapon = kept.check.about, kept.check.weapon
    if kept.successes and not state.in_reach(target):
        in_vain(kept, f"{state.face(target).name} is out of reach", play)
    elif kept.successes and weapon:
        play.write(BlowAimed(kept.who.id, target, weapon, kept.successes, secret=kept.secret))


def blow_at(state: State, character: str, blow: str) -> Blow:
    found = state.blows.get(blow)
    if found is None or found.target != character:
        raise Refusal("That blow has been settled already.")
    return found


def _plan_defence(state: State, move: Defend) -> Plan:
    who, blow = state.character(move.character), blow_at(state, move.character, move.blow)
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
        cost=defence(state, who, parry=parry),
        because=(blow.last,),
        then=ward_off,
    )


def still_coming(state: State, kept: KeptRoll, play: Play) -> Blow | None:
    """The blow that a roll was made against, unless the roll was in vain."""
    if state.is_too_late(kept.check):
        in_vain(kept, "that blow had been dealt with", play)
        return None
    blow = state.blows[kept.check.about]
    return replace(blow, secret=blow.secret or kept.secret)  # The damage would give the roll away.


def ward_off(state: State, kept: KeptRoll, play: Play) -> None:
    if blow := still_coming(state, kept, play):
        meet(state, blow, kept.successes, play)


def meet(state: State, blow: Blow, stopped: int, play: Play) -> None:
    """Rules 16 and 40, and A27."""
    damage, left = None, blow.hits - stopped
    if left > 0 and blow.weapon:
        parts = [Part(blow.source, blow.weapon.damage)]
        if left > 1 and state.settings.successes_add_damage:
            parts.append(Part("Successes past the first", left - 1))
        damage = add_up("Damage", *parts)
    play.write(BlowMet(blow.target, blow.id, damage, secret=blow.secret), blow.last)


def _aimed(state: State, fact: BlowAimed, event: Event) -> None:
    if not state.in_reach(fact.target):
        raise Misfit("Someone was attacked who is not in the game.")
    blow = Blow(event.id, fact.character, fact.target, fact.weapon.name, fact.secret, event.id)
    state.blows[event.id] = replace(blow, weapon=fact.weapon, hits=fact.hits)


def pending_blow(state: State, character: str, key: str, *, defending: bool) -> Blow:
    blow = state.blows.get(key)
    if not blow or blow.target != character or defending != (blow.damage is None):
        raise Misfit(f"A blow at {state.face(character).name} had been dealt with already.")
    return blow


def _met(state: State, fact: BlowMet, event: Event) -> None:
    blow = pending_blow(state, fact.character, fact.blow, defending=True)
    state.blows[blow.id] = replace(blow, damage=fact.damage, secret=fact.secret, last=event.id)
    if not fact.follows:  # It came of no roll.
        refund(state, fact.character, blow.id, event)
    if fact.damage is None:
        drop_blow(state, blow.id)


def drop_blow(state: State, blow: str) -> None:
    state.blows.pop(blow, None)
    state.rolls = {key: roll for key, roll in state.rolls.items() if roll.check.about != blow}


def _tell_aimed(state: State, fact: BlowAimed) -> list[JournalLine]:
    return [aloud(state, fact, f"is on target, unless {state.face(fact.target).name} defends")]


def _tell_met(state: State, fact: BlowMet) -> list[JournalLine]:
    if fact.damage is None:
        return [aloud(state, fact, "avoids the blow")]
    hit = aloud(state, fact, f"is hit for {fact.damage.value}")
    return [hit, aside(state, fact, "", fact.damage)]


RULES: Rules = {
    Attack: rolling(_plan_attack),
    Defend: rolling(_plan_defence),
}


EFFECTS: Effects = {
    BlowAimed: Effect(_aimed, _tell_aimed, own=True),
    BlowMet: Effect(_met, _tell_met, own=True),
}
