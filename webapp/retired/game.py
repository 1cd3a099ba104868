"""`Game` and `Moment`, from when the engine knew every ruleset and guessed encodings itself."""

from dataclasses import dataclass

from webapp import letters
from webapp.engine.hosts.registry import game_founded_in
from webapp.engine.play import game, turn

# The same class and not a subclass, so that `isinstance` holds for the games that a store opens.
Game = game.Game
Game.founded_in = staticmethod(game_founded_in)  # type: ignore[attr-defined]


@dataclass(frozen=True)
class Moment(turn.Moment):
    encoding_of: turn.EncodingOf | None = letters.encoding_of
