"""Answers, awards and raises, with their ledger."""

from collections.abc import Iterator
from dataclasses import replace

from webapp.engine.errors import Misfit
from webapp.engine.event import Event
from webapp.engine.pool import facts, lore
from webapp.engine.pool.effects.common import Effects, aside, subject, update
from webapp.engine.pool.state import Answer, Claim, LedgerLine, State
from webapp.engine.ruleset import Clash
from webapp.engine.table.journal import Told
from webapp.engine.table.rules import Effect
from webapp.engine.table.totals import Part, Total, add_up

LEDGER_LINES = 100  # The GM's timeline has the rest.
_QUESTIONS = {question.key: question.text for question in lore.QUESTIONS}


def overspent(state: State) -> Iterator[Clash]:
    """Spending on two devices at once, or undoing an award, can leave a debt."""
    for held in state.characters.values():
        if held.experience < 0:
            text = f"{held.name} has spent {-held.experience} more Experience than was earned."
            yield Clash(text, (held.ledger[-1].id,))


def _answer(state: State, fact: facts.Answered, _event: Event) -> None:
    claim = subject(state, fact.character).claim
    if fact.question not in _QUESTIONS:
        raise Misfit("An experience question was answered that this release does not have.")
    answers = {**claim.answers, fact.question: Answer(fact.times, fact.example)}
    update(state, fact.character, claim=replace(claim, answers=answers))


def _nominate(state: State, fact: facts.Nominated, _event: Event) -> None:
    claim = subject(state, fact.character).claim
    update(state, fact.character, claim=replace(claim, nominees=fact.nominees))


def _book(state: State, character: str, change: Total, event: Event) -> None:
    held = subject(state, character)
    line = LedgerLine(event.id, event.time, change, held.experience + change.value)
    update(state, character, ledger=(*held.ledger, line)[-LEDGER_LINES:])


def _award(state: State, fact: facts.Awarded, event: Event) -> None:
    if fact.closes_claim:
        if (claim := subject(state, fact.character).claim) == Claim():
            raise Misfit("Experience was approved for answers that were no longer waiting.")
        update(state, fact.character, claim=_unpaid(state, claim, fact))
    _book(state, fact.character, fact.award, event)


def _unpaid(state: State, claim: Claim, fact: facts.Awarded) -> Claim:
    """What a phone had answered offline, unknown to the GM who approved, goes on waiting."""
    paid = {part.label: part.amount for part in fact.award.parts}
    answers = {}
    for question in state.settings.questions:
        answer = claim.answers.get(question.key)
        if answer and (times := answer.times - paid.get(question.text, 0) // question.award) > 0:
            answers[question.key] = replace(answer, times=times)
    return Claim(answers, () if fact.nominees else claim.nominees)


def _raise(state: State, fact: facts.Raised, event: Event) -> None:
    held = subject(state, fact.character)
    fixed = {"talent": lore.TALENTS, "resource": lore.RESOURCES}.get(fact.trait, (fact.name,))
    if fact.name not in fixed or held.sheet.level(fact.trait, fact.name) != fact.level - 1:
        raise Misfit(f"{held.name} raised {_title(fact)} from a level that it no longer had.")
    sheet = held.sheet.at_level(fact.trait, fact.name, fact.level, fact.resource)
    # Listed as a change, so that a GM's edit that had not seen it becomes a clash.
    field = f"{fact.trait}s"
    since = {**held.edited.since, field: (*held.edited.since.get(field, ()), event.id)}
    sheet = replace(sheet, patron=sheet.patron or fact.patron)
    update(state, held.id, edited=replace(held.edited, value=sheet, since=since))
    label = f"{_title(fact)} to {fact.level}"
    _book(state, held.id, add_up(label, Part(label, -fact.cost)), event)


def _title(fact: facts.Raised) -> str:
    return fact.name.title() if fact.trait in ("talent", "resource") else fact.name


def _tell_answered(state: State, fact: facts.Answered) -> list[Told]:
    answer = {0: "no", 1: "yes"}.get(fact.times, f"{fact.times} times")
    example = f" ({fact.example})" if fact.example else ""
    return [aside(state, fact, f"answers “{_QUESTIONS.get(fact.question)}”: {answer}{example}")]


def _tell_nominated(state: State, fact: facts.Nominated) -> list[Told]:
    names = " and ".join(state.face(one).name for one in fact.nominees)
    return [aside(state, fact, f"nominates {names or 'nobody'}")]


def _tell_awarded(state: State, fact: facts.Awarded) -> list[Told]:
    verb = "gains" if fact.award.value >= 0 else "loses"
    return [aside(state, fact, f"{verb} {abs(fact.award.value)} Experience", fact.award)]


def _tell_raised(state: State, fact: facts.Raised) -> list[Told]:
    return [aside(state, fact, f"raises {_title(fact)} to {fact.level} for {fact.cost} Experience")]


EFFECTS: Effects = {
    facts.Answered: Effect(_answer, _tell_answered, own=True),
    facts.Nominated: Effect(_nominate, _tell_nominated, own=True),
    facts.Awarded: Effect(_award, _tell_awarded),
    facts.Raised: Effect(_raise, _tell_raised, own=True),
}
