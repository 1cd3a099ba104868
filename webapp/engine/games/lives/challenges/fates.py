"""What a loser may suffer: a knockout, bonds, looting, or Orichalka. The pocket mirrors it."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, get_args

from webapp.engine.games.lives.harm.timers import Harm, HarmSuffered
from webapp.engine.games.lives.persona import Persona
from webapp.engine.games.lives.sheet import Sheet
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Many
from webapp.engine.records.words import say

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
        raise Refusal(say("Destroying a character needs a second confirmation."))
    return as_suffered_by(loser.sheet if loser else None, fates)


def suffer(persona: Persona, fates: tuple[Fate, ...], free_at: int, turn: Turn, cause: str) -> None:
    harms: list[Harm] = [fate for fate in fates if fate != "looted"]
    for harm in harms:
        until = None if harm == "destroyed" else free_at
        turn.write(HarmSuffered(persona.id, harm, until, ""), cause)


def tell_fates(loser: str, fates: Iterable[Fate], other: str = "") -> Iterator[str]:
    suffered = set(fates)
    match "knocked_out" in suffered, "bound" in suffered, "looted" in suffered:
        case True, True, True:
            yield say("{loser} was knocked out, bound and looted", loser=loser)
        case True, True, False:
            yield say("{loser} was knocked out and bound", loser=loser)
        case True, False, True:
            yield say("{loser} was knocked out and looted", loser=loser)
        case True, False, False:
            yield say("{loser} was knocked out", loser=loser)
        case False, True, True:
            yield say("{loser} was bound and looted", loser=loser)
        case False, True, False:
            yield say("{loser} was bound", loser=loser)
        case False, False, True:
            yield say("{loser} was looted", loser=loser)
    if "destroyed" in suffered:
        yield say("{loser} was destroyed", loser=loser)
    if other:
        yield say("{loser} was held to this: {stakes}", loser=loser, stakes=other)
