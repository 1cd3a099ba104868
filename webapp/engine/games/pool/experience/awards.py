"""Experience Awards: the questions after an evening, and the ledger (rules 53 to 65)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.character import Answer, Character, Claim, LedgerLine, Payment
from webapp.engine.games.pool.resources import Change
from webapp.engine.games.pool.settings import Settings
from webapp.engine.games.pool.state import Effects, Rules, State, subject, update
from webapp.engine.games.pool.wording import aside
from webapp.engine.log.event import Event
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId, Many, Name, Remark, Whole
from webapp.engine.records.limits import SAFE_INTEGER
from webapp.engine.table.journal import JournalLine
from webapp.engine.table.moves import CharacterFact, CharacterMove
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Effect, Rule
from webapp.engine.table.totals import Part, Total, add_up

LEDGER_LINES = 100  # The GM's timeline has the rest.
REMEMBERED = 20  # Payments and bought levels, for devices that have not heard of them yet.
_QUESTIONS = {question.key: question.text for question in lore.QUESTIONS}

Times = Annotated[int, Whole("The number of times", 0, 99)]
Nominees = Annotated[tuple[EventId, ...], Many("nominees", lore.MOST_NOMINEES)]


@dataclass(frozen=True)
class AnswerQuestion(CharacterMove):
    type = "answer"
    question: Name
    times: Times
    example: Remark = ""


@dataclass(frozen=True)
class Nominate(CharacterMove):
    type = "nominate"
    nominees: Nominees


@dataclass(frozen=True)
class Approve(CharacterMove):
    type = "approve"


@dataclass(frozen=True)
class Grant(CharacterMove):
    """Experience outside the questions: a starting balance, or a correction."""

    type = "grant"
    amount: Change
    reason: Name


# The order of the last approval that its author knew of, or 0. None if the author did not say.
LastPaid = Annotated[int, Whole("An order", 0, SAFE_INTEGER)] | None


@dataclass(frozen=True)
class Answered(CharacterFact):
    type = "pool.answered"
    question: Name
    times: Times
    example: Remark
    last_paid: LastPaid = None


@dataclass(frozen=True)
class Nominated(CharacterFact):
    type = "pool.nominated"
    nominees: Nominees
    last_paid: LastPaid = None


@dataclass(frozen=True)
class Awarded(CharacterFact):
    type = "pool.awarded"
    award: Total
    closes_claim: bool = False
    nominees: Nominees = ()  # Those of the claim, who are paid in the same move.


def claimed(who: Character, settings: Settings) -> Total:
    parts = []
    for question in settings.questions:
        answer = who.claim.answers.get(question.key)
        times = 0 if answer is None else answer.times if question.repeats else min(answer.times, 1)
        owed = times - who.overpaid.get(question.key, 0)
        if owed and question.key != lore.NOMINATION:
            parts.append(Part(question.text, question.award * owed))
    return add_up("The evening’s answers", *parts)


def _answer(state: State, move: AnswerQuestion, play: Play) -> None:
    who = state.character(move.character)
    asked = {one.key: one for one in state.settings.questions if one.key != lore.NOMINATION}
    if move.question not in asked:
        raise Refusal(f"This game's questions are: {', '.join(asked)}.")
    if move.times > 1 and not asked[move.question].repeats:
        raise Refusal(f"“{asked[move.question].text}” counts once an evening.")
    example = move.example.strip()
    play.write(Answered(who.id, move.question, move.times, example, who.last_paid))


def _nominate(state: State, move: Nominate, play: Play) -> None:
    who = state.character(move.character)
    others = {one for one in move.nominees if one != who.id and not state.face(one).npc}
    if len(others) < len(move.nominees):
        raise Refusal("Nominate up to two other members of the party, each once.")
    play.write(Nominated(who.id, move.nominees, who.last_paid))


def _approve(state: State, move: Approve, play: Play) -> None:
    who = state.character(move.character)
    award = claimed(who, state.settings)
    if not (award.parts or who.claim.nominees):
        raise Refusal(f"{who.name} has no answers waiting.")
    play.write(Awarded(who.id, award, closes_claim=True, nominees=who.claim.nominees))
    label = f"Nominated by {who.name}"
    for nominee in dict.fromkeys(who.claim.nominees):
        if nominee != who.id and nominee in state.characters:
            play.write(Awarded(nominee, add_up(label, Part(label, 1))))


def _grant(state: State, move: Grant, play: Play) -> None:
    who = state.character(move.character)
    play.write(Awarded(who.id, add_up(move.reason, Part(move.reason, move.amount))))


def _answered(state: State, fact: Answered, _event: Event) -> None:
    """An answer counts the whole evening, so what was paid unknown to its author comes off it."""
    held, key = subject(state, fact.character), fact.question
    if key not in _QUESTIONS:
        raise Misfit("An experience question was answered that this release does not have.")
    unseen = _paid_since(held, fact.last_paid)
    owed = fact.times - sum(one.times.get(key, 0) for one in unseen)
    answers = {**held.claim.answers, key: Answer(max(owed, 0), fact.example)}
    overpaid = {**held.overpaid, key: max(-owed, 0)} if unseen else held.overpaid
    update(state, held.id, claim=replace(held.claim, answers=answers), overpaid=overpaid)


def _nominated(state: State, fact: Nominated, _event: Event) -> None:
    held = subject(state, fact.character)
    paid = [one for payment in _paid_since(held, fact.last_paid) for one in payment.nominees]
    update(state, held.id, claim=replace(held.claim, nominees=_not_paid(fact.nominees, paid)))


def _paid_since(held: Character, order: int | None) -> list[Payment]:
    return [one for one in held.payments if order is not None and one.order > order]


def _not_paid(nominees: tuple[str, ...], paid: Sequence[str]) -> tuple[str, ...]:
    room = max(lore.MOST_NOMINEES - len(paid), 0)
    return tuple(one for one in nominees if one not in paid)[:room]


def book(state: State, character: str, change: Total, event: Event) -> None:
    held = subject(state, character)
    line = LedgerLine(event.id, event.time, change, held.experience + change.value)
    update(state, character, ledger=(*held.ledger, line)[-LEDGER_LINES:])


def _awarded(state: State, fact: Awarded, event: Event) -> None:
    if fact.closes_claim:
        _pay_claim(state, subject(state, fact.character), fact, event)
    book(state, fact.character, fact.award, event)


def _pay_claim(state: State, held: Character, fact: Awarded, event: Event) -> None:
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


def _tell_answered(state: State, fact: Answered) -> list[JournalLine]:
    answer = {0: "no", 1: "yes"}.get(fact.times, f"{fact.times} times")
    example = f" ({fact.example})" if fact.example else ""
    return [aside(state, fact, f"answers “{_QUESTIONS.get(fact.question)}”: {answer}{example}")]


def _tell_nominated(state: State, fact: Nominated) -> list[JournalLine]:
    names = " and ".join(state.face(one).name for one in fact.nominees)
    return [aside(state, fact, f"nominates {names or 'nobody'}")]


def _tell_awarded(state: State, fact: Awarded) -> list[JournalLine]:
    verb = "gains" if fact.award.value >= 0 else "loses"
    return [aside(state, fact, f"{verb} {abs(fact.award.value)} Experience", fact.award)]


RULES: Rules = {
    AnswerQuestion: Rule(_answer, own=True),
    Nominate: Rule(_nominate, own=True),
    Approve: Rule(_approve),
    Grant: Rule(_grant),
}


EFFECTS: Effects = {
    Answered: Effect(_answered, _tell_answered, own=True),
    Nominated: Effect(_nominated, _tell_nominated, own=True),
    Awarded: Effect(_awarded, _tell_awarded),
}
