"""What the events of a game add up to."""

from dataclasses import dataclass, field, replace
from typing import Any

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.figure import Figure, Vitals
from webapp.engine.games.wars.matters import Blow, Prompt, Roll
from webapp.engine.games.wars.settings import Settings
from webapp.engine.games.wars.sheet import Sheet, Side
from webapp.engine.games.wars.units import Banner, Unit
from webapp.engine.records.edits import Edited
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.table.journal import TableState
from webapp.engine.table.order import TurnOrder
from webapp.engine.table.totals import Total


@dataclass(frozen=True)
class Exposure:
    source: str
    victim: str
    since: int  # The round of the victim's entry.
    secret: bool = False


@dataclass
class State(TableState):
    settings: Edited[Settings] = field(default_factory=lambda: Edited(Settings()))
    day: int = 1
    figures: dict[str, Figure] = field(default_factory=dict)
    sheets: dict[str, Edited[Sheet]] = field(default_factory=dict)
    vitals: dict[str, Vitals] = field(default_factory=dict)

    fight: TurnOrder | None = None
    initiatives: dict[str, Total] = field(default_factory=dict)
    secret_initiatives: list[str] = field(default_factory=list)
    exposures: list[Exposure] = field(default_factory=list)
    falls: dict[str, str] = field(default_factory=dict)  # The event that left each one dying.

    # Each is known by the id of the event that raised it.
    rolls: dict[str, Roll] = field(default_factory=dict)
    blows: dict[str, Blow] = field(default_factory=dict)
    prompts: dict[str, Prompt] = field(default_factory=dict)

    banners: dict[str, Banner] = field(default_factory=dict)
    units: dict[str, Unit] = field(default_factory=dict)
    battle_round: int = 1
    prayed: list[Side] = field(default_factory=list)

    def figure(self, who: str) -> Figure:
        if who not in self.figures:
            raise Refusal("There is no such character at the table.")
        return self.figures[who]

    def actor(self, who: str) -> Actor:
        figure = self.figure(who)
        if who not in self.sheets:
            raise Refusal(f"That needs {figure.name}’s sheet, which only the GM has.")
        return Actor(who, figure, self.sheets[who].value, self.vitals[who], self.settings.value)

    def actors(self) -> list[Actor]:
        return [self.actor(who) for who in self.sheets]

    def name_of(self, who: str | None) -> str:
        known = self.figures.get(who or "") or self.banners.get(who or "")
        return known.name if known else "someone"

    def is_fighting(self, who: str) -> bool:
        return self.fight is not None and who in self.fight.lineup

    def has_turn(self, who: str) -> bool:
        return self.fight is not None and self.fight.current == who

    def is_in_sight(self, who: str) -> bool:
        """A foe is the GM's secret until it joins a fight."""
        return who in self.figures and (self.figures[who].side == "party" or self.is_fighting(who))

    def fall_of(self, who: str) -> tuple[str, ...]:
        """The cause of whatever comes of someone's dying, if they are."""
        return (self.falls[who],) if who in self.falls else ()

    def is_moot(self, roll: Roll) -> bool:
        """A recovery check for someone whom a phone's healing, arriving late, has woken."""
        return roll.purpose == "recovery" and self.figures[roll.character].health != "dying"

    def end_surges(self) -> None:
        """A Surge's Strike is lost if it is not made before play moves on."""
        for who in [who for who, one in self.figures.items() if one.spent.extra_strike]:
            self.end_surge(who)

    def end_surge(self, who: str) -> None:
        if figure := self.figures.get(who):
            self.change(who, spent=replace(figure.spent, extra_strike=False))

    def forget_fight_of(self, who: str) -> None:
        self.initiatives.pop(who, None)
        self.secret_initiatives = [one for one in self.secret_initiatives if one != who]
        self.exposures = [one for one in self.exposures if who not in (one.source, one.victim)]

    def need(self, who: str) -> Figure:
        """For replay, where a missing character is a misfit and not a refusal."""
        if who not in self.figures:
            raise Misfit("Something happened to a character who is not in the game.")
        return self.figures[who]

    def change(self, who: str, **changes: Any) -> None:
        self.figures[who] = replace(self.need(who), **changes)

    def is_secret(self, matter: str | None) -> bool:
        key = matter or ""
        waiting = self.rolls.get(key) or self.blows.get(key) or self.prompts.get(key)
        return bool(waiting and waiting.secret)
