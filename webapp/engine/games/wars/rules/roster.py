"""Building characters and creatures, and setting the game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, get_args

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.ancestries import ANCESTRIES
from webapp.engine.games.wars.data.lore import ABILITIES, NUMBERS, RIGHTEOUS_WEAPONS, TRAININGS
from webapp.engine.games.wars.facts import cast
from webapp.engine.games.wars.facts.person import VitalsChanged
from webapp.engine.games.wars.figure import Figure, Vitals
from webapp.engine.games.wars.rules.health import fall
from webapp.engine.games.wars.rules.points import change_soul, enforce_curse
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import DamageType, Points, Sheet, Side
from webapp.engine.games.wars.views.numbers import Numbers, numbers_of
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import ShortId, Whole
from webapp.engine.table.cast import Retire, check_room, numbered
from webapp.engine.table.moves import CharacterMove, Move
from webapp.engine.table.notation import parse

HIGHEST_LEVEL = 20  # Of a character. The table of proficiency ends there.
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
class EditSheet(CharacterMove):
    type = "edit_sheet"
    changes: cast.SheetChanges


@dataclass(frozen=True)
class Assign(CharacterMove):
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


def _why_not_level(sheet: Sheet) -> str:
    fits = sheet.ancestry is None or 1 <= sheet.level <= HIGHEST_LEVEL
    return "" if fits else f"A character’s Level is from 1 to {HIGHEST_LEVEL}, not {sheet.level}."


def _why_not_numbers(sheet: Sheet) -> str:
    below = (one for one in ("ac", "speed", "hardness") if sheet.typed.get(one, 0) < 0)
    return next((f"{NUMBERS[one]} cannot be below 0." for one in below), "")


def _inborn(sheet: Sheet) -> tuple[int, int]:
    """The RP and CP that its ancestry starts with."""
    born = ANCESTRIES[sheet.ancestry] if sheet.ancestry else None
    return (born.rp, born.cp) if born else (0, 0)


def _starting(move: Enlist) -> Vitals:
    rp, cp = _inborn(move.sheet)
    return Vitals(rp=rp if move.rp is None else move.rp, cp=cp if move.cp is None else move.cp)


def _enlist(scene: Scene, move: Enlist) -> None:
    _check_sheet(move.sheet)
    for why_not in (_why_not_boosts, _why_not_level, _why_not_numbers):
        scene.object_to(why_not(move.sheet))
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
    if not (changes := held.differing(move.changes)):
        return
    sheet = replace(actor.sheet, **changes)
    _check_sheet(sheet)
    if changes.keys() & {"ancestry", "boosts"}:
        scene.object_to(_why_not_boosts(sheet))
    if "level" in changes:
        scene.object_to(_why_not_level(sheet) or _why_no_gain(actor, sheet))
    if "typed" in changes:
        scene.object_to(_why_not_numbers(sheet))
    parts = ", ".join(FIELD_NAMES.get(name, name) for name in changes)
    words = f"{actor.name}’s sheet changes: {parts}."
    scene.write(cast.SheetEdited(actor.id, changes, held.seen(changes), aside=words))
    (old_rp, old_cp), (rp, cp) = _inborn(actor.sheet), _inborn(sheet)
    change_soul(scene, actor.id, "A change of ancestry", rp=rp - old_rp, cp=cp - old_cp)
    enforce_curse(scene, actor.id)
    _follow_maximum(scene, actor)


def _why_no_gain(actor: Actor, sheet: Sheet) -> str:
    figure = actor.figure
    if figure.health == "up" or sheet.level < actor.sheet.level:
        return ""
    plight = f"Dying {figure.dying}" if figure.dying else figure.helpless
    return (
        f"{actor.name} is {plight}, and cannot gain a level. Heal them, or leave Level as it was."
    )


def _follow_maximum(scene: Scene, before: Actor) -> None:
    hp, is_up = scene.actor(before.id).hp, before.figure.health == "up"
    # Wounds that were tallied against a missing maximum may turn out to be too many.
    if is_up and hp == 0 and before.hp != 0:
        fall(scene, before.id)
    elif not is_up and hp and before.hp == 0:
        scene.write(VitalsChanged(before.id, hp, aside=f"{before.name} stays at 0 HP."))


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
        new = replace(held.value, **changes)
        parse(new.casualties)
        if changes.keys() & {"morale", "break_point"} and new.morale <= new.break_point:
            scene.play.forbid(f"Starting Morale must be above the Break point, {new.break_point}.")
        words = "The GM changes the house rulings."
        scene.write(cast.SettingsEdited(changes, held.seen(changes), text=words))


RULES = {
    Enlist: rule(_enlist, preview=_preview),
    EditSheet: rule(_edit),
    Assign: rule(_assign),
    Retire: rule(_retire),
    EditSettings: rule(_edit_settings),
}
