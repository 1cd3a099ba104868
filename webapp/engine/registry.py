"""The games that this release can run."""

from typing import Any

from webapp.engine.chase.ruleset import CHASE
from webapp.engine.errors import Refusal
from webapp.engine.lives.ruleset import LIVES
from webapp.engine.pool.ruleset import POOL
from webapp.engine.ruleset import Ruleset
from webapp.engine.wars.ruleset import WARS

RULESETS: dict[str, Ruleset[Any, Any]] = {
    ruleset.name: ruleset for ruleset in (LIVES, POOL, CHASE, WARS)
}


def ruleset_named(name: str) -> Ruleset[Any, Any]:
    if name not in RULESETS:
        raise Refusal(
            f"This release has no ruleset called {name!r}. It has: {', '.join(RULESETS)}."
        )
    return RULESETS[name]
