"""The ready game that `kastone demo` serves for each ruleset."""

from collections.abc import Iterable
from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from webapp.engine.play.game import Game
from webapp.engine.play.turn import Moment


@dataclass(frozen=True)
class Demo:
    """Names a module here, which is imported only when used, since it imports its game."""

    module: str

    def stage(self, moment: Moment) -> Game:
        game: Game = self._loaded().stage(moment)
        return game

    def freshen(self, game: Game, moment: Moment) -> Iterable[object]:
        """The GM commands that make an old copy fit to play again."""
        freshen = getattr(self._loaded(), "freshen", None)
        return freshen(game, moment) if freshen else ()

    def _loaded(self) -> ModuleType:
        return import_module(f"webapp.scenarios.{self.module}")


DEMOS = {
    "lives": Demo("museum_door"),
    "pool": Demo("toll_bridge"),
    "wars": Demo("hermon_gate"),
    "chase": Demo("night_market"),
}
