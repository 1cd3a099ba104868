"""Casting. The game lists no spells, so each is what its sheet says."""

from dataclasses import dataclass

from webapp.engine.games.wars.actor import Actor, label_of
from webapp.engine.games.wars.facts.person import Acted
from webapp.engine.games.wars.matters import Blow, Roll
from webapp.engine.games.wars.modifiers import Modifier
from webapp.engine.games.wars.rules import economy, rolling, targets
from webapp.engine.games.wars.rules.blows import portions_of, raise_blow
from webapp.engine.games.wars.rules.divine import ask_if_it_fails
from webapp.engine.games.wars.rules.outcomes import call_for
from webapp.engine.games.wars.rules.points import change_soul
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import Spell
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
        scene.object_to(targets.why_gone(scene.state.figure(target), helping=helping))
    names = ", ".join(scene.state.figure(target).name for target in dict.fromkeys(move.targets))
    return (
        actor,
        spell,
        f"{actor.name} casts {spell.name}{f' on {names}' * bool(names)}"[:400] + ".",
    )


def _cast(scene: Scene, move: Cast) -> None:
    actor, spell, words = _chosen(scene, move)
    economy.act(scene, Acted(actor.id, spell.cost, provoking=True, text=words, aside=spell.text))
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
        ac = target.ac(divine=spell.divine)
        bonus = (
            rolling.missing_bonus(scene, actor, f"bonus for {spell.name}")
            if spell.number is None
            else actor.on_a_check("Spell attack", [Modifier(spell.name, spell.number)])
        )
        label, dc = f"{spell.name} at {target.name}", ac.value if ac else None
        roll = Roll(
            "attack", label, actor.id, dc, "attack", other=target.id, blow=blow, bonus=bonus
        )
        rolling.throw(scene, roll, *([ac] if ac else []))
    else:
        label = f"{label_of(spell.against)} save against {spell.name}"
        dc = None if spell.number is None else spell.number + actor.on_dcs
        call_for(scene, Roll("save", label, target.id, dc, spell.against, spell.divine, blow=blow))


def _ask(scene: Scene, move: Cast) -> str:
    actor, spell, words = _chosen(scene, move)
    economy.check_before_asking(scene, actor.id, spell.cost)
    if spell.against == "ac":
        for _target in set(move.targets):
            rolling.d20(scene, spell.name)
    elif spell.against is None:
        for harm in spell.damage:
            if harm.dice:
                scene.throw(harm.dice, spell.name)
    return words


RULES = {Cast: rule(_cast, intend=_ask)}
