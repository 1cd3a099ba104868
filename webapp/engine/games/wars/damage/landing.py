"""Damage landing once reactions are done, and the GM's own changes to HP and SI."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.wars.damage.dice import RollDamage, open_blow
from webapp.engine.games.wars.damage.toll import dealt, dice_of, in_words, toll, toll_in
from webapp.engine.games.wars.dying import VitalsChanged, grant_temporary, heal, why_unhurt, wound
from webapp.engine.games.wars.matters import Closed
from webapp.engine.games.wars.offers import Matter, Offer, command_of, throwing
from webapp.engine.games.wars.scene import Scene, effects_of, rule
from webapp.engine.games.wars.sheet import Number, Points
from webapp.engine.games.wars.spiritual_integrity import fracture, mend, shake
from webapp.engine.games.wars.state import Blow, State
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId
from webapp.engine.table.moves import CharacterMove, Move


@dataclass(frozen=True)
class ApplyDamage(Move):
    type = "apply_damage"
    matter: EventId
    total: Points | None = None  # The GM's own figure for HP.


@dataclass(frozen=True)
class Adjust(CharacterMove):
    """The GM's own change, past all reactions and resistances."""

    type = "adjust"
    pool: Literal["hp", "temporary", "si", "max_hp"]
    by: Number


def _apply(scene: Scene, move: ApplyDamage) -> None:
    blow = open_blow(scene, move.matter)
    if move.total is None and not blow.is_rolled:
        raise Refusal("The damage has not been rolled yet.")
    scene.follows_from(move.matter, *blow.changed_by)
    target = scene.actor(blow.target)
    scene.write(Closed(target.id, move.matter, text=f"{blow.label} lands on {target.name}."))
    if move.total is not None:
        scene.play.warn(f"The GM set the amount to {move.total}.")
        (heal if blow.heals else wound)(scene, target.id, move.total)
    elif healing := dealt(blow).get("healing"):
        heal(scene, target.id, healing.value)
    cost = toll(blow, target, scene.actor(blow.source) if blow.source else None)
    if cost.hp and move.total is None:
        wound(scene, target.id, cost.hp.value, cost.hp)
    if cost.si and blow.is_rolled:
        shake(scene, target.id, cost.si.value, cost.si)


def _adjust(scene: Scene, move: Adjust) -> None:
    actor, size = scene.actor(move.character), abs(move.by)
    if not size:
        raise Refusal("Give an amount other than 0.")
    match move.pool, move.by > 0:
        case "hp", True:
            scene.object_to(why_unhurt(actor))
            heal(scene, actor.id, size)
        case "hp", False:
            wound(scene, actor.id, size)
        case "si", True if not actor.vitals.si_lost:
            raise Refusal(f"{actor.name}’s SI is full.")
        case "si", gains:
            (mend if gains else shake)(scene, actor.id, size)
        case "temporary", True:
            grant_temporary(scene, actor.id, size)
        case "temporary", False:
            scene.object_to(f"{actor.name} has no temporary HP." * (not actor.vitals.temporary))
            words = f"{actor.name} loses {min(size, actor.vitals.temporary)} temporary HP."
            scene.write(VitalsChanged(actor.id, temporary=move.by, aside=words))
        case "max_hp", True if not actor.vitals.fractured:
            raise Refusal(f"{actor.name} has lost no maximum HP. To raise it, edit the sheet.")
        case _:
            fracture(scene, actor.id, -move.by)


def blow_matter(
    state: State, key: str, blow: Blow, reactions: Iterable[Offer], for_gm: bool
) -> Matter:
    target, roller = state.figure(blow.target), blow.source or blow.target
    title = f"{blow.label}, on {target.name}"
    critical = "A critical hit. " * blow.critical
    if not blow.is_rolled:
        if roller not in state.sheets:
            return Matter(key, "blow", title, f"{critical}The damage is still to be rolled.")
        lots = [lot for lot in blow.portions if lot.rolled is None]
        dice = [lot.dice for lot in lots]
        roll = Offer("Roll the dice", command_of(RollDamage(roller, key)), dice=throwing(*dice))
        return Matter(
            key,
            "blow",
            title,
            f"{critical}To roll: {', '.join(map(dice_of, lots))}.",
            settle=(roll,) if all(dice) else (),
            lots=tuple(f"{lot.dice or lot.label} {lot.type}" for lot in lots),
            roller=roller,
        )

    totals = list(dealt(blow).values())
    text = f"{critical}{in_words(blow)}."
    text += " Halved." * bool(blow.halved_by or blow.saved)
    text += " Blocked." * (blow.blocked is not None)
    offers = tuple(reactions)
    if not for_gm:
        return Matter(key, "blow", title, f"{text} It lands when the GM says.", (), offers=offers)
    cost = toll_in(state, blow)
    losses = {pool: total for pool, total in (("damage", cost.hp), ("to SI", cost.si)) if total}
    label = " and ".join(f"{total.value} {pool}" for pool, total in losses.items()) or "the healing"
    apply = Offer(f"Apply {label}", command_of(ApplyDamage(key)))
    return Matter(key, "blow", title, text, (*totals, *losses.values()), (apply,), offers)


RULES = {ApplyDamage: rule(_apply), Adjust: rule(_adjust)}
EFFECTS = effects_of()
