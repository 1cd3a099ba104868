"""Matching the items that players typed by name with the transfers that others reported."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter

from webapp.engine.games.lives.items.belongings import WITHIN_REACH, ItemTaken
from webapp.engine.games.lives.items.placing import ItemPlaced
from webapp.engine.games.lives.lore import folded, key_of
from webapp.engine.games.lives.names import Faces, Fit, Names, closeness, likeness
from webapp.engine.games.lives.reports.accounts import Party
from webapp.engine.games.lives.reports.pairing import MOMENT, SAME_SCENE, Pair, around, sure_pairs
from webapp.engine.games.lives.reports.scenes import Scenes
from webapp.engine.games.lives.sheet import Thing
from webapp.engine.games.lives.state import State
from webapp.engine.games.lives.world import Step

_TIME = attrgetter("time")
_OF_THE_MOMENT = 8  # For a match, nearness in time outweighs a name's spelling.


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
        self.endings: dict[str, Step] = {}
        self.noted: set[str] = set()  # The steps that a placeholder stands for.
        self.taken_up: set[str] = set()  # The same, each with the way in which it was noted.
        self.ruled_on = {  # The order of the last such placing of each item.
            fact.item: logged.event.order
            for logged in map(state.logged.__getitem__, self.steps)
            if isinstance(fact := logged.fact, ItemPlaced)
            and not (fact.saw_matches or fact.placeholder)
        }

    def match(self) -> dict[str, Step]:
        for step in list(self.steps.values()):
            fact = self.state.logged[step.id].fact
            if isinstance(fact, ItemPlaced) and fact.placeholder in self.takings:
                self._merge(fact.placeholder, step)
        for placeholder, taken in self.takings.items():
            named = self.steps.get(taken.transfer or "")
            if named and named.is_arrival and named.mover and named.holder == taken.character:
                self._merge(placeholder, named)
        # Loot goes first, as the surest. What was passed on under a typed name needs a last round.
        typed = [one for one, taken in self.takings.items() if not taken.transfer]
        for these in (filter(self._is_loot, typed), typed, typed):
            self.endings = _endings(self.steps, self.merged)
            unmatched = [one for one in these if one not in self.merged]
            for pair in sure_pairs(self._pairs(unmatched), self._are_alike):
                step = self.steps[pair.other]
                if step.holder in (None, self.takings[pair.record].character):
                    self._merge(pair.record, step)
        return self.merged

    def _merge(self, placeholder: str, step: Step) -> None:
        # Each may say that it came from the other.
        if placeholder not in self.merged and real_item(step.item, self.merged) != placeholder:
            taker = self.takings[placeholder].character
            self.merged[placeholder] = self.steps[step.id] = replace(step, holder=taker)
            self.noted.add(step.id)
            self.taken_up.add(self._place(placeholder, self.steps[step.id]))

    def _place(self, placeholder: str, step: Step) -> str:
        """One arrival may be noted once in each way: with a challenge, by hand, and by a scan."""
        way = "scan" if self.takings[placeholder].transfer else self._is_loot(placeholder)
        return key_of(step.id, way if step.holder else "")

    def _are_alike(self, one: Pair, other: Pair) -> bool:
        """The same character ends with the same kind of thing, whichever pair is right."""
        first, second = self.steps[one.other], self.steps[other.other]
        same_taker = self.steps[one.record].holder == self.steps[other.record].holder
        together = (first.mover, first.time) == (second.mover, second.time)
        return same_taker and (together or bool(first.holder and second.holder))

    def _is_loot(self, placeholder: str) -> bool:
        return bool(self.state.logged[placeholder].event.because)

    def _pairs(self, typed: list[str]) -> Iterator[Pair]:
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
            like = real_names.like(name)
            only = sum(real[one] for one in like) <= 1
            best = max((closeness(name, one) for one in like), default=None)
            for step in near.values():
                item = self.state.things.get(real_item(step.item, self.merged))
                # Beside a key, "key" may mean the brass key, but that is for a GM to say.
                second = bool(item and best and closeness(name, item.value.name) < best)
                doubtful = second or self._were_ruled_apart(taking, step)
                for pair in self._pair(taking, step, only=only):
                    yield replace(pair, enough=False) if doubtful else pair

    def _were_ruled_apart(self, taking: Step, step: Step) -> bool:
        """A GM who saw two items may have put one away. To join them now would lose the other."""
        ruled = max(self.ruled_on.get(one.item, 0) for one in (taking, step))
        seen = all(self.state.logged[one.id].event.order < ruled for one in (taking, step))
        typed, real = (folded(self.things[one.item].name) for one in (taking, step))
        return seen and (typed, taking.holder) != (real, step.holder)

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
            possible = taking.time >= step.time - MOMENT and not self._is_loot(taking.id)
            fits = giver, Fit.UNSAID if possible else Fit.OTHER
            enough = there or (only and name >= Fit.SHORT and not (taken.source and step.detail))
        elif step.holder:
            by_gm = not (step.mover or step.id in self.noted) and (name == Fit.SAME or only)
            # Either phone may be told late, but loot is recorded on the spot.
            late = giver >= Fit.MISSPELT and not self._is_loot(taking.id)
            elsewhere = not only and taken.source and step.mover and giver < Fit.HINTED
            enough = (gap <= SAME_SCENE and not elsewhere) or late or by_gm
            started_with_it = step.previous is None and bool(source.character)
            fits = (giver, Fit.OTHER if started_with_it and name != Fit.SAME else Fit.SAME)
        else:
            receiver = receiver_of(self.state, self.scenes, step)
            taker = self.scenes.witnesses.fit(receiver, taken.character)
            fits = (giver, Fit.OTHER if step.mover == taken.character else taker)
            enough = gap <= (SAME_SCENE if max(fits) >= Fit.MISSPELT else MOMENT)
        if min(fits) > Fit.OTHER and (enough or gap <= SAME_SCENE or step.how == "dropped"):
            timely = gap <= SAME_SCENE and step.how != "dropped" and step.mover is not None
            # Of those who say that they picked one thing up, the first did.
            agreed = Fit.SAME if only and step.how == "dropped" else name + sum(fits)
            score = agreed + _OF_THE_MOMENT * timely + 2 * (step.id not in self.noted)
            yield Pair(taking.id, step.id, score, gap * bool(step.mover), enough, place)

    def _is_over(self, step: Step, taking: Step) -> bool:
        """An item that is typed after it has come and gone has come again."""
        passed_on = self.endings.get(taking.id)
        if passed_on and passed_on.mover and step.mover and passed_on.time + MOMENT < step.time:
            return True  # And so has one that arrives after the typed one has gone.
        if (ending := self.endings.get(step.id)) is None:
            return False
        ended, typed = self.state.logged[ending.id].event, self.state.logged[taking.id].event
        if ending.mover:
            return ended.order < typed.order
        if ending.id in self.noted and ending.holder != taking.holder:
            return ending.time < taking.time or not step.holder
        # Order says nothing of a GM whom the phone had not met.
        return not step.holder or (ended.time <= typed.time and ended.order < typed.order)


def real_item(item: str, merged: dict[str, Step]) -> str:
    while item in merged:
        item = merged[item].item
    return item


def _endings(steps: dict[str, Step], merged: dict[str, Step]) -> dict[str, Step]:
    """For each step that left an item with someone, or lying about, the step that ended that."""
    endings: dict[str, Step] = {}
    began: dict[str, str] = {}  # Hiding and fetching go on with a stay.
    for step in steps.values():
        if step.previous:
            start = began.get(step.previous, step.previous)
            if step.how in WITHIN_REACH:
                began[step.id] = start
            else:
                endings.setdefault(start, step)
                endings.setdefault(merged[start].id if start in merged else start, step)
    return endings
