"""RP spent on an ally. It is free, and may be done at any time."""

from dataclasses import dataclass

from webapp.engine.games.wars.data.actions import INSPIRE, MERCY, Spend
from webapp.engine.games.wars.data.conditions import INSPIRED
from webapp.engine.games.wars.facts.base import Noted
from webapp.engine.games.wars.rules import economy, health, points, targets
from webapp.engine.games.wars.rules.conditions import inflict
from webapp.engine.games.wars.rules.divine import ask_if_it_fails
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId
from webapp.engine.table.moves import CharacterMove


@dataclass(frozen=True)
class ShowMercy(CharacterMove):
    type = "mercy"
    target: EventId


@dataclass(frozen=True)
class Inspire(CharacterMove):
    type = "inspire"
    target: EventId


def _checked(scene: Scene, move: ShowMercy | Inspire, spend: Spend, does: str) -> str:
    actor, target = scene.actor(move.character), scene.state.figure(move.target)
    if move.target == actor.id:
        raise Refusal("That is for an ally, not for oneself.")
    scene.object_to(economy.why_helpless(actor))
    scene.object_to(points.why_unaffordable(actor, spend))
    return f"{actor.name} {does} {target.name}."


def _ask_mercy(scene: Scene, move: ShowMercy) -> str:
    target = scene.state.figure(move.target)
    if target.health != "dying":
        raise Refusal(f"{target.name} is not dying.")
    return _checked(scene, move, MERCY, "shows Mercy to")


def _mercy(scene: Scene, move: ShowMercy) -> None:
    scene.follows_from(*scene.state.fall_of(move.target))
    scene.write(Noted(move.character, text=_ask_mercy(scene, move)))
    points.change_soul(scene, move.character, MERCY.label, rp=-MERCY.rp)
    health.set_health(scene, move.target, "stable")
    ask_if_it_fails(scene, move.target, MERCY.label)


def _ask_to_inspire(scene: Scene, move: Inspire) -> str:
    words, target = _checked(scene, move, INSPIRE, "inspires"), scene.state.figure(move.target)
    scene.object_to(targets.why_no_ally(scene.actor(move.character), target))
    scene.object_to(targets.why_gone(target) or targets.why_again(target, INSPIRED))
    return words


def _inspire(scene: Scene, move: Inspire) -> None:
    scene.write(Noted(move.character, text=_ask_to_inspire(scene, move)))
    points.change_soul(scene, move.character, INSPIRE.label, rp=-INSPIRE.rp)
    inflict(scene, move.target, INSPIRED)
    ask_if_it_fails(scene, move.target, "the inspiration")


RULES = {
    ShowMercy: rule(_mercy, intend=_ask_mercy, once=True),
    Inspire: rule(_inspire, intend=_ask_to_inspire, once=True),
}
