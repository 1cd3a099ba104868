"""A roll, its Soul reroll, and the choice between them."""

from dataclasses import replace

from webapp.engine.games.pool import facts
from webapp.engine.games.pool.effects import fight
from webapp.engine.games.pool.effects.common import Effects, aloud, aside, subject
from webapp.engine.games.pool.lore import NO_HERBS
from webapp.engine.games.pool.state import Outcome, Roll, State
from webapp.engine.games.pool.successes import in_words
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit
from webapp.engine.table.journal import EVERYONE, GMS, JournalLine, Tray
from webapp.engine.table.rules import Effect

REMEMBERED = 6  # Kept tasks stay a while, since someone may yet oppose them.


def _outcome(fact: facts.Rolled | facts.Rerolled) -> Outcome:
    tray = Tray(fact.throws[0], fact.result.marks) if fact.throws else None
    return Outcome(fact.result.successes, tray)


def _accepted_by(state: State, fact: facts.Rolled) -> list[Roll]:
    """The earlier rolls that this one keeps, unless another device has seen to them."""
    return [
        replace(one, kept=one.outcomes[0].successes)
        for one in state.plain_rolls(fact.character)
        if one.id in fact.keeps
    ]


def _roll(state: State, fact: facts.Rolled, event: Event) -> None:
    who, check = subject(state, fact.character).id, fact.check
    ranked = who in state.fighters and state.fighters[who].initiative is not None
    if check.purpose == "initiative" and ranked and not fact.overruled:
        raise Misfit(f"{state.face(who).name} rolled initiative on two devices. It counts once.")
    allowed = any(warning.endswith(NO_HERBS) for warning in fact.overruled)
    if check.purpose == "brew" and not (subject(state, who).points("herbs") or allowed):
        raise Misfit(f"{state.face(who).name} brewed with herbs that were gone. It does not count.")
    for earlier in _accepted_by(state, fact):
        _store(state, earlier)
    kept = fact.result.successes if fact.kept else None
    _store(state, Roll(event.id, who, check, (_outcome(fact),), kept, fact.secret, event.id))
    if not state.is_too_late(check):
        if check.purpose == "defence":  # Another device may have rolled one too.
            fight.refund(state, who, check.about, event)
        attack = check.purpose == "attack"
        fight.pay(
            state, fact.character, fact.price, attack=attack, about=check.about, secret=fact.secret
        )


def _reroll(state: State, fact: facts.Rerolled, event: Event) -> None:
    roll = _open(state, fact)
    if len(roll.outcomes) > 1:
        raise Misfit("One roll was rerolled on two devices. The first reroll stands.")
    if state.is_too_late(roll.check):
        raise Misfit("A reroll came after its blow had been dealt with. It costs no Soul.")
    _store(state, replace(roll, outcomes=(*roll.outcomes, _outcome(fact)), last=event.id))


def _keep(state: State, fact: facts.Kept, event: Event) -> None:
    _store(state, replace(_open(state, fact), kept=fact.successes, last=event.id))


def _open(state: State, fact: facts.Rerolled | facts.Kept) -> Roll:
    roll = state.rolls.get(fact.roll)
    if roll is None or roll.kept is not None or roll.character != fact.character:
        raise Misfit(f"A roll of {state.face(fact.character).name}’s had been settled already.")
    return roll


def _store(state: State, roll: Roll) -> None:
    state.rolls[roll.id] = roll
    if roll.check.purpose == "initiative":
        fight.rank(state, roll)
    if roll.kept is not None and roll.check.purpose != "task":
        del state.rolls[roll.id]
    # Counted apart, or a secret roll would show by pushing out one that players can see.
    kept = [one for one in state.rolls.values() if one.kept is not None]
    for old in [one for one in kept if one.secret == roll.secret][:-REMEMBERED]:
        if old.check.about not in state.rolls:
            del state.rolls[old.id]


def _with_dice(line: JournalLine, fact: facts.Rolled | facts.Rerolled) -> JournalLine:
    tray = _outcome(fact).tray
    return replace(line, trays=(tray,) if tray else ())


def _tell_rolled(state: State, fact: facts.Rolled) -> list[JournalLine]:
    check, successes = fact.check, fact.result.successes
    result = in_words(successes) if fact.throws else "takes the automatic success"
    price = f", using {fight.PRICES[fact.price]}" if fact.price != "nothing" else ""
    words = f"{check.label} at difficulty {check.difficulty.value}{price}: {result}"
    lines = [_with_dice(aloud(state, fact, words), fact)]
    lines.append(aside(state, fact, "", check.pool, check.difficulty))
    if fact.kept:
        lines += _verdict(state, Roll("", fact.character, check, (), successes, fact.secret, ""))
    for earlier in _accepted_by(state, fact):
        lines += _verdict(state, earlier)
    return lines


def _tell_rerolled(state: State, fact: facts.Rerolled) -> list[JournalLine]:
    return [_with_dice(aloud(state, fact, f"rerolls: {in_words(fact.result.successes)}"), fact)]


def _tell_kept(state: State, fact: facts.Kept) -> list[JournalLine]:
    lines = [aloud(state, fact, f"keeps {in_words(fact.successes)}")]
    if (roll := state.rolls.get(fact.roll)) and roll.kept is None:
        lines += _verdict(state, replace(roll, kept=fact.successes))
    return lines


def _verdict(state: State, settled: Roll) -> list[JournalLine]:
    """How an opposed roll came out, once `settled` completes it."""
    actor = state.rolls.get(settled.check.about, settled)
    rivals = [one for one in state.rivals(actor.id) if one.id != settled.id] if actor.id else []
    rivals += [settled] * (actor is not settled)
    text = verdict(state, actor, rivals)
    hidden = any(one.secret for one in (actor, *rivals))
    return [JournalLine(text, GMS if hidden else EVERYONE)] if text else []


def verdict(state: State, actor: Roll, rivals: list[Roll]) -> str:
    """Rule 16 and A10, against each opposer who has settled."""
    name, sentences = state.face(actor.character).name, []
    for rival in rivals:
        if actor.kept is not None and rival.kept is not None:
            left = actor.kept - rival.kept
            score = f"{actor.kept} against {state.face(rival.character).name}’s {rival.kept}"
            sentences.append(
                f"With {score}, {name} {f'succeeds by {left}' if left > 0 else 'fails'}."
            )
    return " ".join(sentences)


EFFECTS: Effects = {
    facts.Rolled: Effect(_roll, _tell_rolled, own=True),
    facts.Rerolled: Effect(_reroll, _tell_rerolled, own=True),
    facts.Kept: Effect(_keep, _tell_kept, own=True),
}
