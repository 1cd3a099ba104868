"""`Game`, with the class method for which it had to know every ruleset."""

from webapp.engine.hosts.registry import game_founded_in
from webapp.engine.play import game, turn
from webapp.letters import encoding_of

# The same class and not a subclass, so that `isinstance` holds for the games that a store opens.
Game = game.Game
Game.founded_in = staticmethod(game_founded_in)  # type: ignore[attr-defined]
# A released program hands its games moments that have no `encoding_of`, and can still import files.
turn.Moment.__init__.__defaults__ = (0, None, encoding_of)
