"""A GM makes an item, rewrites it, and says where it is."""

from dataclasses import dataclass
from typing import Annotated, Any

from webapp.engine.games.lives.items.belongings import item_called
from webapp.engine.games.lives.rules import Effect, Rule
from webapp.engine.games.lives.sheet import Thing
from webapp.engine.games.lives.state import State, keep, note_edit
from webapp.engine.games.lives.wording import fields_named
from webapp.engine.games.lives.world import Step, World
from webapp.engine.log.event import Event, Fact
from webapp.engine.log.seats import Seat
from webapp.engine.play.ruleset import Command, Telling
from webapp.engine.play.turn import Turn
from webapp.engine.records.edits import Edited, Replaces
from webapp.engine.records.errors import Misfit, Refusal
from webapp.engine.records.kinds import EventId, Label, SomeOf
from webapp.engine.records.words import say

ThingChanges = Annotated[dict[str, Any], SomeOf(Thing)]


@dataclass(frozen=True)
class CreateItem(Command):
    type = "create_item"
    thing: Thing
    holder: EventId | None = None
    where: Label = ""


@dataclass(frozen=True)
class EditItem(Command):
    type = "edit_item"
    item: EventId
    changes: ThingChanges


@dataclass(frozen=True)
class PlaceItem(Command):
    type = "place_item"
    item: EventId
    holder: EventId | None = None
    where: Label = ""


@dataclass(frozen=True)
class IdentifyItem(Command):
    """Say which real item a player's typed one is."""

    type = "identify_item"
    placeholder: EventId
    item: EventId
    step: EventId | None = None  # Where the item was when they got it. Its last step, if blank.


@dataclass(frozen=True)
class ReadTrail(Command):
    """Every step of an item, oldest first."""

    type = "read_trail"
    item: EventId


@dataclass(frozen=True)
class ItemCreated(Fact):
    """The item is known by this event's id."""

    type = "item.created"
    thing: Thing
    holder: EventId | None
    where: Label

    def outlasts(self, cause: str, /) -> bool:
        """Others may hold it by the time its first holder is removed. See `reports/trails.py`."""
        return cause == self.holder


@dataclass(frozen=True)
class ItemEdited(Fact):
    type = "item.edited"
    item: EventId
    changes: ThingChanges
    replaces: Replaces


@dataclass(frozen=True)
class ItemPlaced(Fact):
    """A GM's word on where an item is. It stands wherever it sorts."""

    type = "item.placed"
    item: EventId
    replaces: EventId
    holder: EventId | None
    where: Label
    placeholder: EventId | None  # A player's typed item that turns out to be this one.
    # Without this, its GM's desk matched only exact names, and may have shown one item as two.
    saw_matches: bool = False


def create_item(world: World, command: CreateItem, turn: Turn) -> None:
    turn.write(ItemCreated(command.thing, _holder(world, command.holder), command.where))


def edit_item(world: World, command: EditItem, turn: Turn) -> None:
    thing = world.state.things.get(command.item)
    if thing is None:
        raise _no_such_item()
    if changes := thing.differing(command.changes):
        turn.write(ItemEdited(command.item, changes, thing.seen(changes)))


def place_item(world: World, command: PlaceItem, turn: Turn) -> None:
    last, holder = _trail(world, command.item)[-1], _holder(world, command.holder)
    turn.write(ItemPlaced(command.item, last.id, holder, command.where, None, saw_matches=True))


def identify_item(world: World, command: IdentifyItem, turn: Turn) -> None:
    taken, last = _trail(world, command.placeholder)[0], _trail(world, command.item)[-1]
    if taken.how != "taken" or command.item == command.placeholder:
        raise Refusal(say("Only an item that a player typed can be matched to another."))
    if command.step and command.step not in (one.id for one in world.trails.steps[command.item]):
        raise Refusal(say("That is no step of the item's trail."))
    after = command.step or last.id
    turn.write(ItemPlaced(command.item, after, taken.holder, "", taken.id))


def _trail(world: World, item: str) -> list[Step]:
    if item not in world.trails.steps:
        raise _no_such_item()
    return world.trails.steps[item]


def _holder(world: World, character: str | None) -> str | None:
    return world.character(character).id if character else None


def _no_such_item() -> Refusal:
    return Refusal(say("There is no such item."))


def _create(state: State, fact: ItemCreated, event: Event, author: Seat) -> None:
    keep(state, fact, event, author)
    state.things[event.id] = Edited(fact.thing)
    state.as_moved[event.id] = fact.thing


def _edit(state: State, fact: ItemEdited, event: Event, _: Seat) -> None:
    if fact.item not in state.things:
        raise Misfit(say("An item was edited that is not in the game."))
    thing, unseen = state.things[fact.item].override(event.id, fact.changes, fact.replaces)
    state.things[fact.item] = thing
    note_edit(state, event, unseen, thing.value.name)


def _skip_edit(state: State, fact: ItemEdited, event: Event, _: Seat) -> None:
    if fact.item in state.things:
        state.things[fact.item] = state.things[fact.item].skip(event.id, fact.replaces)


def _place(state: State, fact: ItemPlaced, event: Event, author: Seat) -> None:
    keep(state, fact, event, author)
    if fact.item in state.things:
        state.as_moved[event.id] = state.things[fact.item].value


def _tell_start(world: World, fact: ItemCreated, event: Event) -> Telling:
    item, who = fact.thing.name, world.name(fact.holder)
    if event.id in world.state.things and event.id not in world.trails.steps:
        text = say("“{item}” started with {who}, and left the game with them", item=item, who=who)
    elif fact.holder in world.state.departed:
        text = say("“{item}” started with {who}", item=item, who=who)
    elif fact.holder:
        text = say("“{item}” starts with {who}", item=item, who=who)
    elif fact.where:
        text = say("“{item}” starts at: {where}", item=item, where=fact.where)
    else:
        text = say("“{item}” starts out of play", item=item)
    return Telling(text)


def _tell_edit(world: World, fact: ItemEdited, _: Event) -> Telling:
    item, fields = item_called(world.trails, fact.item), fields_named(fact.changes)
    return Telling(say("{item} changed: {fields}", item=item, fields=fields))


def _tell_placing(world: World, fact: ItemPlaced, _: Event) -> Telling:
    item = item_called(world.trails, fact.item)
    if fact.holder:
        return Telling(say("A GM put {item} with {who}", item=item, who=world.name(fact.holder)))
    if fact.where:
        return Telling(say("A GM put {item} at: {where}", item=item, where=fact.where))
    return Telling(say("A GM put {item} out of play", item=item))


RULES = {
    CreateItem: Rule(create_item),
    EditItem: Rule(edit_item),
    PlaceItem: Rule(place_item),
    IdentifyItem: Rule(identify_item),
    ReadTrail: Rule(preview=lambda world, command, _: tuple(_trail(world, command.item))),
}
EFFECTS = {
    ItemCreated: Effect(_create, _tell_start),
    ItemEdited: Effect(_edit, _tell_edit, skip=_skip_edit),
    ItemPlaced: Effect(_place, _tell_placing),
}
