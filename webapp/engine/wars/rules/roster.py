"""Building characters and creatures, and setting the game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, get_args

from webapp.engine.errors import Refusal
from webapp.engine.kinds import ShortId, Whole
from webapp.engine.table.cast import Retire, check_room, numbered
from webapp.engine.table.moves import Act, Move
from webapp.engine.table.notation import parse
from webapp.engine.wars.actor import Actor
from webapp.engine.wars.data.ancestries import ANCESTRIES
from webapp.engine.wars.data.lore import ABILITIES, NUMBERS, RIGHTEOUS_WEAPONS, TRAININGS
from webapp.engine.wars.facts import cast
from webapp.engine.wars.figure import Figure, Vitals
from webapp.engine.wars.rules.health import fall
from webapp.engine.wars.rules.points import change_soul, enforce_curse
from webapp.engine.wars.scene import Scene, rule
from webapp.engine.wars.sheet import DamageType, Points, Sheet, Side
from webapp.engine.wars.views.numbers import Numbers, numbers_of

FIELD_NAMES = {"typed": "numbers", "calling": "class", "class_hp": "class HP"}


@dataclass(frozen=True)
class Enlist(Move):
    type = "enlist"
    sheet: Sheet
    side: Side = "party"
    invite: bool = False  # Give them a seat, for a player's phone.
    copies: Annotated[int, Whole("The number of copies", 1, 50)] = 1
    rp: Points | None = None  # With none, the ancestry's.
    cp: Points | None = None


@dataclass(frozen=True)
class EditSheet(Act):
    type = "edit_sheet"
    changes: cast.SheetChanges


@dataclass(frozen=True)
class Assign(Act):
    type = "assign"
    side: Side
    seat: ShortId | None = None
    invite: bool = False


@dataclass(frozen=True)
class EditSettings(Move):
    type = "edit_settings"
    changes: cast.SettingsChanges


def _check_sheet(sheet: Sheet) -> None:
    kinds = (*get_args(DamageType), RIGHTEOUS_WEAPONS)
    _known(sheet.scores, ABILITIES, "ability")
    _known(sheet.ranks, TRAININGS, "training")
    _known(sheet.typed, (*NUMBERS, *(skill.name for skill in sheet.skills)), "number")
    _known((*sheet.resists, *sheet.vulnerable), kinds, "type of damage")
    for listed in (sheet.weapons, sheet.spells, sheet.skills):
        names = [one.name for one in listed]
        if twice := [name for name in names if names.count(name) > 1]:
            raise Refusal(f"“{twice[0]}” is on the sheet twice. Give each its own name.")
    harms = [
        *(harm for weapon in sheet.weapons for harm in (*weapon.damage, weapon.demon_bane) if harm),
        *(harm for spell in sheet.spells for harm in spell.damage),
        *(sheet.aura.damage if sheet.aura else ()),
    ]
    for harm in harms:
        if harm.dice:
            parse(harm.dice)
    for pool in ("hp", "si"):
        if sheet.typed.get(pool, 1) < 1:
            raise Refusal(f"{NUMBERS[pool]} must be at least 1. Leave it blank if it is not known.")


def _known(names: Iterable[str], allowed: tuple[str, ...], what: str) -> None:
    for name in names:
        if name not in allowed:
            raise Refusal(f"There is no {what} called “{name[:40]}”.")


def _why_not_boosts(sheet: Sheet) -> str:
    if sheet.ancestry is None:
        return ""
    ancestry = ANCESTRIES[sheet.ancestry]
    chosen = set(sheet.boosts) - set(ancestry.boosts)
    if len(chosen) == len(sheet.boosts) == ancestry.free_boosts:
        return ""
    boosts = (
        "one free boost" if ancestry.free_boosts == 1 else f"{ancestry.free_boosts} free boosts"
    )
    return f"The {ancestry.name} have {boosts}, and boost no ability twice."


def _starting(move: Enlist) -> Vitals:
    born = ANCESTRIES[move.sheet.ancestry] if move.sheet.ancestry else None
    rp, cp = (born.rp, born.cp) if born else (0, 0)
    return Vitals(rp=rp if move.rp is None else move.rp, cp=cp if move.cp is None else move.cp)


def _enlist(scene: Scene, move: Enlist) -> None:
    _check_sheet(move.sheet)
    scene.object_to(_why_not_boosts(move.sheet))
    check_room(len(scene.state.figures) + move.copies)
    start = _starting(move)
    for _copy in range(move.copies):
        name = _free_name(scene, move.sheet.name.strip(), several=move.copies > 1)
        seat = scene.play.turn.invite(name, "player") if move.invite else None
        words, seen = f"{name} joins the game.", move.side == "party"
        sheet = replace(move.sheet, name=name)
        who = scene.write(
            cast.Enlisted(sheet, move.side, seat, text=words * seen, hidden=words * (not seen))
        )
        change_soul(scene, who, "At the start", rp=start.rp, cp=start.cp)


def _free_name(scene: Scene, name: str, *, several: bool) -> str:
    taken = {figure.name for figure in scene.state.figures.values()}
    if not (several or name in taken):
        return name
    return next(numbered(name, taken, first=1 if several else 2))


def _preview(scene: Scene, move: Enlist) -> Numbers:
    figure = Figure(move.sheet.name, move.side)
    return numbers_of(Actor("", figure, move.sheet, _starting(move), scene.state.settings.value))


def _edit(scene: Scene, move: EditSheet) -> None:
    actor, held = scene.actor(move.character), scene.state.sheets[move.character]
    if changes := held.differing(move.changes):
        sheet = replace(actor.sheet, **changes)
        _check_sheet(sheet)
        if changes.keys() & {"ancestry", "boosts"}:
            scene.object_to(_why_not_boosts(sheet))
        parts = ", ".join(FIELD_NAMES.get(name, name) for name in changes)
        words = f"{actor.name}’s sheet changes: {parts}."
        scene.write(cast.SheetEdited(actor.id, changes, held.seen(changes), aside=words))
        enforce_curse(scene, actor.id)
        # Wounds that were tallied against a missing maximum may turn out to be too many.
        if scene.actor(actor.id).hp == 0 and actor.hp != 0 and actor.figure.health == "up":
            fall(scene, actor.id)


def _assign(scene: Scene, move: Assign) -> None:
    name = scene.state.figure(move.character).name
    seat = scene.play.turn.invite(name, "player") if move.invite else move.seat
    words = f"{name} is {'with the party' if move.side == 'party' else 'a foe'}, and is played by"
    hidden = f"{words} {'a player' if seat else 'the GM'}."
    scene.write(cast.Assigned(move.character, move.side, seat, hidden=hidden))


def _retire(scene: Scene, move: Retire) -> None:
    name = scene.state.figure(move.character).name
    if scene.state.is_fighting(move.character):
        raise Refusal(f"{name} is in the fight. Take them out of it first.")
    scene.write(cast.Retired(move.character, text=f"{name} leaves the game."))


def _edit_settings(scene: Scene, move: EditSettings) -> None:
    held = scene.state.settings
    if changes := held.differing(move.changes):
        parse(replace(held.value, **changes).casualties)
        words = "The GM changes the house rulings."
        scene.write(cast.SettingsEdited(changes, held.seen(changes), text=words))


RULES = {
    Enlist: rule(_enlist, preview=_preview),
    EditSheet: rule(_edit),
    Assign: rule(_assign),
    Retire: rule(_retire),
    EditSettings: rule(_edit_settings),
}
