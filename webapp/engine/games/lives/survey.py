"""Works out the `World` from the whole state, and each player's share of it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from webapp.engine.games.lives.cast.characters import CharacterCreated, CharacterEdited
from webapp.engine.games.lives.gamemaster.calls import GmNeeded
from webapp.engine.games.lives.gamemaster.headcount import RollTaken
from webapp.engine.games.lives.gamemaster.times import TimeNoted
from webapp.engine.games.lives.harm.timers import HarmRetimed, HarmSuffered, PlayPaused, PlayResumed
from webapp.engine.games.lives.items.belongings import ItemTaken
from webapp.engine.games.lives.items.placing import ItemEdited
from webapp.engine.games.lives.magic.waits import MagicDrawn, MagicSet, by_the_clock, magic_record
from webapp.engine.games.lives.mystery.writing import ClueWritten, Written
from webapp.engine.games.lives.persona import Arrival, Deed, Done, Persona
from webapp.engine.games.lives.reports.scenes import Scenes
from webapp.engine.games.lives.reports.trails import learn_from_loot, trace, without_the_departed
from webapp.engine.games.lives.state import Character, Logged, State
from webapp.engine.games.lives.world import Step, World
from webapp.engine.log.seats import Seat


@dataclass(frozen=True)
class _Stay:
    """An item's time with one character."""

    arrival: Step
    departure: Step | None
    named_as: str | None = None  # The step that their first move from there names.


