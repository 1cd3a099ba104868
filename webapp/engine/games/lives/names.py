"""Who or what a name that was typed in a hurry stands for."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property, lru_cache

from webapp.engine.games.lives.lore import folded

SHORTEST_STEM = 3
MOST_ALIKE = 50  # A word that more names share tells none of them apart.
_FILLERS = frozenset(("a", "an", "the", "of", "my", "his", "her", "their", "from", "at", "by"))
# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i"}
    | dict.fromkeys("'’`´ʼ", "")
)


class Fit(IntEnum):
    """What a record says for, or against, being about someone or something."""

    OTHER = 0
    UNSAID = 1
    HINTED = 2  # By something that many share, such as a Ka.
    MISSPELT = 3
    SHORT = 4
    SAME = 5


@lru_cache(16_384)
def words(name: str) -> tuple[str, ...]:
    """Without case, accents or punctuation. Unlike `folded`, it feeds no key, and so may change."""
    found = _all_words(name)
    return tuple([word for word in found if word not in _FILLERS] or found)


def _all_words(name: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_PLAIN))
    plain = "".join(one for one in letters if not unicodedata.combining(one))
    return re.findall(r"[^\W_]+", plain) or plain.split()


@lru_cache(16_384)
def fit(typed: str, name: str) -> Fit:
    said, real = words(typed), words(name)
    if not (said and real):
        return Fit.UNSAID
    if "".join(said) == "".join(real) or sorted(said) == sorted(real):
        return Fit.SAME
    if all(any(_stands_for(one, word) for word in real) for one in said):
        return Fit.SHORT
    if set(real) <= set(said) or _is_misspelt_whole(typed, name):
        return Fit.MISSPELT
    nearly = (any(_stands_for(one, word) or _one_slip(one, word) for word in real) for one in said)
    return Fit.MISSPELT if all(nearly) else Fit.OTHER


def closeness(typed: str, name: str) -> tuple[Fit, bool]:
    """Finer than `fit`, to choose between names: "Kiey" is nearer to "Key" than to "Brass key"."""
    return fit(typed, name), _is_misspelt_whole(typed, name)


def likeness(one: str, other: str) -> Fit:
    """Of two names, either of which may be the hurried one."""
    return max(fit(one, other), fit(other, one))


class Names:
    """Finds the names that are like a typed one, without trying them all."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_key: dict[str, list[str]] = defaultdict(list)
        for name in dict.fromkeys(names):
            for key in _keys(name):
                self._by_key[key].append(name)

    def like(self, typed: str) -> list[str]:
        sharing = (self._by_key.get(key, ()) for key in _keys(typed))
        near = {name for names in sharing if len(names) <= MOST_ALIKE for name in names}
        return sorted(name for name in near if likeness(typed, name) >= Fit.MISSPELT)


@lru_cache(16_384)
def _keys(name: str) -> frozenset[str]:
    parts = words(name)
    stems = (word[:SHORTEST_STEM] for word in parts)
    slips = (slip for word in (*parts, "".join(parts)) for slip in _slips(word))
    return frozenset((*stems, *slips)) - {""}


def _is_misspelt_whole(typed: str, name: str) -> bool:
    """A missing space may have joined a small word to the next, so it is tried with those too."""
    ways = (words, _all_words)
    return any(_one_slip("".join(way(typed)), "".join(way(name))) for way in ways)


def _stands_for(typed: str, word: str) -> bool:
    return typed == word or (len(typed) >= SHORTEST_STEM and word.startswith(typed))


def _one_slip(typed: str, word: str) -> bool:
    """A letter is wrong, missing, extra or out of place. Another number is another thing."""
    return not (typed.isdigit() or _slips(typed).isdisjoint(_slips(word)))


def _slips(word: str) -> set[str]:
    shorter = (word[:at] + word[at + 1 :] for at, letter in enumerate(word) if letter.isalpha())
    return {word, *shorter} - {""}


class Faces:
    def __init__(self, cast: Iterable[tuple[str, str, tuple[str, ...]]]) -> None:
        """`cast` gives each character's id, colour, and every name that it has had."""
        self._by_name: dict[str, set[str]] = defaultdict(set)
        self._by_first_name: dict[str, set[str]] = defaultdict(set)
        self._by_colour: dict[str, set[str]] = defaultdict(set)
        self._by_letters: dict[str, set[str]] = defaultdict(set)
        self._who: dict[tuple[str, str], str | None] = {}
        self._like: dict[str, dict[str, Fit]] = {}
        for character, colour, names in cast:
            self._by_colour[folded(colour)].add(character)
            for name in map(folded, names):
                self._by_name[name].add(character)
                self._by_first_name[name.partition(" ")[0]].add(character)
                self._by_letters["".join(words(name))].add(character)

    def who(self, name: str, colour: str = "") -> str | None:
        """The one character that fits, or None if none or several do."""
        if (name, colour) not in self._who:
            self._who[name, colour] = self._only_fit(folded(name), colour)
        return self._who[name, colour]

    def _only_fit(self, name: str, colour: str) -> str | None:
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
