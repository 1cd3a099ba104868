"""A move that the rules put forward, ready for a screen to show as a button."""

from dataclasses import dataclass, field
from typing import Any, Literal

from webapp.engine import records
from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.actions import Spend
from webapp.engine.games.wars.rules import points
from webapp.engine.games.wars.sheet import Side
from webapp.engine.table.moves import Move
from webapp.engine.table.notation import parse


@dataclass(frozen=True)
class Aim:
    """Whom the screen must ask for."""

    field: Literal["target", "targets", "unit"]
    side: Side  # The likely one, which is listed first.
    several: bool = False
    chosen: tuple[str, ...] = ()
    also_self: bool = False


@dataclass(frozen=True)
class Throwing:
    words: str
    sides: int  # Of the largest die.


@dataclass(frozen=True)
class Offer:
    label: str
    command: dict[str, Any]
    note: str = ""
    cost: int = 0  # In actions.
    barred: str = ""  # Why the rules say no. A GM may still try it.
    warning: str = ""  # To be confirmed first.
    dice: Throwing | None = None
    aim: Aim | None = None
    switches: dict[str, str] = field(
        default_factory=dict
    )  # The command's fields, and their labels.
    takes_modifier: bool = False
    takes_dc: bool = False


D20 = Throwing("1d20", 20)


def command_of(move: Move) -> dict[str, Any]:
    fields = records.dump(move)
    del fields["faces"], fields["secret"], fields["overrule"]
    return {"type": move.type, **fields}


def throwing(*dice: str) -> Throwing | None:
    sides = [handful.die.highest for one in dice if one for handful in parse(one).handfuls]
    return Throwing(", then ".join(dice), max(sides)) if sides else None


def spending(actor: Actor, spend: Spend, move: Move, note: str = "", **more: Any) -> Offer:
    warning = points.consequences(actor, rp=-spend.rp) if spend.rp else ""
    label = f"{spend.label} ({spend.rp} RP)" if spend.rp else spend.label
    more = {"barred": points.why_unaffordable(actor, spend), "warning": warning, **more}
    return Offer(more.pop("label", label), command_of(move), note, **more)
