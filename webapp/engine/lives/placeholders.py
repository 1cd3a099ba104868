"""Matching the items that players typed by name with the transfers that others reported."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import Literal

from webapp.engine.lives.accounts import Party
from webapp.engine.lives.deeds import ItemTaken, Place
from webapp.engine.lives.faces import Faces
from webapp.engine.lives.gm_facts import ItemPlaced, Thing
from webapp.engine.lives.names import Fit, Names, likeness
from webapp.engine.lives.pairing import MOMENT, SAME_SCENE, Pair, around, sure_pairs
from webapp.engine.lives.scenes import Scenes
from webapp.engine.lives.state import State

_TIME = attrgetter("time")
_OF_THE_MOMENT = 8  # For a match, nearness in time outweighs a name's spelling.


@dataclass(frozen=True)
class Step:
    """One step of an item's trail."""

    id: str
    item: str
    time: int
    holder: str | None  # None when it lies somewhere, or is with someone unknown.
    how: Place | Literal["placed", "taken"]
    detail: str  # The typed name or place.
    previous: str | None = None
    mover: str | None = None

    @property
    def outcome(self) -> tuple[str | None, str]:
        return self.holder, self.how

    @property
    def is_arrival(self) -> bool:
        # A dropped item has a holder once someone has picked it up, even whoever dropped it.
        return self.holder is not None and (self.holder != self.mover or self.how == "dropped")


def match_placeholders(
    state: State,
    steps: list[Step],
    things: dict[str, Thing],
    faces: Faces,
    scenes: Scenes | None = None,
) -> dict[str, Step]:
    """For each placeholder, the step that it stands for, with the taker as its holder.

    Only what was handed over or dropped can match. Typing the name of an item that someone holds
    or has hidden never reveals its text.
    """
    return _Matcher(state, steps, things, faces, scenes or Scenes(state)).match()


def source_of(state: State, scenes: Scenes, taking: Step) -> Party:
    """Loot came from the loser, whatever name was typed."""
    causes = state.logged[taking.id].event.because
    account = scenes.outcomes.get(causes[0]) if causes else None
    return scenes.loser(account) if account else scenes.witnesses.party(taking.detail)


def receiver_of(state: State, scenes: Scenes, move: Step) -> Party:
    """Loot went to the winner, unless someone else is named."""
    causes, typed = state.logged[move.id].event.because, scenes.witnesses.party(move.detail)
    account = scenes.outcomes.get(causes[0]) if causes else None
    winner = scenes.winner(account) if account and not typed.character else typed
    return winner if winner.character or winner.name else replace(winner, name=typed.name)


