"""Players' moves that wait for a GM, who must not pass over one unawares."""

from contextlib import suppress
from dataclasses import replace

from webapp.engine import records
from webapp.engine.records.errors import Refusal
from webapp.engine.table.journal import Intent
from webapp.engine.table.moves import CharacterMove, Move
from webapp.engine.table.play import Play
from webapp.engine.table.rules import S, TableRules

LONGEST_QUOTE = 300  # Leaves room in a warning for the rest of it.


def asked_in(rules: TableRules[S], intent: Intent) -> CharacterMove:
    """The move inside an intent. A phone wrote it, so it is checked like any other input."""
    fields = dict(intent.move)
    name = fields.pop("type", None)
    for kind, rule in rules.moves.items():
        if kind.type == name and rule.intend:
            move = records.load(kind, fields, lenient=True)
            if isinstance(move, CharacterMove) and move.character == intent.character:
                return replace(move, secret=False, overrule=False)
    raise Refusal("That is not a move which this player can ask for. Decline it.")


def _waiting(rules: TableRules[S], state: S) -> dict[str, CharacterMove]:
    asked = {}
    for intent in state.intents.values():
        with suppress(Refusal):  # It could never be accepted.
            asked[intent.id] = asked_in(rules, intent)
    return asked


def foreseen(rules: TableRules[S], state: S) -> S:
    """A player plans each move on top of those that are waiting."""
    return rules.foresee(state, tuple(_waiting(rules, state).values()))


def remarked(rules: TableRules[S], state: S) -> tuple[Intent, ...]:
    intents, earlier = dict(state.intents), list[CharacterMove]()
    for key, asked in _waiting(rules, state).items():
        remark = rules.remark(rules.foresee(state, earlier), asked)
        intents[key] = replace(intents[key], text=f"{intents[key].text} {remark}".strip())
        earlier.append(asked)
    return tuple(intents.values())


def object_to_passing_over(rules: TableRules[S], state: S, move: Move, play: Play) -> None:
    """If the GM overrules, the player's move goes on waiting."""
    waiting = _waiting(rules, state).items()
    passed = [state.intents[key] for key, one in waiting if rules.passes_over(state, move, one)]
    if passed:
        first, *others = passed
        more = f" And {len(others)} more." if others else ""
        play.forbid(
            f"{first.asker} is waiting for an answer: “{first.text[:LONGEST_QUOTE]}”{more} "
            f"Accept or decline {'them' if others else 'it'} first."
        )
