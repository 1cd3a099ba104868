"""Damage on its way to a character. Only a GM's event takes off Health."""

from dataclasses import replace

from webapp.engine.games.pool import facts
from webapp.engine.games.pool.effects import fight
from webapp.engine.games.pool.effects.common import (
    Effects,
    aloud,
    aside,
    change_points,
    in_sight,
    subject,
)
from webapp.engine.games.pool.state import Blow, State
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit
from webapp.engine.table.journal import KEPT, JournalLine
from webapp.engine.table.rules import Effect


def _aim(state: State, fact: facts.BlowAimed, event: Event) -> None:
    if not state.in_reach(fact.target):
        raise Misfit("Someone was attacked who is not in the game.")
    blow = Blow(event.id, fact.character, fact.target, fact.weapon.name, fact.secret, event.id)
    state.blows[event.id] = replace(blow, weapon=fact.weapon, hits=fact.hits)


def _harm(state: State, fact: facts.Harmed, event: Event) -> None:
    target = subject(state, fact.character).id
    blow = Blow(event.id, None, target, fact.source, fact.secret, event.id, damage=fact.damage)
    state.blows[event.id] = blow


def _pending(state: State, fact: facts.BlowMet | facts.BlowResisted) -> Blow:
    blow = state.blows.get(fact.blow)
    defending = isinstance(fact, facts.BlowMet)
    if not blow or blow.target != fact.character or defending != (blow.damage is None):
        raise Misfit(f"A blow at {state.face(fact.character).name} had been dealt with already.")
    return blow


def _meet(state: State, fact: facts.BlowMet, event: Event) -> None:
    blow = _pending(state, fact)
    state.blows[blow.id] = replace(blow, damage=fact.damage, secret=fact.secret, last=event.id)
    if not fact.follows:  # It came of no roll.
        fight.refund(state, fact.character, blow.id, event)
    if fact.damage is None:
        _drop(state, blow.id)


def _resist(state: State, fact: facts.BlowResisted, event: Event) -> None:
    blow = _pending(state, fact)
    state.blows[blow.id] = replace(blow, damage=fact.damage, resisted=True, last=event.id)


def _wound(state: State, fact: facts.Wounded, event: Event) -> None:
    if fact.blow in state.spent_blows:
        raise Misfit("One blow was settled on two devices. It counts once.")
    change_points(state, fact.character, "health", -max(fact.damage.value, 0), fact.seen, event)
    state.spent_blows = [*state.spent_blows[-KEPT:], fact.blow]
    # The GM dismissed the blow, or went on from a step that a phone's defence had taken first.
    if not {fact.blow, *state.unfit}.isdisjoint(event.because):
        fight.refund(state, fact.character, fact.blow, event)
    _drop(state, fact.blow)


def _drop(state: State, blow: str) -> None:
    state.blows.pop(blow, None)
    state.rolls = {key: roll for key, roll in state.rolls.items() if roll.check.about != blow}


def _tell_aimed(state: State, fact: facts.BlowAimed) -> list[JournalLine]:
    return [aloud(state, fact, f"is on target, unless {state.face(fact.target).name} defends")]


def _tell_met(state: State, fact: facts.BlowMet) -> list[JournalLine]:
    if fact.damage is None:
        return [aloud(state, fact, "avoids the blow")]
    hit = aloud(state, fact, f"is hit for {fact.damage.value}")
    return [hit, aside(state, fact, "", fact.damage)]


def _tell_harmed(state: State, fact: facts.Harmed) -> list[JournalLine]:
    return [in_sight(state, fact, f"faces {fact.damage.value} damage: {fact.source}")]


def _tell_resisted(state: State, fact: facts.BlowResisted) -> list[JournalLine]:
    return [aloud(state, fact, f"stands to lose {max(fact.damage.value, 0)} Health")]


def _tell_wounded(state: State, fact: facts.Wounded) -> list[JournalLine]:
    words = f"loses {fact.damage.value} Health" if fact.damage.value > 0 else "is unharmed"
    return [in_sight(state, fact, words), aside(state, fact, "", fact.damage)]


EFFECTS: Effects = {
    facts.BlowAimed: Effect(_aim, _tell_aimed, own=True),
    facts.Harmed: Effect(_harm, _tell_harmed),
    facts.BlowMet: Effect(_meet, _tell_met, own=True),
    facts.BlowResisted: Effect(_resist, _tell_resisted, own=True),
    facts.Wounded: Effect(_wound, _tell_wounded),
}
