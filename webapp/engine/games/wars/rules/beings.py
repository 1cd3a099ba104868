"""What the cosmic beings can do: auras, the bargain and possession."""

from dataclasses import dataclass

from webapp.engine.games.wars.actor import Actor, label_of
from webapp.engine.games.wars.data.conditions import EXPOSED, POSSESSED
from webapp.engine.games.wars.data.lore import BARGAIN_CP, POSSESSION_DC, POWERS
from webapp.engine.games.wars.facts.fight import AuraSet
from webapp.engine.games.wars.facts.person import Acted
from webapp.engine.games.wars.facts.waiting import PromptRaised
from webapp.engine.games.wars.matters import Blow, Prompt, Roll
from webapp.engine.games.wars.rules import economy, targets
from webapp.engine.games.wars.rules.blows import portions_of
from webapp.engine.games.wars.rules.outcomes import call_for
from webapp.engine.games.wars.scene import Scene, rule
from webapp.engine.games.wars.sheet import Power
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.order import Lineup

POSSESSION_COST, EXPOSED_BONUS = 2, 2


@dataclass(frozen=True)
class SetAura(CharacterMove):
    """There is no map, so the GM says who is inside."""

    type = "set_aura"
    targets: Lineup = ()


@dataclass(frozen=True)
class OfferBargain(CharacterMove):
    type = "offer_bargain"
    target: EventId


@dataclass(frozen=True)
class Possess(CharacterMove):
    type = "possess"
    target: EventId


def radiate_on(scene: Scene, victim: str, round_now: int, leaving: str) -> None:
    """As the victim's turn begins. Whoever is leaving the fight takes their aura with them."""
    for exposure in scene.state.exposures:
        if exposure.victim != victim or exposure.source == leaving:
            continue
        source, waited = scene.actor(exposure.source), round_now - exposure.since
        rounds = source.sheet.aura.rounds if source.sheet.aura else 1
        if rounds == 1 or (waited > 0 and waited % rounds == 0):
            _radiate(scene, source, scene.actor(victim), secret=exposure.secret)


def _radiate(scene: Scene, source: Actor, victim: Actor, *, secret: bool = False) -> None:
    aura = source.sheet.aura
    if aura is None or source.figure.is_out or victim.figure.is_out:
        return
    if victim.vitals.cp < aura.from_cp:
        return
    lots = portions_of(aura.name, aura.damage)
    save = Roll(
        "save",
        f"{label_of(aura.save)} save against {aura.name}",
        victim.id,
        aura.dc + source.on_dcs,
        aura.save,
        divine="angel" in source.sheet.natures,
        blow=Blow(aura.name, source.id, victim.id, lots, is_attack=False),
        secret=secret,
        cp=aura.cp,
    )
    call_for(scene, save)


def _set_aura(scene: Scene, move: SetAura) -> None:
    state, source = scene.state, scene.actor(move.character)
    if (aura := source.sheet.aura) is None:
        raise Refusal(f"{source.name} has no aura.")
    inside = [scene.actor(who) for who in dict.fromkeys(move.targets) if who != source.id]
    before = {one.victim for one in state.exposures if one.source == source.id}
    names = ", ".join(one.name for one in inside)[:400] or "nobody"
    ids, now = tuple(one.id for one in inside), state.fight.round if state.fight else 1
    scene.write(AuraSet(source.id, ids, now, text=f"Inside {source.name}’s aura: {names}."))
    for victim in inside:
        # Outside a fight no turns pass, so each saying of it is one more exposure.
        if not state.is_fighting(victim.id) or (aura.rounds > 1 and victim.id not in before):
            _radiate(scene, source, victim)


def _wielding(scene: Scene, move: OfferBargain | Possess, power: Power) -> tuple[Actor, Actor]:
    source = scene.actor(move.character)
    if power not in source.powers:
        scene.play.forbid(f"{source.name} does not have {POWERS[power][0]}.")
    target = scene.actor(move.target)
    scene.object_to(economy.why_helpless(source))
    scene.object_to(targets.why_oneself(source, target.id) or targets.why_gone(target.figure))
    return source, target


def _offer(scene: Scene, move: OfferBargain) -> None:
    source, target = _wielding(scene, move, "bargain")
    words = f"{source.name} offers {target.name} all HP and SI back, for {BARGAIN_CP} CP."
    scene.write(
        PromptRaised(target.id, Prompt("bargain", target.id, words, BARGAIN_CP), aside=words)
    )


def _possess(scene: Scene, move: Possess) -> None:
    source, target = _wielding(scene, move, "possession")
    scene.object_to(targets.why_again(target.figure, POSSESSED))
    words = f"{source.name} reaches for {target.name}’s mind."
    economy.act(scene, Acted(source.id, POSSESSION_COST, text=words))
    dc = source.sheet.typed.get("possession", POSSESSION_DC) + source.on_dcs
    dc += EXPOSED_BONUS if target.figure.condition(EXPOSED) else 0
    call_for(scene, Roll("possession", "Will save against possession", target.id, dc, "will"))


RULES = {SetAura: rule(_set_aura), OfferBargain: rule(_offer), Possess: rule(_possess)}