class _Matcher:
    def __init__(
        self,
        state: State,
        steps: list[Step],
        things: dict[str, Thing],
        faces: Faces,
        scenes: Scenes,
    ) -> None:
        self.state, self.things, self.faces, self.scenes = state, things, faces, scenes
        self.steps = {step.id: step for step in steps}
        self.merged: dict[str, Step] = {}
        self.takings = {
            step.id: fact
            for step in steps
            if isinstance(fact := state.logged[step.id].fact, ItemTaken)
        }
        self.taken_up: set[str] = set()

    def match(self) -> dict[str, Step]:
        for step in list(self.steps.values()):
            fact = self.state.logged[step.id].fact
            if isinstance(fact, ItemPlaced) and fact.placeholder in self.takings:
                self._merge(fact.placeholder, step)
        for placeholder, taken in self.takings.items():
            named = self.steps.get(taken.transfer or "")
            if named and named.is_arrival and named.mover and named.holder == taken.character:
                self._merge(placeholder, named)
        self.endings = _endings(list(self.steps.values()), self.merged)
        # What was passed on under a typed name is known by its own name only after a round.
        for _ in range(2):
            for pair in sure_pairs(self._pairs(), self._are_alike):
                step = self.steps[pair.other]
                if step.holder in (None, self.takings[pair.record].character):
                    self._merge(pair.record, step)
        return self.merged

    def _merge(self, placeholder: str, step: Step) -> None:
        # Each may say that it came from the other.
        if placeholder not in self.merged and real_item(step.item, self.merged) != placeholder:
            taker = self.takings[placeholder].character
            self.merged[placeholder] = self.steps[step.id] = replace(step, holder=taker)
            self.taken_up.add(self._place(placeholder, self.steps[step.id]))

    def _place(self, placeholder: str, step: Step) -> str:
        """One arrival may be noted once in each way: with a challenge, by hand, and by a scan."""
        with_a_challenge = bool(self.state.logged[placeholder].event.because)
        way = "scan" if self.takings[placeholder].transfer else with_a_challenge
        return f"{step.id} {way if step.holder else ''}"

    def _are_alike(self, one: Pair, other: Pair) -> bool:
        """The same character ends with the same kind of thing, whichever pair is right."""
        first, second = self.steps[one.other], self.steps[other.other]
        same_taker = self.steps[one.record].holder == self.steps[other.record].holder
        return same_taker and (first is second or bool(first.holder and second.holder))

    def _pairs(self) -> Iterator[Pair]:
        typed = [t for t, one in self.takings.items() if not one.transfer and t not in self.merged]
        by_name: dict[str, dict[str | None, list[Step]]] = defaultdict(lambda: defaultdict(list))
        for step in sorted(self.steps.values(), key=_TIME) if typed else ():
            loose = step.holder is None and step.mover is not None
            if step.how != "taken" and step.item in self.things and (step.is_arrival or loose):
                for name in self._names_of(step):
                    by_name[name][step.holder].append(step)
        names = Names(by_name)
        real = Counter(thing.value.name for thing in self.state.things.values())
        real_names = Names(real)
        for taking in map(self.steps.__getitem__, typed):
            name = self.takings[taking.id].name
            lists = (
                by_name[like][who] for like in names.like(name) for who in (taking.holder, None)
            )
            near = {step.id: step for one in lists for step in around(one, taking.time, _TIME)}
            only = sum(real[like] for like in real_names.like(name)) <= 1
            for step in near.values():
                yield from self._pair(taking, step, only=only)

    def _names_of(self, step: Step) -> set[str]:
        items = (step.item, real_item(step.item, self.merged))
        return {self.things[item].name for item in items if item in self.things}

    def _pair(self, taking: Step, step: Step, *, only: bool) -> Iterator[Pair]:
        """`only` says that no other item of the game has a name like the one typed."""
        taken, place = self.takings[taking.id], self._place(taking.id, step)
        if place in self.taken_up or step.id in taken.besides or self._is_over(step, taking):
            return
        name = max(likeness(taken.name, one) for one in self._names_of(step))
        source, gap = source_of(self.state, self.scenes, taking), abs(taking.time - step.time)
        giver = self.scenes.witnesses.fit(source, step.mover) if step.mover else Fit.UNSAID
        if step.how == "dropped":
            there = likeness(taken.source, step.detail) >= Fit.MISSPELT
            giver = Fit.SAME if there else Fit.OTHER if source.character else Fit.UNSAID
            looted = bool(self.state.logged[taking.id].event.because)
            possible = taking.time >= step.time - MOMENT and not looted
            fits, enough = (giver, Fit.UNSAID if possible else Fit.OTHER), there or only
        elif step.holder:
            by_gm = step.mover is None and (name == Fit.SAME or only)
            enough = gap <= SAME_SCENE or giver >= Fit.MISSPELT or by_gm
            fits = (giver, Fit.SAME)
        else:
            receiver = receiver_of(self.state, self.scenes, step)
            taker = self.scenes.witnesses.fit(receiver, taken.character)
            fits = (giver, Fit.OTHER if step.mover == taken.character else taker)
            enough = gap <= (SAME_SCENE if max(fits) >= Fit.MISSPELT else MOMENT)
        if min(fits) > Fit.OTHER and (enough or gap <= SAME_SCENE or step.how == "dropped"):
            timely = gap <= SAME_SCENE and step.how != "dropped" and step.mover is not None
            score = name + sum(fits) + _OF_THE_MOMENT * timely
            yield Pair(taking.id, step.id, score, gap * timely, enough, place)

    def _is_over(self, step: Step, taking: Step) -> bool:
        """An item that is typed after it has come and gone has come again."""
        if (ending := self.endings.get(step.id)) is None:
            return False
        ended, typed = self.state.logged[ending.id].event, self.state.logged[taking.id].event
        # Order says nothing of a GM whom the phone had not met.
        if ending.mover is None:
            return ended.time <= typed.time and (ended.order < typed.order or not step.holder)
        return ended.order < typed.order


def real_item(item: str, merged: dict[str, Step]) -> str:
    while item in merged:
        item = merged[item].item
    return item


def _endings(steps: list[Step], merged: dict[str, Step]) -> dict[str, Step]:
    """For each arrival, the holder's move or GM's placing that ended the item's stay."""
    endings: dict[str, Step] = {}
    stays: dict[str, list[Step]] = defaultdict(list)
    items: dict[str | None, str] = {}
    for step in steps:
        # One trail may call its item by a placeholder's id at one step and its own at the next.
        item = items[step.id] = items.get(step.previous) or real_item(step.item, merged)
        for arrival in stays[item]:
            if step.mover is None or step.mover == arrival.holder != step.holder:
                endings[arrival.id] = step
        stays[item] = [arrival for arrival in stays[item] if arrival.id not in endings]
        if step.is_arrival or (step.mover and not step.holder):
            stays[item].append(step)
    return endings
