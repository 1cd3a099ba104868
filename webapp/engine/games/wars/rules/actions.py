"""The listed actions, and the free-form one for all that the list lacks."""

from dataclasses import dataclass, replace
from typing import Annotated

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.actions import ACTIONS, Action
from webapp.engine.games.wars.data.conditions import kind_of
from webapp.engine.games.wars.facts.person import Acted
from webapp.engine.games.wars.matters import Roll
from webapp.engine.games.wars.rules import economy, rolling, targets
from webapp.engine.games.wars.rules.checks import Extras
from webapp.engine.games.wars.rules.conditions import inflict, lift
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import Cost, Number
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Label, Text
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.order import Lineup


@dataclass(frozen=True)
class Attempt(CharacterMove):
    type = "attempt"
    action: Label
    targets: Lineup = ()
    dc: Number | None = None  # In place of the usual one.
    modifiers: Extras = ()


@dataclass(frozen=True)
class TakeAction(CharacterMove):
    """One that needs no roll and provokes nothing, so its player's phone can settle it."""

    type = "take_action"
    action: Label


@dataclass(frozen=True)
class Improvise(CharacterMove):
    type = "improvise"
    text: Annotated[str, Text("What they do", 300, needed=True)]
    cost: Cost = 1
    reaction: bool = False


def has(actor: Actor, action: Action) -> bool:
    """Whether the action is on this character's list at all."""
    traits = {trait for weapon in actor.sheet.weapons for trait in weapon.traits}
    return (
        action.power in (None, *actor.powers)
        and action.trait in (None, *traits)
        and actor.vitals.cp >= action.from_cp
        and (not action.ends or actor.figure.condition(action.ends) is not None)
    )


def note_on(actor: Actor, action: Action) -> str:
    return action.note.format(
        speed=f"{actor.speed.value} ft" if actor.speed else "a Speed that is missing",
        grasp="15 ft" if "chain_mastery" in actor.powers else "arm’s length",
    )


def _chosen(scene: Scene, move: Attempt) -> tuple[Actor, Action, str]:
    actor, action = scene.actor(move.character), ACTIONS.get(move.action)
    if action is None:
        raise Refusal(f"There is no action called “{move.action}”. Use the free-form one.")
    if not has(actor, action):
        needs = f" It opens at {action.from_cp} CP." if action.from_cp else ""
        scene.play.forbid(f"{actor.name} cannot use {action.label}.{needs}")
    count = len(move.targets)
    if action.targets == "several":
        if not count or actor.id in move.targets or count > len(set(move.targets)):
            raise Refusal(f"Name each of the others whom {action.label} reaches, once.")
    elif count != (action.targets != "nobody"):
        raise Refusal(
            f"{action.label} takes {'no' if action.targets == 'nobody' else 'one'} target."
        )
    for target in move.targets:
        scene.object_to(_why_not_on(scene, actor, action, target))
    if not move.targets and actor.figure.condition(action.condition):
        scene.play.forbid(f"{actor.name}: {action.condition} already.")
    names = ", ".join(scene.state.figure(target).name for target in move.targets)
    return actor, action, f"{actor.name} {action.does} {names}"[:400].strip() + "."


def _why_not_on(scene: Scene, actor: Actor, action: Action, who: str) -> str:
    target = scene.state.figure(who)
    if action.heals:
        return targets.why_gone(target, helping=True)
    # Fear wears off, so it is worth renewing, and a Stomp may fell others.
    once = action.targets == "foe" and not kind_of(action.condition).valued
    again = targets.why_again(target, action.condition) * once
    return targets.why_oneself(actor, who) or targets.why_gone(target) or again


def _attempt(scene: Scene, move: Attempt) -> None:
    actor, action, words = _chosen(scene, move)
    fighting = scene.state.is_fighting(actor.id)
    if action.provokes and fighting:
        words += " Foes in reach may make an Attack of Opportunity."
    if action.heals and not fighting:
        words += " It takes ten minutes."
    economy.act(scene, Acted(actor.id, action.cost, provoking=action.provokes, text=words))
    if action.skill:
        _roll(scene, actor, action, move)
    elif action.condition:
        inflict(scene, actor.id, action.condition)
    elif actor.figure.condition(action.ends):
        lift(scene, actor.id, action.ends)


def _roll(scene: Scene, actor: Actor, action: Action, move: Attempt) -> None:
    """One die, against each target's own DC."""
    bonus = rolling.bonus_for(scene, actor, action.skill, *move.modifiers)
    die = rolling.d20(scene, bonus.label)
    dc = action.dc if move.dc is None else move.dc
    roll = Roll("action", action.label, actor.id, dc, action.skill, action=move.action, bonus=bonus)
    if not move.targets:
        rolling.throw(scene, roll, die=die)
    for index, target in enumerate(map(scene.actor, move.targets)):
        known = [found for stat in action.against if (found := target.dc(stat))]
        best = max(known, key=lambda total: total.value) if known and dc is None else None
        aimed = replace(
            roll,
            label=f"{action.label} on {target.name}",
            other=target.id,
            dc=best.value if best else dc,
            shares_die=index > 0,
        )
        rolling.throw(scene, aimed, *([best] if best else []), die=die)


def _ask(scene: Scene, move: Attempt) -> str:
    actor, action, words = _chosen(scene, move)
    if move.dc is not None:
        raise Refusal("The GM sets that DC.")
    economy.check_before_asking(scene, actor.id, action.cost)
    if action.skill:
        rolling.d20(scene, action.label)
    return words + "".join(f" {one.label} {one.amount:+}." for one in move.modifiers)


def _take(scene: Scene, move: TakeAction) -> None:
    if move.action in ACTIONS and not ACTIONS[move.action].is_private:
        raise Refusal(f"{ACTIONS[move.action].label} is for the GM’s device to settle.")
    _attempt(scene, Attempt(move.character, move.action))


def _improvise(scene: Scene, move: Improvise) -> None:
    cost = 0 if move.reaction else move.cost
    words = f"{scene.state.figure(move.character).name}: {move.text.strip()}"
    economy.act(scene, Acted(move.character, cost, move.reaction, text=words))


RULES = {
    Attempt: rule(_attempt, intend=_ask),
    TakeAction: rule(_take, own=True),
    Improvise: rule(_improvise, own=True),
}
