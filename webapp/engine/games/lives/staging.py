"""A GM's commands for the settings, the cast and the items."""

from dataclasses import replace

from webapp.engine.games.lives import gm_commands as commands
from webapp.engine.games.lives import gm_facts as facts
from webapp.engine.games.lives.placeholders import Step
from webapp.engine.games.lives.seating import Seating
from webapp.engine.games.lives.sheet import creation_warnings
from webapp.engine.games.lives.world import World
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal


def edit_settings(world: World, command: commands.EditSettings, turn: Turn) -> None:
    if changes := world.state.settings.differing(command.changes):
        turn.write(facts.SettingsEdited(changes, world.state.settings.seen(changes)))


def sheet_warnings(
    world: World, command: commands.CreateCharacter | commands.EditCharacter
) -> tuple[str, ...]:
    if isinstance(command, commands.CreateCharacter):
        own, sheet, dossier = None, command.sheet, command.dossier
    else:
        own = world.character(command.character)
        sheet = replace(own.sheet.value, **command.sheet)
        dossier = replace(own.dossier.value, **command.dossier)
    others = world.lookalikes.of(sheet, but=own.sheet.value if own else None)
    return creation_warnings(sheet, world.settings, others, npc=dossier.npc)


def create_character(world: World, command: commands.CreateCharacter, turn: Turn) -> None:
    dossier = command.dossier
    if command.invite:
        dossier = replace(dossier, seat=Seating(world, turn).seat_for(command.sheet.name))
    created = facts.CharacterCreated(command.sheet, dossier, sheet_warnings(world, command))
    character = turn.write(created)
    for thing in command.equipment:
        turn.write(facts.ItemCreated(thing, character, ""), character)


def edit_character(world: World, command: commands.EditCharacter, turn: Turn) -> None:
    character = world.character(command.character)
    sheet = character.sheet.differing(command.sheet)
    dossier = character.dossier.differing(command.dossier)
    if sheet or dossier:
        seen = {**character.sheet.seen(sheet), **character.dossier.seen(dossier)}
        warnings = sheet_warnings(world, command)
        turn.write(facts.CharacterEdited(character.id, sheet, dossier, seen, warnings))


def create_item(world: World, command: commands.CreateItem, turn: Turn) -> None:
    turn.write(facts.ItemCreated(command.thing, _holder(world, command.holder), command.where))


def edit_item(world: World, command: commands.EditItem, turn: Turn) -> None:
    thing = world.state.things.get(command.item)
    if thing is None:
        raise Refusal("There is no such item.")
    if changes := thing.differing(command.changes):
        turn.write(facts.ItemEdited(command.item, changes, thing.seen(changes)))


def place_item(world: World, command: commands.PlaceItem, turn: Turn) -> None:
    last, holder = _trail(world, command.item)[-1], _holder(world, command.holder)
    turn.write(
        facts.ItemPlaced(command.item, last.id, holder, command.where, None, saw_matches=True)
    )


def identify_item(world: World, command: commands.IdentifyItem, turn: Turn) -> None:
    taken, last = _trail(world, command.placeholder)[0], _trail(world, command.item)[-1]
    if taken.how != "taken" or command.item == command.placeholder:
        raise Refusal("Only an item that a player typed can be matched to another.")
    if command.step and command.step not in (one.id for one in world.trails.steps[command.item]):
        raise Refusal("That is no step of the item's trail.")
    after = command.step or last.id
    turn.write(facts.ItemPlaced(command.item, after, taken.holder, "", taken.id))


def _trail(world: World, item: str) -> list[Step]:
    if item not in world.trails.steps:
        raise Refusal("There is no such item.")
    return world.trails.steps[item]


def _holder(world: World, character: str | None) -> str | None:
    return world.character(character).id if character else None
