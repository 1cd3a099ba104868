"""What the park game had before its chapters: lists by kind, and some helpers."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from webapp.engine.games.lives import ruleset
from webapp.engine.games.lives.challenges.losses import LossNoted
from webapp.engine.games.lives.persona import Deed
from webapp.engine.games.lives.reports.links import RecordsLinked, SideNamed
from webapp.engine.games.lives.rules import Rule
from webapp.engine.games.lives.state import Logged
from webapp.engine.games.lives.survey import Survey
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Event, Fact
from webapp.engine.play.ruleset import Telling
from webapp.engine.play.turn import Moment


def _in(chapter: str, kind: type) -> bool:
    return chapter in kind.__module__.split(".")


def _read(preview: Callable[..., object], world: World, command: Any) -> object:
    return preview(world, command, Moment(0, lambda _: 0))  # No reading asks the time.


def _of(*chapters: str) -> tuple[type[Fact], ...]:
    return tuple(kind for kind in _NO_DEEDS if any(_in(one, kind) for one in chapters))


POCKET_COMMANDS = ruleset.LIVES.player_commands
PLAYER_DEEDS = ruleset.LIVES.player_facts
GM_DEEDS = tuple(kind for kind in ruleset.LIVES.gm_facts if issubclass(kind, Deed))
_NO_DEEDS = [kind for kind in ruleset.LIVES.gm_facts if kind not in GM_DEEDS]
MYSTERY_FACTS = _of("mystery", "files")
CAMPAIGN_FACTS = _of("campaign")
GM_FACTS = _of("cast", "items", "magic", "reports", "gamemaster")

_GM_RULES = {kind: rule for kind, rule in ruleset.RULES.items() if isinstance(rule, Rule)}
GM_COMMANDS = {kind: rule.decide for kind, rule in _GM_RULES.items() if rule.decide}
GM_READINGS = {
    kind: partial(_read, rule.preview)
    for kind, rule in _GM_RULES.items()
    if rule.preview and (not rule.decide or _in("files", kind))
}


def standing_deeds(world: World) -> Iterator[Logged[Deed]]:
    return iter(world.standing(Deed))


def told_under(world: Survey, event: Event) -> str | None:
    if isinstance(fact := event.fact, RecordsLinked | SideNamed):
        return fact.challenge
    return world.pieced.told_under.get(event.id)


def tell_mystery(world: World, event: Event) -> Telling | None:
    kind = type(event.fact)
    return ruleset.tell(world, event) if _in("mystery", kind) or _in("files", kind) else None


def linked_losses(world: Survey, challenge: str) -> Iterator[Logged[LossNoted]]:
    """The losers' own records of a challenge."""
    for record in world.linked_to.get(challenge, ()):
        loss = world.state.logged.get(record)
        if loss and isinstance(loss.fact, LossNoted) and not loss.void:
            yield Logged(loss.event, loss.fact)
