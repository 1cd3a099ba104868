"""The ready game that `kastone demo` serves for each ruleset."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from webapp.engine.game import Game
from webapp.engine.turn import Moment
from webapp.scenarios import hermon_gate, museum_door, night_market, toll_bridge


@dataclass(frozen=True)
class Demo:
    stage: Callable[[Moment], Game]
    # The GM commands that make an old copy fit to play again.
    freshen: Callable[[Game, Moment], Iterable[object]] = lambda _game, _moment: ()


DEMOS = {
    "lives": Demo(museum_door.stage, museum_door.freshen),
    "pool": Demo(toll_bridge.stage),
    "wars": Demo(hermon_gate.stage),
    "chase": Demo(night_market.stage),
}
