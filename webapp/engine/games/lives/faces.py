"""Who a player meant. Phones hold no cast list, so a report has only a typed name or a colour."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.names import Fit, Names, fit, words


class Faces:
    def __init__(self, cast: Iterable[tuple[str, str, tuple[str, ...]]]) -> None:
        """`cast` gives each character's id, colour, and every name that it has had."""
        self._by_name: dict[str, set[str]] = defaultdict(set)
        self._by_first_name: dict[str, set[str]] = defaultdict(set)
        self._by_colour: dict[str, set[str]] = defaultdict(set)
        self._by_letters: dict[str, set[str]] = defaultdict(set)
        self._like: dict[str, dict[str, Fit]] = {}
        for character, colour, names in cast:
            self._by_colour[folded(colour)].add(character)
            for name in map(folded, names):
                self._by_name[name].add(character)
                self._by_first_name[name.partition(" ")[0]].add(character)
                self._by_letters["".join(words(name))].add(character)

    def who(self, name: str, colour: str = "") -> str | None:
        """The one character that fits, or None if none or several do."""
        name = folded(name)
        clues = (
            (self._by_name, name),
            (self._by_first_name, name),
            (self._by_letters, "".join(words(name))),
            (self._by_colour, folded(colour) or name),
        )
        for index, clue in clues:
            if clue and len(fitting := index.get(clue, set())) == 1:
                return next(iter(fitting))
        return None

    def meant(self, name: str, colour: str = "") -> str | None:
        """As `who`, or else the character whose name it shortens, if it is like no other's."""
        if named := self.who(name, colour):
            return named
        like = self.like(name)
        return next(iter(like)) if len(like) == 1 and max(like.values()) >= Fit.SHORT else None

    def like(self, typed: str) -> dict[str, Fit]:
        """Everyone whom it might mean."""
        if typed not in self._like:
            found = self._like[typed] = {}
            for name in self._names.like(typed):
                for character in sorted(self._by_name[name]):
                    found[character] = max(fit(typed, name), found.get(character, Fit.MISSPELT))
        return self._like[typed]

    def fit(self, character: str, name: str, colour: str = "") -> Fit:
        """A name that is like nobody's, such as a place's, says nothing either way."""
        if named := self.who(name, colour):
            return Fit.SAME if named == character else Fit.OTHER
        like = self.like(name)
        return like.get(character, Fit.OTHER) if like else Fit.UNSAID

    @cached_property
    def _names(self) -> Names:
        return Names(self._by_name)
