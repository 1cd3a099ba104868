"""A GM makes an item, rewrites it, and says where it is."""

from dataclasses import dataclass
from typing import Annotated, Any

from webapp.engine.games.lives.sheet import Thing
from webapp.engine.games.lives.world import Step, World
from webapp.engine.log.event import Fact
from webapp.engine.play.ruleset import Command
from webapp.engine.play.turn import Turn
from webapp.engine.records.edits import Replaces
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId, Label, SomeOf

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
class ItemCreated(Fact):
    """The item is known by this event's id."""

    type = "item.created"
    thing: Thing
    holder: EventId | None
    where: Label

    def outlasts(self, cause: str, /) -> bool:
        """Others may hold it by the time its first holder is removed. See `departed.py`."""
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
        raise Refusal("There is no such item.")
    if changes := thing.differing(command.changes):
        turn.write(ItemEdited(command.item, changes, thing.seen(changes)))


def place_item(world: World, command: PlaceItem, turn: Turn) -> None:
    last, holder = _trail(world, command.item)[-1], _holder(world, command.holder)
    turn.write(ItemPlaced(command.item, last.id, holder, command.where, None, saw_matches=True))


def identify_item(world: World, command: IdentifyItem, turn: Turn) -> None:
    taken, last = _trail(world, command.placeholder)[0], _trail(world, command.item)[-1]
    if taken.how != "taken" or command.item == command.placeholder:
        raise Refusal("Only an item that a player typed can be matched to another.")
    if command.step and command.step not in (one.id for one in world.trails.steps[command.item]):
        raise Refusal("That is no step of the item's trail.")
    after = command.step or last.id
    turn.write(ItemPlaced(command.item, after, taken.holder, "", taken.id))


def _trail(world: World, item: str) -> list[Step]:
    if item not in world.trails.steps:
        raise Refusal("There is no such item.")
    return world.trails.steps[item]


def _holder(world: World, character: str | None) -> str | None:
    return world.character(character).id if character else None
