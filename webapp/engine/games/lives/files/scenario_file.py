"""A scenario as a TOML file. `docs/files.md` describes it for users."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import partial
from typing import Any, TypeVar

from webapp.engine import records
from webapp.engine.files.tables import MOST_ROWS, quoted
from webapp.engine.files.toml import read_toml, without_defaults, write_toml
from webapp.engine.games.lives.cast.settings import SettingsChanges
from webapp.engine.games.lives.files.scenario import Prop, Role, Scenario
from webapp.engine.games.lives.lore import folded
from webapp.engine.games.lives.mystery.pieces import Beat, Clue, Place
from webapp.engine.games.lives.mystery.writing import PlotChanges, check_clue
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Label
from webapp.engine.records.words import say

R = TypeVar("R")

FORMAT = 1
OF_ONE_DAY = ("starts_at", "ends_at")  # Settings that no scenario holds.
_LISTS = ("places", "clues", "beats", "items", "cast")
_NOT_ON_THE_SHEET = ("npc", "notes", "equipment")
_SIGNS = re.compile(
    rf"^[ \t]*(kastone_scenario[ \t]*=|\[\[({'|'.join(_LISTS)})\]\][ \t]*$)", re.MULTILINE
)


@dataclass(frozen=True)
class _Head:
    name: Label = ""
    settings: SettingsChanges = field(default_factory=dict)
    plot: PlotChanges = field(default_factory=dict)


def is_scenario(text: str) -> bool:
    return _SIGNS.search(text) is not None


def read_scenario(text: str) -> Scenario:
    data = read_toml(text)
    version = data.pop("kastone_scenario", None)
    if version != FORMAT:
        newer = isinstance(version, int) and version > FORMAT
        raise Refusal(
            say("This scenario is from a newer release. Update Kastone to read it.")
            if newer
            else say("A scenario starts with the line: kastone_scenario = {format}", format=FORMAT)
        )
    head = records.load(_Head, {key: one for key, one in data.items() if key not in _LISTS})
    scenario = Scenario(
        name=head.name,
        settings={name: one for name, one in head.settings.items() if name not in OF_ONE_DAY},
        plot=head.plot,
        places=_each(data, "places", partial(records.load, Place)),
        clues=_each(data, "clues", _clue),
        beats=_each(data, "beats", partial(records.load, Beat)),
        items=_each(data, "items", partial(records.load, Prop)),
        cast=_each(data, "cast", _role),
    )
    return relinked(scenario, _finder(Place, scenario.places), _finder(Clue, scenario.clues))


def write_scenario(scenario: Scenario) -> str:
    data = without_defaults(replace(scenario, cast=()))
    data["cast"] = [_entry(role) for role in scenario.cast]
    return write_toml({"kastone_scenario": FORMAT} | {key: one for key, one in data.items() if one})


Link = Callable[[str, str], str]  # From a reference, and what makes it, to a new one or a blank.


def relinked(scenario: Scenario, place: Link, clue: Link) -> Scenario:
    """With every reference from one piece to another put through `place` or `clue`."""

    def clues(names: Iterable[str], source: str) -> tuple[str, ...]:
        return tuple(filter(None, (clue(name, source) for name in names)))

    plot = scenario.plot
    return replace(
        scenario,
        plot=plot | ({"needs": clues(plot["needs"], say("The plot"))} if "needs" in plot else {}),
        clues=tuple(
            replace(
                one,
                place=one.place and place(one.place, quoted(one.name)),
                leads_to=clues(one.leads_to, quoted(one.name)),
            )
            for one in scenario.clues
        ),
    )


def _finder(kind: type[Place | Clue], pieces: Iterable[Place | Clue]) -> Link:
    names: dict[str, str] = {}
    for piece in pieces:
        if folded(piece.name) in names:
            if kind is Place:
                raise Refusal(say("Two places are called “{name}”. Rename one.", name=piece.name))
            raise Refusal(say("Two clues are called “{name}”. Rename one.", name=piece.name))
        names[folded(piece.name)] = piece.name

    def find(name: str, source: str) -> str:
        if folded(name) in names:
            return names[folded(name)]
        link = {"source": source, "name": name}
        if kind is Place:
            text = say("{source} names the place “{name}”, which is not in the file.", **link)
        else:
            text = say("{source} names the clue “{name}”, which is not in the file.", **link)
        near = get_close_matches(folded(name), names, 1)
        raise Refusal(" ".join([text, *(say("Is it “{name}”?", name=names[one]) for one in near)]))

    return find


def _each(data: dict[str, Any], section: str, read: Callable[[Any], R]) -> tuple[R, ...]:
    entries = data.get(section, [])
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise Refusal(
            say("Each of the {section} must start with the line [[{section}]].", section=section)
        )
    if len(entries) > MOST_ROWS:
        raise Refusal(
            say(
                "A scenario may have at most {most} entries under [[{section}]].",
                most=format(MOST_ROWS, ","),
                section=section,
            )
        )
    loaded = []
    for number, entry in enumerate(entries, start=1):
        try:
            loaded.append(read(entry))
        except Refusal as fault:
            at = {"section": section, "number": number, "fault": fault}
            text = say("[[{section}]] number {number}: {fault}", **at)
            if entry.get("name"):
                name = quoted(str(entry["name"]))
                text = say("[[{section}]] number {number}, {name}: {fault}", name=name, **at)
            raise Refusal(text) from fault
    return tuple(loaded)


def _clue(entry: dict[str, Any]) -> Clue:
    clue = records.load(Clue, entry)
    check_clue(clue)
    return clue


def _role(entry: dict[str, Any]) -> Role:
    """A spell that is only a name has the character's element and `discipline`."""
    sheet = {key: one for key, one in entry.items() if key not in _NOT_ON_THE_SHEET}
    usual = {"discipline": sheet.pop("discipline", ""), "element": sheet.get("element", "")}
    for life in _list(sheet.get("lives")):
        if isinstance(life, dict) and _list(life.get("spells")):
            life["spells"] = [_named(spell, usual) for spell in life["spells"]]
    rest = {key: entry[key] for key in _NOT_ON_THE_SHEET if key in entry}
    if _list(rest.get("equipment")):
        rest["equipment"] = [_named(thing, {}) for thing in rest["equipment"]]
    return records.load(Role, {"sheet": sheet, **rest})


def _entry(role: Role) -> dict[str, Any]:
    rest = without_defaults(role)
    entry: dict[str, Any] = rest.pop("sheet") | rest
    discipline = next((spell.discipline for spell in role.sheet.spells), "")
    usual = {"discipline": discipline, "element": role.sheet.element}
    for life, written in zip(role.sheet.lives, entry.get("lives", ()), strict=True):
        spells = [{k: v for k, v in vars(one).items() if v is not None} for one in life.spells]
        written["spells"] = [s["name"] if s == _named(s["name"], usual) else s for s in spells]
    return entry | ({"discipline": discipline} if discipline else {})


def _named(entry: object, usual: dict[str, Any]) -> object:
    if isinstance(entry, str):
        return usual | {"name": entry}
    return usual | entry if isinstance(entry, dict) else entry


def _list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
