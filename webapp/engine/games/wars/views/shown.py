"""The record that the screens are given: a GM's, a player's and the table's alike."""

from dataclasses import dataclass

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.actions import ACTIONS_A_TURN
from webapp.engine.games.wars.data.conditions import kind_of
from webapp.engine.games.wars.figure import Change, Condition, Health
from webapp.engine.games.wars.rules.casualties import morale_of
from webapp.engine.games.wars.rules.strikes import quarry_of
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.settings import Settings
from webapp.engine.games.wars.sheet import Sheet, Side
from webapp.engine.games.wars.state import State
from webapp.engine.games.wars.views.menu import Menu, menu_of
from webapp.engine.games.wars.views.numbers import Numbers, missing_of, numbers_of
from webapp.engine.games.wars.views.pending import Matter, pending
from webapp.engine.games.wars.weapons import attack_penalty
from webapp.engine.log.seats import Seat
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.order import TurnOrder
from webapp.engine.table.totals import Total

MOST_CARDS = 8
ENDS = {
    "removed": "until it is removed",
    "turn_start": "until a turn of theirs begins",
    "turn_end": "until a turn of theirs ends",
    "fight_end": "until the fight ends",
    "check": "until their next check",
    "day": "until day {}",
    "whole": "until their SI is full",
}


@dataclass(frozen=True)
class Tag:
    name: str
    text: str
    note: str
    harmful: bool


@dataclass(frozen=True)
class Gauges:
    """What a row shows to those who hold the sheet. None is a number that is missing."""

    kind: str
    hp: int | None
    max_hp: int | None
    wounds: int
    temporary: int
    si: int | None
    max_si: int | None
    ac: int | None
    rp: int
    cp: int
    tier: str
    marked: int
    desperate: bool
    missing: tuple[str, ...]


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    side: Side
    seat: str | None
    health: Health
    dying: int
    helpless: str
    tags: tuple[Tag, ...]
    initiative: Total | None
    actions: int  # Left in this turn.
    reaction: bool
    penalty: int  # On the next Strike.
    agile_penalty: int
    gauges: Gauges | None


@dataclass(frozen=True)
class Card:
    """One character in full."""

    id: str
    sheet: Sheet
    numbers: Numbers
    menu: Menu
    ledger: tuple[Change, ...]  # Newest first.
    forfeit: bool
    quarry: str | None


@dataclass(frozen=True)
class Strength:
    size: int
    full_size: int
    morale: Total
    break_point: int
    attack: Total
    defence: Total


@dataclass(frozen=True)
class UnitRow:
    id: str
    name: str
    side: Side
    routed: bool
    strength: Strength | None


@dataclass(frozen=True)
class Shown:
    settings: Settings
    day: int
    fight: TurnOrder | None
    rows: tuple[Row, ...]
    cards: tuple[Card, ...]  # Those most likely to be wanted. `Inspect` previews any other.
    matters: tuple[Matter, ...]
    units: tuple[UnitRow, ...]
    battle_round: int


@dataclass(frozen=True)
class Inspect(CharacterMove):
    """It changes nothing, and is only there to be previewed."""

    type = "inspect"


def show(state: State, seat: Seat) -> Shown:
    for_gm = seat.role == "gm"
    actors = {actor.id: actor for actor in state.actors()}
    carded = [who for who in actors if state.has_turn(who) or not for_gm][:MOST_CARDS]
    return Shown(
        settings=state.settings.value,
        day=state.day,
        fight=state.fight,
        rows=tuple(_row(state, who, actors.get(who)) for who in state.figures),
        cards=tuple(_card(state, actors[who], for_gm) for who in carded),
        matters=pending(state, for_gm=for_gm),
        units=tuple(_unit(state, key) for key in state.banners),
        battle_round=state.battle_round,
    )


def _row(state: State, who: str, actor: Actor | None) -> Row:
    figure = state.figures[who]
    return Row(
        id=who,
        name=figure.name,
        side=figure.side,
        seat=figure.seat,
        health=figure.health,
        dying=figure.dying,
        helpless=figure.helpless,
        tags=tuple(map(_tag, figure.conditions)),
        initiative=state.initiatives.get(who),
        actions=0 if figure.helpless else max(ACTIONS_A_TURN - figure.spent.actions, 0),
        reaction=not (figure.helpless or figure.spent.reaction),
        penalty=attack_penalty(figure.spent.swings),
        agile_penalty=attack_penalty(figure.spent.swings, agile=True),
        gauges=_gauges(actor) if actor else None,
    )


def _tag(condition: Condition) -> Tag:
    kind = kind_of(condition.name)
    note = f"{kind.note} It lasts {ENDS[condition.until].format(condition.at)}."
    return Tag(condition.name, str(condition), note.strip(), kind.harmful)


def _gauges(actor: Actor) -> Gauges:
    sheet, standing, ac = actor.sheet, actor.standing, actor.ac()
    kind = " ".join(filter(None, (actor.ancestry.name if actor.ancestry else "", sheet.calling)))
    return Gauges(
        kind=f"{kind or 'Creature'}, level {sheet.level}",
        hp=actor.hp,
        max_hp=actor.max_hp.value if actor.max_hp else None,
        wounds=actor.vitals.wounds,
        temporary=actor.vitals.temporary,
        si=actor.si,
        max_si=actor.max_si.value if actor.max_si else None,
        ac=ac.value if ac else None,
        rp=standing.rp,
        cp=standing.cp,
        tier=str(standing),
        marked=standing.mark.level if standing.mark else 0,
        desperate=actor.is_desperate,
        missing=missing_of(actor),
    )


def _card(state: State, actor: Actor, for_gm: bool) -> Card:
    return Card(
        actor.id,
        actor.sheet,
        numbers_of(actor),
        menu_of(state, actor, for_gm=for_gm),
        actor.vitals.ledger[::-1],
        actor.vitals.forfeit,
        quarry_of(state, actor),
    )


def _unit(state: State, key: str) -> UnitRow:
    banner, unit = state.banners[key], state.units.get(key)
    if unit is None:
        return UnitRow(key, banner.name, banner.side, banner.routed, None)
    strength = Strength(
        unit.size,
        unit.muster.size,
        morale_of(state, unit),
        unit.muster.break_point,
        unit.attack(),
        unit.defence(state.settings.value),
    )
    return UnitRow(key, banner.name, banner.side, banner.routed, strength)


def _inspect(scene: Scene, move: Inspect) -> Card:
    return _card(scene.state, scene.actor(move.character), scene.play.by_gm)


RULES = {Inspect: rule(lambda _scene, _move: None, own=True, preview=_inspect)}
