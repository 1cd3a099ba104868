"""What a roll does once it is kept."""

from dataclasses import replace
from typing import cast

from webapp.engine.games.pool import facts, lore
from webapp.engine.games.pool.rules import points
from webapp.engine.games.pool.state import Blow, Character, State
from webapp.engine.table.play import Play
from webapp.engine.table.totals import Part, add_up


def take_effect(
    state: State, who: Character, check: facts.Check, successes: int, play: Play, *, secret: bool
) -> None:
    about = check.about
    blow = state.blows.get(about)
    if blow and secret:  # The damage would give the roll away.
        blow = replace(blow, secret=True)
    if reason := _why_in_vain(state, who, check, successes):
        play.write(facts.Acted(who.id, f"rolled in vain: {reason}", "nothing", secret=secret))
        return
    match check.purpose:
        case "attack" if successes and check.weapon:
            play.write(facts.BlowAimed(who.id, about, check.weapon, successes, secret=secret))
        case "defence" if blow:
            meet(state, blow, successes, play)
        case "resist" if blow:
            resist(who, blow, successes, play)
        case "meditation" if successes and about in lore.MAGICS:
            points.change(who, about, successes, "meditation", play, secret=secret)
        case "project":
            _progress(who, about, successes, play, secret=secret)
        case "brew":
            play.write(facts.Brewed(who.id, cast("lore.Remedy", about), successes, secret=secret))


def _why_in_vain(state: State, who: Character, check: facts.Check, successes: int) -> str | None:
    """Things may have moved on while the roll waited to be kept."""
    if state.is_too_late(check):
        return "that blow had been dealt with"
    if check.purpose == "attack" and successes and not state.in_reach(check.about):
        return f"{state.face(check.about).name} is out of reach"
    if check.purpose == "project" and all(one.id != check.about for one in who.projects):
        return "that extended roll was put away"
    return None


def meet(state: State, blow: Blow, stopped: int, play: Play) -> None:
    """Rules 16 and 40, and A27."""
    damage, left = None, blow.hits - stopped
    if left > 0 and blow.weapon:
        parts = [Part(blow.source, blow.weapon.damage)]
        if left > 1 and state.settings.successes_add_damage:
            parts.append(Part("Successes past the first", left - 1))
        damage = add_up("Damage", *parts)
    play.write(facts.BlowMet(blow.target, blow.id, damage, secret=blow.secret), blow.last)


def resist(who: Character, blow: Blow, stopped: int, play: Play) -> None:
    """Rule 33. Health is the GM's device's to take, so that no wound is subtracted twice."""
    parts = blow.damage.parts if blow.damage else ()
    if stopped := min(stopped, sum(part.amount for part in parts)):
        parts = (*parts, Part("Resisted", -stopped))
    if play.by_gm:
        points.wound(who, blow, add_up("Damage", *parts), play)
    else:
        play.write(facts.BlowResisted(who.id, blow.id, add_up("Damage", *parts)), blow.last)


def _progress(who: Character, about: str, successes: int, play: Play, *, secret: bool) -> None:
    """Rules 17 and 49."""
    for project in who.projects:
        if project.id == about:
            reached = project.progress + successes
            seen = who.seen("herbs")
            play.write(facts.Progressed(who.id, about, successes, reached, seen, secret=secret))