class Survey(World):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.scenes = Scenes(state)
        self.links, self.inferred = self.scenes.links, self.scenes.inferred
        self.sides = self.scenes.sides
        self.trails = without_the_departed(trace(state, self.faces, self.scenes), state)
        learn_from_loot(state, self.scenes, self.trails)
        for logged in state.logged.values():
            match fact := logged.fact:
                case Deed() if logged.event.id in self.scenes.echoes:
                    pass
                case Deed() if fact.character not in state.departed:
                    self.deeds[fact.character].append(cast("Logged[Deed]", logged))
                case RollTaken() if not self.is_past(logged.event):
                    self.rolls[fact.character].append(Logged(logged.event, fact))
                case MagicSet() if self.is_past(logged.event):  # The review has replaced it.
                    self.magic[fact.character].append(Logged(logged.event, fact, void=True))
                case MagicDrawn() | MagicSet():
                    self.magic[fact.character].append(Logged(logged.event, fact, logged.void))
        self._stays = self._last_stays()
        self._personas: dict[str, Persona] = {}
        self.placeholders_of: dict[str, list[str]] = defaultdict(list)
        for placeholder, step in self.trails.merged.items():
            self.placeholders_of[step.id].append(placeholder)

    def persona(self, character: Character) -> Persona:
        if character.id not in self._personas:
            self._personas[character.id] = self._persona(character)
        return self._personas[character.id]

    def _persona(self, character: Character) -> Persona:
        seat, record = character.dossier.value.seat, magic_record(self.magic[character.id])
        arrivals = tuple(self._arrivals(character.id))
        takings = (d.event.id for d in self.deeds[character.id] if isinstance(d.fact, ItemTaken))
        return Persona(
            id=character.id,
            sheet=character.sheet.value,
            next_magic=record.wait_until,
            burnt_out=record.burnt_out,
            arrivals=arrivals,
            resolved=tuple(taken for taken in takings if self._is_resolved(taken, character.id)),
            deeds=tuple(
                Done(e.id, fact.type, e.time, e.because, e.seat == seat, logged.void, fact)
                for logged in self.deeds[character.id]
                for e, fact in [(logged.event, logged.fact)]
                # A GM's void slip, such as an answer filed under the wrong name, is not shown.
                if e.seat == seat or not logged.void
                if not (self.is_past(e) and isinstance(fact, OF_ONE_GAME))
            ),
            magic_as_of=max(map(by_the_clock, self.magic[character.id]), default=None),
        )

    def concerning(self, seat: Seat) -> Iterator[str]:
        """Every event that the seat's view rests on, so that no other GM's view undoes it."""
        characters = {character.id for character in self.played_by(seat)}
        stays = [stay for character in characters for stay in self._stays[character].items()]
        items = {item for item, _ in stays}
        for character in characters:
            yield from (one.event.id for one in (*self.deeds[character], *self.magic[character]))
            for deed in self.deeds[character]:
                yield from self.scenes.evidence(deed.event.id)
        for item, stay in stays:
            trail = self.trails.steps[item]
            end = trail.index(stay.departure) + 1 if stay.departure else None
            for step in trail[:end]:
                yield from (step.id, *self.placeholders_of[step.id])
                for cause in self.state.logged[step.id].event.because[:1]:
                    yield from self.scenes.evidence(cause)
        yield from self._edits_concerning(seat, characters | items)

    def _edits_concerning(self, seat: Seat, subjects: set[str]) -> Iterator[str]:
        seats: dict[str, str | None] = {}
        joined = False
        for event in self.state.edits:
            match fact := event.fact:
                case CharacterCreated():
                    seats[event.id] = fact.dossier.seat
                    concerns = event.id in subjects
                    joined = joined or concerns
                case CharacterEdited(character=character):
                    taken_away = "seat" in fact.dossier and seats[character] == seat.id
                    seats[character] = fact.dossier.get("seat", seats[character])
                    concerns = character in subjects or taken_away
                case ItemEdited():
                    concerns = fact.item in subjects
                case Written():
                    # A GM who knows the character knows what was written before it.
                    concerns = joined and _reaches_phones(fact)
                case _:
                    concerns = True  # The settings, and reviews.
            if concerns:
                yield event.id

    def _last_stays(self) -> dict[str, dict[str, _Stay]]:
        stays: dict[str, dict[str, _Stay]] = defaultdict(dict)
        for item, trail in self.trails.steps.items():
            holder = None
            for step in trail:
                if holder and step.mover and not stays[holder][item].named_as:
                    stays[holder][item] = replace(stays[holder][item], named_as=step.previous)
                if holder and (step.holder != holder or not step.mover):
                    stays[holder][item] = replace(stays[holder][item], departure=step)
                if step.holder and step.is_arrival:
                    stays[step.holder][item] = _Stay(step, None)
                holder = step.holder
        return stays

    def _arrivals(self, character: str) -> Iterator[Arrival]:
        for item, stay in self._stays[character].items():
            # What the player gave away is kept, so that the phone can undo the giving.
            if stay.arrival.how != "taken" and not _taken_by_gm(stay):
                thing = self.trails.things[item]
                if stay.departure:
                    # An item that was passed on under its typed name has no text at that step.
                    read = self.state.as_moved
                    thing = read.get(stay.departure.id) or read.get(stay.arrival.id, thing)
                steps = (stay.arrival.id, *self.placeholders_of[stay.arrival.id])
                named = filter(None, [stay.named_as])
                yield Arrival(item, thing.name, thing.text, tuple(dict.fromkeys((*steps, *named))))

    def _is_resolved(self, placeholder: str, character: str) -> bool:
        stay = self._stays[character].get(placeholder)
        moved_on = stay is not None and (stay.arrival.id != placeholder or _taken_by_gm(stay))
        return placeholder in self.trails.merged or moved_on


def _reaches_phones(fact: Written) -> bool:
    """It seals a clue, or may have taken one off the phones."""
    return isinstance(fact, ClueWritten) and bool(fact.lock or fact.replaces.get("opens"))


def _taken_by_gm(stay: _Stay) -> bool:
    return stay.departure is not None and stay.departure.mover is None


# What a review between two games puts an end to.
OF_ONE_GAME = (HarmSuffered, HarmRetimed, PlayPaused, PlayResumed, TimeNoted, GmNeeded)
