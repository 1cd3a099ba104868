"""Who a player meant. Phones hold no cast list, so a report has only a typed name or a colour."""

from collections import defaultdict
from collections.abc import Iterable

from webapp.engine.lives.lore import folded


class Faces:
    def __init__(self, cast: Iterable[tuple[str, str, tuple[str, ...]]]) -> None:
        """`cast` gives each character's id, colour, and every name that it has had."""
        self._by_name: dict[str, set[str]] = defaultdict(set)
        self._by_first_name: dict[str, set[str]] = defaultdict(set)
        self._by_colour: dict[str, set[str]] = defaultdict(set)
        for character, colour, names in cast:
            self._by_colour[folded(colour)].add(character)
            for name in map(folded, names):
                self._by_name[name].add(character)
                self._by_first_name[name.partition(" ")[0]].add(character)

    def who(self, name: str, colour: str = "") -> str | None:
        """The one character that fits, or None if none or several do."""
        name = folded(name)
        clues = (
            (self._by_name, name),
            (self._by_first_name, name),
            (self._by_colour, folded(colour) or name),
        )
        for index, clue in clues:
            if clue and len(fitting := index.get(clue, set())) == 1:
                return next(iter(fitting))
        return None
