"""Opposed Rolls: the opposer's successes are subtracted (rule 16)."""

from webapp.engine.games.pool.state import Roll, State
from webapp.engine.table.journal import EVERYONE, GMS, JournalLine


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


def tell_verdict(state: State, settled: Roll) -> list[JournalLine]:
    """How an opposed roll came out, once `settled` completes it."""
    actor = state.rolls.get(settled.check.about, settled)
    rivals = [one for one in state.rivals(actor.id) if one.id != settled.id] if actor.id else []
    rivals += [settled] * (actor is not settled)
    text = verdict(state, actor, rivals)
    hidden = any(one.secret for one in (actor, *rivals))
    return [JournalLine(text, GMS if hidden else EVERYONE)] if text else []
