"""Answers, awards and raises, with their ledger."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from webapp.engine.games.pool import facts, lore
from webapp.engine.games.pool.effects.common import Effects, aside, subject, update
from webapp.engine.games.pool.sheet import Sheet
from webapp.engine.games.pool.state import Answer, Character, Claim, LedgerLine, Payment, State
from webapp.engine.log.event import Event
from webapp.engine.play.clashes import Clash
from webapp.engine.records.edits import Edited
from webapp.engine.records.errors import Misfit
from webapp.engine.table.journal import JournalLine
from webapp.engine.table.rules import Effect
from webapp.engine.table.totals import Part, Total, add_up

LEDGER_LINES = 100  # The GM's timeline has the rest.
REMEMBERED = 20  # Payments and bought levels, for devices that have not heard of them yet.
_QUESTIONS = {question.key: question.text for question in lore.QUESTIONS}


def overspent(state: State) -> Iterator[Clash]:
    """Spending on two devices at once, or undoing an award, can leave a debt."""
    for held in state.characters.values():
        if held.experience < 0:
            text = f"{held.name} has spent {-held.experience} more Experience than was earned."
            yield Clash(text, (held.ledger[-1].id,))


def _answer(state: State, fact: facts.Answered, _event: Event) -> None:
    """An answer counts the whole evening, so what was paid unknown to its author comes off it."""
    held, key = subject(state, fact.character), fact.question
    if key not in _QUESTIONS:
        raise Misfit("An experience question was answered that this release does not have.")
    unseen = _paid_since(held, fact.last_paid)
    owed = fact.times - sum(one.times.get(key, 0) for one in unseen)
    answers = {**held.claim.answers, key: Answer(max(owed, 0), fact.example)}
    overpaid = {**held.overpaid, key: max(-owed, 0)} if unseen else held.overpaid
    update(state, held.id, claim=replace(held.claim, answers=answers), overpaid=overpaid)


def _nominate(state: State, fact: facts.Nominated, _event: Event) -> None:
    held = subject(state, fact.character)
    paid = [one for payment in _paid_since(held, fact.last_paid) for one in payment.nominees]
    update(state, held.id, claim=replace(held.claim, nominees=_not_paid(fact.nominees, paid)))


def _paid_since(held: Character, order: int | None) -> list[Payment]:
    return [one for one in held.payments if order is not None and one.order > order]


def _not_paid(nominees: tuple[str, ...], paid: Sequence[str]) -> tuple[str, ...]:
    room = max(lore.MOST_NOMINEES - len(paid), 0)
    return tuple(one for one in nominees if one not in paid)[:room]


def _book(state: State, character: str, change: Total, event: Event) -> None:
    held = subject(state, character)
    line = LedgerLine(event.id, event.time, change, held.experience + change.value)
    update(state, character, ledger=(*held.ledger, line)[-LEDGER_LINES:])


def _award(state: State, fact: facts.Awarded, event: Event) -> None:
    if fact.closes_claim:
        _pay_claim(state, subject(state, fact.character), fact, event)
    _book(state, fact.character, fact.award, event)


def _pay_claim(state: State, held: Character, fact: facts.Awarded, event: Event) -> None:
    """Where the answers are not those that the GM saw, the difference goes on waiting."""
    if held.claim == Claim() and not held.overpaid:
        raise Misfit("Experience was approved for answers that were no longer waiting.")
    amounts = {part.label: part.amount for part in fact.award.parts}
    paid = {
        one.key: amounts[one.text] // one.award for one in lore.QUESTIONS if one.text in amounts
    }
    answers, overpaid = {}, {}
    for key in (question.key for question in state.settings.questions):
        answer = held.claim.answers.get(key, Answer(0, ""))
        left = answer.times - held.overpaid.get(key, 0) - paid.get(key, 0)
        if left > 0:
            answers[key] = replace(answer, times=left)
        elif left < 0:
            overpaid[key] = -left
    claim = Claim(answers, _not_paid(held.claim.nominees, fact.nominees))
    payments = (*held.payments, Payment(event.order, paid, fact.nominees))[-REMEMBERED:]
    update(state, held.id, claim=claim, overpaid=overpaid, payments=payments)


def _raise(state: State, fact: facts.Raised, event: Event) -> None:
    held = subject(state, fact.character)
    fixed = {"talent": lore.TALENTS, "resource": lore.RESOURCES}.get(fact.trait, (fact.name,))
    if fact.name not in fixed or held.sheet.level(fact.trait, fact.name) != fact.level - 1:
        raise Misfit(f"{held.name} raised {_title(fact)} from a level that it no longer had.")
    bought = dict([*held.bought.items(), (event.id, fact)][-REMEMBERED:])
    update(state, held.id, edited=with_level(held.edited, event.id, fact), bought=bought)
    label = f"{_title(fact)} to {fact.level}"
    _book(state, held.id, add_up(label, Part(label, -fact.cost)), event)


def with_level(edited: Edited[Sheet], event: str, fact: facts.Raised) -> Edited[Sheet]:
    sheet = edited.value.at_level(fact.trait, fact.name, fact.level, fact.resource)
    # Listed as a change, so that a GM's edit says whether it had seen it.
    field = f"{fact.trait}s"
    since = {**edited.since, field: (*edited.since.get(field, ()), event)}
    return replace(edited, value=replace(sheet, patron=sheet.patron or fact.patron), since=since)


def _title(fact: facts.Raised) -> str:
    return fact.name.title() if fact.trait in ("talent", "resource") else fact.name


def _tell_answered(state: State, fact: facts.Answered) -> list[JournalLine]:
    answer = {0: "no", 1: "yes"}.get(fact.times, f"{fact.times} times")
    example = f" ({fact.example})" if fact.example else ""
    return [aside(state, fact, f"answers “{_QUESTIONS.get(fact.question)}”: {answer}{example}")]


def _tell_nominated(state: State, fact: facts.Nominated) -> list[JournalLine]:
    names = " and ".join(state.face(one).name for one in fact.nominees)
    return [aside(state, fact, f"nominates {names or 'nobody'}")]


def _tell_awarded(state: State, fact: facts.Awarded) -> list[JournalLine]:
    verb = "gains" if fact.award.value >= 0 else "loses"
    return [aside(state, fact, f"{verb} {abs(fact.award.value)} Experience", fact.award)]


def _tell_raised(state: State, fact: facts.Raised) -> list[JournalLine]:
    return [aside(state, fact, f"raises {_title(fact)} to {fact.level} for {fact.cost} Experience")]


EFFECTS: Effects = {
    facts.Answered: Effect(_answer, _tell_answered, own=True),
    facts.Nominated: Effect(_nominate, _tell_nominated, own=True),
    facts.Awarded: Effect(_award, _tell_awarded),
    facts.Raised: Effect(_raise, _tell_raised, own=True),
}
