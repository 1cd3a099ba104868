"""One move being played out."""

from collections.abc import Callable
from copy import copy
from dataclasses import fields, replace
from typing import Any

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.facts.base import WarsFact
from webapp.engine.games.wars.state import State
from webapp.engine.table import notation
from webapp.engine.table.moves import Move
from webapp.engine.table.play import Play
from webapp.engine.table.rules import Rule


class Scene:
    """Each event lands at once on a copy of the state, so a consequence sees its cause."""

    def __init__(self, state: State, move: Move, play: Play) -> None:
        self.state = State(**{one.name: copy(getattr(state, one.name)) for one in fields(state)})
        self.play = play
        self.secret = move.secret
        self._causes: tuple[str, ...] = ()

    def actor(self, who: str) -> Actor:
        return self.state.actor(who)

    def follows_from(self, *causes: str) -> None:
        """Undoing any of these will undo all that is written from here on."""
        self._causes += causes

    def write(self, fact: WarsFact, *because: str) -> str:
        event = self.play.write(fact, *self._causes, *because)
        replace(fact, secret=fact.secret or self.secret).land(self.state, event)
        return event

    def object_to(self, reason: str) -> None:
        if reason:
            self.play.forbid(reason)

    def throw(self, dice: str, label: str) -> int:
        expression = notation.parse(dice)
        return expression.added + sum(
            handful.sign * self.play.cup.throw(handful.count, handful.die, label).total
            for handful in expression.handfuls
        )


def rule(
    decide: Callable[[Scene, Any], None],
    *,
    own: bool = False,
    intend: Callable[[Scene, Any], str] | None = None,
    preview: Callable[[Scene, Any], object] | None = None,
    once: bool = False,
) -> Rule[State]:
    def staged(act: Callable[[Scene, Any], Any]) -> Callable[[State, Any, Play], Any]:
        return lambda state, move, play: act(Scene(state, move, play), move)

    return Rule(
        staged(decide),
        own,
        staged(intend) if intend else None,
        staged(preview) if preview else None,
        once,
    )
