"""Why a move cannot be aimed at someone, or nothing. A phone can tell as well as a GM's device."""

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.figure import Figure


def why_gone(target: Figure, *, helping: bool = False) -> str:
    """Healing can bring back the defeated, but not the dead."""
    gone = target.health == "dead" if helping else target.is_out
    return f"The target, {target.name}, is {target.health}." * gone


def why_oneself(actor: Actor, target: str) -> str:
    return f"That needs a target other than {actor.name}." * (target == actor.id)


def why_no_ally(actor: Actor, target: Figure) -> str:
    return f"The target, {target.name}, is not an ally." * (target.side != actor.figure.side)


def why_again(target: Figure, condition: str) -> str:
    return f"{target.name} is {condition} already." if target.condition(condition) else ""


def why_unhurt(target: Actor) -> str:
    whole = target.figure.health == "up" and not target.vitals.wounds
    return f"{target.name}’s HP is full." * whole
