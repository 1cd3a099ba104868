"""A game is a list of chapters, named as its rule text names them.

A chapter is a module that holds one subject's commands, facts, rules, effects and wording, and
ends with two tables. A long chapter is a folder of such modules.
"""

from collections.abc import Iterable, Mapping
from typing import Any, Protocol


class Chapter(Protocol):
    @property
    def RULES(self) -> Mapping[Any, Any]:
        """For each of its commands, the rule that decides it."""

    @property
    def EFFECTS(self) -> Mapping[Any, Any]:
        """For each of its facts, what that does to the state, and how it is told."""


def rules_in(chapters: Iterable[Chapter]) -> dict[Any, Any]:
    return {kind: rule for chapter in chapters for kind, rule in chapter.RULES.items()}


def effects_in(chapters: Iterable[Chapter]) -> dict[Any, Any]:
    return {kind: effect for chapter in chapters for kind, effect in chapter.EFFECTS.items()}
