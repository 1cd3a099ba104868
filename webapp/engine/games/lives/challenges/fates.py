"""What a loser may suffer: a knockout, bonds, looting, or Orichalka. The pocket mirrors it."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from webapp.engine.games.lives.harm.timers import Harm, HarmSuffered
from webapp.engine.games.lives.persona import Persona
from webapp.engine.games.lives.sheet import Sheet
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Many

Fate = Literal["knocked_out", "bound", "looted", "destroyed"]
Fates = Annotated[tuple[Fate, ...], Many("consequences", 4)]

Looted = Annotated[tuple[EventId, ...], Many("looted items", 100)]


def as_suffered_by(loser: Sheet | None, fates: Iterable[Fate]) -> tuple[Fate, ...]:
    """Each fate once, in a fixed order. To a human, Orichalka is an ordinary knife."""
    human = loser is not None and loser.human
    suffered = {"knocked_out" if human and fate == "destroyed" else fate for fate in fates}
    return tuple(fate for fate in get_args(Fate) if fate in suffered)


def fates_for(loser: Persona | None, asked: Fates, *, loot: bool, confirmed: bool) -> Fates:
    fates: set[Fate] = {*asked, "looted"} if loot else {*asked}
    if "destroyed" in fates and not confirmed:
        raise Refusal("Destroying a character needs a second confirmation.")
    return as_suffered_by(loser.sheet if loser else None, fates)


def suffer(persona: Persona, fates: tuple[Fate, ...], free_at: int, turn: Turn, cause: str) -> None:
    harms: list[Harm] = [fate for fate in fates if fate != "looted"]
    for harm in harms:
        until = None if harm == "destroyed" else free_at
        turn.write(HarmSuffered(persona.id, harm, until, ""), cause)
