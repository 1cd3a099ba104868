"""Seats for new characters."""

from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.world import World
from webapp.engine.play.turn import Turn


class Seating:
    """An undo leaves seats standing, and their cards may be printed, so they are used again."""

    def __init__(self, world: World, turn: Turn) -> None:
        self._turn = turn
        self._taken = {one.dossier.value.seat for one in world.state.characters.values()}
        self._left = {
            folded(one.sheet.value.name): seat
            for one in world.state.departed.values()
            if (seat := one.dossier.value.seat)
        }

    def seat_for(self, name: str) -> str:
        seat = self._left.get(folded(name))
        if seat is None or seat in self._taken:
            return self._turn.invite(name, "player")
        self._taken.add(seat)
        return seat if self._turn.has_key(seat) else self._turn.invite(name, "player", seat)
