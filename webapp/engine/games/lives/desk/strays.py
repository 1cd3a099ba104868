"""The typed items that matched nothing, and what each might really be."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from webapp.engine.games.lives.items.belongings import ItemTaken
from webapp.engine.games.lives.names import Fit, Names, likeness
from webapp.engine.games.lives.reports.pairing import MOMENT, MOST_NEAR, SAME_SCENE, around
from webapp.engine.games.lives.reports.placeholders import receiver_of, source_of
from webapp.engine.games.lives.survey import Survey
from webapp.engine.games.lives.world import Step


@dataclass(frozen=True)
class Sighting:
    item: str
    step: Step  # Where the item was when the other was typed.
    score: int


def sightings(world: Survey) -> Iterator[tuple[str, list[Sighting]]]:
    """The likeliest first."""
    trails = world.trails
    strays = [trail[0] for trail in trails.steps.values() if trail[0].how == "taken"]
    by_name: dict[str, list[str]] = defaultdict(list)
    for item in trails.steps if strays else ():
        by_name[trails.things[item].name].append(item)
    names, unnoted = Names(by_name), _unnoted(world) if strays else []
    for taking in sorted(strays, key=lambda one: one.time):  # An answer may settle later ones.
        fact = world.state.logged[taking.id].fact
        last = trails.steps[taking.id][-1]
        put_away = last.how == "placed" and not last.holder  # A GM has dealt with it by hand.
        if isinstance(fact, ItemTaken) and not (fact.transfer or put_away) and taking.holder:
            like = (item for name in names.like(fact.name) for item in by_name[name][:MOST_NEAR])
            others = islice((item for item in like if item != taking.id), MOST_NEAR)
            found = [one for item in others for one in _sighting(world, taking, fact, item)]
            found = found or list(_by_another_name(world, taking, fact, unnoted))
            if found:
                yield taking.id, sorted(found, key=lambda one: (-one.score, -one.step.time))


def _unnoted(world: Survey) -> list[tuple[str, Step]]:
    """Each item that was parted with and that nobody has said they got, in order of time."""
    steps = ((item, step) for item, trail in world.trails.steps.items() for step in trail)
    parted = (one for one in steps if one[1].how in ("given", "looted", "dropped"))
    unnoted = (one for one in parted if not world.placeholders_of.get(one[1].id))
    return sorted(unnoted, key=lambda one: one[1].time)


def _by_another_name(
    world: Survey, taking: Step, taken: ItemTaken, unnoted: list[tuple[str, Step]]
) -> Iterator[Sighting]:
    """A "stone" may be the rock that was handed over just then, or that was dropped just there."""
    for item, step in around(unnoted, taking.time, lambda one: one[1].time):
        there = step.how == "dropped" and likeness(taken.source, step.detail) >= Fit.MISSPELT
        then = step.mover != taking.holder and abs(step.time - taking.time) <= MOMENT
        if (there or then) and step.holder in (None, taking.holder) and item != taking.id:
            yield from (one for one in _sighting(world, taking, taken, item) if one.step == step)


def _sighting(world: Survey, taking: Step, taken: ItemTaken, item: str) -> Iterator[Sighting]:
    trail, witnesses = world.trails.steps[item], world.scenes.witnesses
    if trail[0].how == "taken" and (trail[0].time, item) > (taking.time, taking.id):
        return
    # Its giver may record the handing over a little after its taker does.
    handed = (
        one
        for one in trail
        if one.mover and (one.holder in (None, taking.holder) or one.how == "hidden")
    )
    soon = [
        one
        for one in handed
        if 0 <= one.time - taking.time <= MOMENT and one.mover != taking.holder
    ]
    step = soon[0] if soon else next((s for s in trail[::-1] if s.time <= taking.time), trail[0])
    source, gap = source_of(world.state, world.scenes, taking), abs(step.time - taking.time)
    had_it = step.holder if step.holder and step.holder != taking.holder else step.mover
    giver: int = witnesses.fit(source, had_it) if had_it else Fit.UNSAID
    if step.holder == taking.holder and step.how != "hidden":
        # They know of the one that they have, if they noted it earlier or have heard of it.
        noted = bool(world.placeholders_of.get(step.id)) and gap > SAME_SCENE
        if noted or not step.mover or not step.is_arrival or step.id in taken.besides:
            return
    elif step.how in ("given", "looted") and not step.holder:
        receiver = receiver_of(world.state, world.scenes, step)
        giver += witnesses.fit(receiver, taking.holder or "") + Fit.SAME * (gap <= SAME_SCENE)
    elif step.how == "hidden" or not step.holder:
        there = likeness(taken.source, step.detail) >= Fit.MISSPELT
        looted = bool(world.state.logged[taking.id].event.because)
        giver = Fit.OTHER if source.character or looted else Fit.SAME if there else Fit.HINTED
    name = likeness(taken.name, world.trails.things[item].name)
    yield Sighting(item, step, 2 * giver + name)
