"""RP spent on an ally: Mercy, and +2 on a check. Each is free, and may be done at any time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from webapp.engine.games.wars.action_economy import why_helpless
from webapp.engine.games.wars.actor import Actor, Figure
from webapp.engine.games.wars.conditions import inflict, why_again
from webapp.engine.games.wars.dying import set_health, why_gone
from webapp.engine.games.wars.lore import INSPIRED
from webapp.engine.games.wars.matters import Noted
from webapp.engine.games.wars.offers import Aim, Matter, Offer
from webapp.engine.games.wars.scene import Scene, effects_of, rule
from webapp.engine.games.wars.soul_economy import points
from webapp.engine.games.wars.soul_economy.judgment import ask_if_it_fails
from webapp.engine.games.wars.soul_economy.points import INSPIRE, MERCY, Spend
from webapp.engine.games.wars.state import State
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


def why_no_ally(actor: Actor, target: Figure) -> str:
    return f"The target, {target.name}, is not an ally." * (target.side != actor.figure.side)


def _checked(scene: Scene, move: ShowMercy | Inspire, spend: Spend, does: str) -> str:
    actor, target = scene.actor(move.character), scene.state.figure(move.target)
    if move.target == actor.id:
        raise Refusal("That is for an ally, not for oneself.")
    scene.object_to(why_helpless(actor))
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
    set_health(scene, move.target, "stable")
    ask_if_it_fails(scene, move.target, MERCY.label)


def _ask_to_inspire(scene: Scene, move: Inspire) -> str:
    words, target = _checked(scene, move, INSPIRE, "inspires"), scene.state.figure(move.target)
    scene.object_to(why_no_ally(scene.actor(move.character), target))
    scene.object_to(why_gone(target) or why_again(target, INSPIRED))
    return words


def _inspire(scene: Scene, move: Inspire) -> None:
    scene.write(Noted(move.character, text=_ask_to_inspire(scene, move)))
    points.change_soul(scene, move.character, INSPIRE.label, rp=-INSPIRE.rp)
    inflict(scene, move.target, INSPIRED)
    ask_if_it_fails(scene, move.target, "the inspiration")


def mercy_matters(state: State, able: list[Actor]) -> Iterator[Matter]:
    for who, figure in state.figures.items():
        if figure.health == "dying":
            allies = (one for one in able if one.figure.side == figure.side and one.ancestry)
            offers = tuple(points.spent_by(one, MERCY, ShowMercy(one.id, who)) for one in allies)
            text = "An ally within 30 ft may stabilise them, at any time."
            title = f"{figure.name} is Dying {figure.dying}"
            yield Matter(who, "dying", title, text, offers=offers)


def inspire_offers(actor: Actor) -> Iterator[Offer]:
    if actor.ancestry or actor.vitals.rp:
        move, aim = Inspire(actor.id, ""), Aim("target", actor.figure.side)
        barred = why_helpless(actor) or points.why_unaffordable(actor, INSPIRE)
        note = "+2 on their next check."
        yield points.spending(actor, INSPIRE, move, note, aim=aim, barred=barred)


def inspirations(target: Actor, able: list[Actor]) -> Iterator[Offer]:
    for ally in able if target.figure.condition(INSPIRED) is None else ():
        allied = ally.id != target.id and ally.figure.side == target.figure.side
        if allied and not points.why_unaffordable(ally, INSPIRE):
            move = Inspire(ally.id, target.id)
            yield points.spent_by(ally, replace(INSPIRE, label="Inspire, for +2"), move)


RULES = {
    ShowMercy: rule(_mercy, intend=_ask_mercy, once=True),
    Inspire: rule(_inspire, intend=_ask_to_inspire, once=True),
}
EFFECTS = effects_of()
