"""Spells. The game lists none, so each is what its sheet says."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.engine.games.wars.action_economy import Acted, act, check_before_asking, why_no_action
from webapp.engine.games.wars.actor import Actor, label_of
from webapp.engine.games.wars.attacks import attack
from webapp.engine.games.wars.checks import d20, missing_bonus
from webapp.engine.games.wars.damage.dice import portions_of, raise_blow, throw_ahead
from webapp.engine.games.wars.dying import why_gone
from webapp.engine.games.wars.matters import call_for
from webapp.engine.games.wars.modifiers import Modifier
from webapp.engine.games.wars.offers import D20, Aim, Offer, command_of, enemy_of, throwing
from webapp.engine.games.wars.scene import Scene, effects_of, rule
from webapp.engine.games.wars.sheet import Spell
from webapp.engine.games.wars.soul_economy.judgment import ask_if_it_fails
from webapp.engine.games.wars.soul_economy.points import change_soul, consequences
from webapp.engine.games.wars.state import Blow, Roll, State
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import Name
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.order import Lineup


@dataclass(frozen=True)
class Cast(CharacterMove):
    type = "cast"
    spell: Name
    targets: Lineup = ()


def _chosen(scene: Scene, move: Cast) -> tuple[Actor, Spell, str]:
    actor = scene.actor(move.character)
    spell = next((one for one in actor.sheet.spells if one.name == move.spell), None)
    if spell is None:
        raise Refusal(f"{actor.name} has no spell called “{move.spell}”.")
    if (spell.damage or spell.against) and not move.targets:
        raise Refusal(f"{spell.name} needs a target.")
    helping = any(harm.type == "healing" for harm in spell.damage)
    for target in move.targets if spell.damage or spell.against else ():
        scene.object_to(why_gone(scene.state.figure(target), helping=helping))
    names = ", ".join(scene.state.figure(target).name for target in dict.fromkeys(move.targets))
    words = f"{actor.name} casts {spell.name}{f' on {names}' * bool(names)}"
    return actor, spell, words[:400] + "."


def _cast(scene: Scene, move: Cast) -> None:
    actor, spell, words = _chosen(scene, move)
    act(scene, Acted(actor.id, spell.cost, provoking=True, text=words, aside=spell.text))
    for target in dict.fromkeys(move.targets):
        _upon(scene, actor, spell, scene.actor(target))
        if spell.divine:
            ask_if_it_fails(scene, target, spell.name)
    change_soul(scene, actor.id, f"Cast {spell.name}", cp=spell.cp)


def _upon(scene: Scene, actor: Actor, spell: Spell, target: Actor) -> None:
    label = f"{actor.name}’s {spell.name}"
    blow = Blow(label, actor.id, target.id, portions_of(spell.name, spell.damage))
    if spell.against is None:
        raise_blow(scene, blow)
    elif spell.against == "ac":
        bonus = (
            missing_bonus(scene, actor, f"bonus for {spell.name}")
            if spell.number is None
            else actor.on_a_check("Spell attack", [Modifier(spell.name, spell.number)])
        )
        attack(scene, actor, f"{spell.name} at {target.name}", bonus, blow, divine=spell.divine)
    else:
        label = f"{label_of(spell.against)} save against {spell.name}"
        dc = None if spell.number is None else spell.number + actor.on_dcs
        call_for(scene, Roll("save", label, target.id, dc, spell.against, spell.divine, blow=blow))


def _ask(scene: Scene, move: Cast) -> str:
    actor, spell, words = _chosen(scene, move)
    check_before_asking(scene, actor.id, spell.cost)
    if spell.against == "ac":
        for _target in set(move.targets):
            d20(scene, spell.name)
    elif spell.against is None:
        throw_ahead(scene, spell.name, spell.damage)
    return words


def spell_offers(state: State, actor: Actor) -> Iterator[Offer]:
    for spell in actor.sheet.spells:
        heals = all(harm.type == "healing" for harm in spell.damage) and not spell.against
        dice = [harm.dice for harm in spell.damage]
        effect = " and ".join(f"{harm.dice} {harm.type}" for harm in spell.damage)
        cost = f"Costs {spell.cp} CP. {consequences(actor, cp=spell.cp)}"
        yield Offer(
            spell.name,
            command_of(Cast(actor.id, spell.name)),
            effect or spell.text or "A spell.",
            spell.cost,
            why_no_action(state, actor, spell.cost),
            cost.strip() if spell.cp else "",
            D20 if spell.against == "ac" else None if spell.against else throwing(*dice),
            Aim("targets", actor.figure.side if heals else enemy_of(actor), True, also_self=True),
        )


RULES = {Cast: rule(_cast, intend=_ask)}
EFFECTS = effects_of()
