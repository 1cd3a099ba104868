"""`Game`, with the class method for which it had to know every ruleset."""

from webapp.engine.hosts.registry import game_founded_in
from webapp.engine.play import game

# The same class and not a subclass, so that `isinstance` holds for the games that a store opens.
Game = game.Game
Game.founded_in = staticmethod(game_founded_in)  # type: ignore[attr-defined]
