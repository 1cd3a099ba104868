"""The games that this release can run."""

from collections import UserDict
from importlib import import_module
from typing import Any

from webapp.engine.errors import Refusal
from webapp.engine.ruleset import Ruleset

# Each is a folder here, whose `ruleset.py` holds its Ruleset under the same name in capitals.
GAMES = ("lives", "pool", "chase", "wars")


class _Rulesets(UserDict[str, Any]):
    """Imports a game when it is first asked for, so that a tablet starts only the one in play."""

    def __getitem__(self, name: str) -> Ruleset[Any, Any]:
        ruleset: Ruleset[Any, Any] = self.data[name] or getattr(
            import_module(f"webapp.engine.{name}.ruleset"), name.upper()
        )
        self.data[name] = ruleset
        return ruleset


RULESETS = _Rulesets(dict.fromkeys(GAMES))


def ruleset_named(name: str) -> Ruleset[Any, Any]:
    if name not in RULESETS:
        raise Refusal(
            f"This release has no ruleset called {name!r}. It has: {', '.join(RULESETS)}."
        )
    return RULESETS[name]
