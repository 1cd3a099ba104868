"""Cosmic Beings: their auras, the Seraph's choice of target, the Ultimate Bargain, possession.

Their sheets have only the numbers that the game gives them.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from webapp.engine.games.wars import action_economy, matters
from webapp.engine.games.wars.action_economy import Acted
from webapp.engine.games.wars.actor import Actor, label_of
from webapp.engine.games.wars.conditions import inflict, lift, why_again
from webapp.engine.games.wars.damage.dice import portions_of
from webapp.engine.games.wars.degrees import Degree, succeeded
from webapp.engine.games.wars.dying import heal, why_gone
from webapp.engine.games.wars.lore import BARGAIN_CP, EXPOSED, POSSESSED, POWERS, RIGHTEOUS_WEAPONS
from webapp.engine.games.wars.matters import Noted, PromptRaised, RollClosed
from webapp.engine.games.wars.offers import Aim, Offer, command_of, enemy_of
from webapp.engine.games.wars.scene import Round, Scene, WarsDeed, effects_of, rule
from webapp.engine.games.wars.sheet import Aura, Harm, Power, Sheet, Weapon
from webapp.engine.games.wars.soul_economy.points import change_soul
from webapp.engine.games.wars.spiritual_integrity import mend
from webapp.engine.games.wars.state import MOST_DAYS_OWED, Blow, Exposure, Prompt, Roll, State
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId
from webapp.engine.table.moves import CharacterMove
from webapp.engine.table.order import Lineup

USUAL_VULNERABILITY = 5
POSSESSION_DC = 20
POSSESSION_COST, EXPOSED_BONUS = 2, 2

BESTIARY = (
    Sheet(
        "Seraph",
        level=16,
        natures=("angel",),
        powers=("hunts_corruption",),
        aura=Aura("Burning Presence", 30, "fortitude", 32, (Harm("2d10", "radiant"),), from_cp=5),
        weapons=(
            Weapon(
                "Flaming Sword",
                (Harm("4d8", "fire"),),
                ("forceful", "holy"),
                versatile="radiant",
                attack=30,
            ),
        ),
    ),
    Sheet(
        "Fallen Watcher",
        level=20,
        powers=("bargain",),
        aura=Aura("Corruption", 60, "will", 36, cp=1, rounds=10),
        weapons=(
            Weapon("Void Blade", (Harm("", "necrotic"), Harm("", "spirit")), deadly=12, attack=36),
        ),
    ),
    Sheet(
        "Refa’im spirit",
        level=4,
        natures=("incorporeal", "undead"),
        powers=("possession",),
        typed={"possession": POSSESSION_DC},
        vulnerable={"radiant": USUAL_VULNERABILITY, RIGHTEOUS_WEAPONS: USUAL_VULNERABILITY},
        notes="Its level is anything from 4 to 12.",
    ),
)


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


@dataclass(frozen=True)
class AuraSet(WarsDeed):
    type = "wars.aura_set"
    inside: Lineup
    round: Round

    def land(self, state: State, _event: str) -> None:
        source = self.character
        state.need(source)
        held = {one.victim: one for one in state.exposures if one.source == source}
        others = [one for one in state.exposures if one.source != source]
        state.exposures = others + [
            held.get(who) or Exposure(source, who, self.round, self.secret) for who in self.inside
        ]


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
    matters.call_for(scene, save)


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


def quarry_of(state: State, hunter: Actor) -> str | None:
    """Whom a hunter of corruption goes for."""
    if "hunts_corruption" not in hunter.powers:
        return None
    prey = [
        one
        for one in state.actors()
        if one.id != hunter.id and state.is_in_sight(one.id) and not one.figure.is_out
        if one.standing.tier != "Blessed"
        and (one.vitals.cp or one.figure.side != hunter.figure.side)
    ]
    return max(prey, key=lambda one: one.vitals.cp).id if prey else None


def _wielding(scene: Scene, move: OfferBargain | Possess, power: Power) -> tuple[Actor, Actor]:
    source = scene.actor(move.character)
    if power not in source.powers:
        scene.play.forbid(f"{source.name} does not have {POWERS[power][0]}.")
    target = scene.actor(move.target)
    scene.object_to(action_economy.why_helpless(source))
    scene.object_to(action_economy.why_oneself(source, target.id) or why_gone(target.figure))
    return source, target


def _offer(scene: Scene, move: OfferBargain) -> None:
    source, target = _wielding(scene, move, "bargain")
    words = f"{source.name} offers {target.name} all HP and SI back, for {BARGAIN_CP} CP."
    bargain = Prompt("bargain", target.id, words, BARGAIN_CP)
    scene.write(PromptRaised(target.id, bargain, aside=words))


def answer_bargain(scene: Scene, prompt: Prompt, *, taken: bool) -> None:
    actor = scene.actor(prompt.character)
    words = f"{actor.name} {'takes' if taken else 'refuses'} the bargain."
    scene.write(Noted(actor.id, aside=words))
    if taken:
        heal(scene, actor.id, actor.vitals.wounds)
        mend(scene, actor.id, actor.vitals.si_lost)
        change_soul(scene, actor.id, "The Ultimate Bargain", cp=prompt.value)


def _possess(scene: Scene, move: Possess) -> None:
    source, target = _wielding(scene, move, "possession")
    scene.object_to(why_again(target.figure, POSSESSED))
    words = f"{source.name} reaches for {target.name}’s mind."
    action_economy.act(scene, Acted(source.id, POSSESSION_COST, text=words))
    dc = source.sheet.typed.get("possession", POSSESSION_DC) + source.on_dcs
    dc += EXPOSED_BONUS if target.figure.condition(EXPOSED) else 0
    save = Roll("possession", "Will save against possession", target.id, dc, "will")
    matters.call_for(scene, save)


def after_possession(scene: Scene, roll: Roll, degree: Degree) -> None:
    if not succeeded(degree):
        inflict(scene, roll.character, POSSESSED, dc=roll.dc)


def call_for_daily_saves(scene: Scene, who: str, days: int) -> None:
    """They are thrown one at a time, since the first success ends them."""
    if (possessed := scene.state.figure(who).condition(POSSESSED)) is None:
        return
    if key := matters.roll_due(scene, who, "release"):
        owed = scene.state.rolls[key]
        scene.write(RollClosed(who, key), key)
        more = min(owed.days_owed + days, MOST_DAYS_OWED)
        scene.write(matters.raising(replace(owed, days_owed=more)), key)
    else:
        dc = possessed.dc or POSSESSION_DC
        save = Roll("release", "Daily Will save against possession", who, dc, "will")
        matters.call_for(scene, replace(save, days_owed=days - 1, secret=possessed.secret))


def after_release(scene: Scene, roll: Roll, degree: Degree) -> None:
    if succeeded(degree):
        lift(scene, roll.character, POSSESSED)
    elif roll.days_owed:
        save = Roll("release", roll.label, roll.character, roll.dc, roll.stat)
        matters.call_for(scene, replace(save, days_owed=roll.days_owed - 1))


def aura_in_words(aura: Aura) -> str:
    harms = [f"{harm.dice or '(dice missing)'} {harm.type}" for harm in aura.damage]
    stake = " and ".join(harms + [f"{aura.cp} CP"] * bool(aura.cp))
    who = f", for those with {aura.from_cp} CP or more" if aura.from_cp else ""
    every = "each round" if aura.rounds == 1 else f"every {aura.rounds} rounds"
    save = f"a DC {aura.dc} {label_of(aura.save)} save {every}"
    return f"{aura.name}, {aura.feet} ft: {save}, against {stake or 'no harm'}{who}."


def cosmic_offers(state: State, actor: Actor) -> Iterator[Offer]:
    aim = Aim("target", enemy_of(actor))
    if aura := actor.sheet.aura:
        inside = tuple(one.victim for one in state.exposures if one.source == actor.id)
        yield Offer(
            f"Aura: {aura.name}",
            command_of(SetAura(actor.id)),
            f"Say who is within {aura.feet} ft. Now: {len(inside) or 'nobody'}.",
            aim=Aim("targets", enemy_of(actor), True, inside),
        )
    if "bargain" in actor.powers:
        label, note = POWERS["bargain"]
        yield Offer(label, command_of(OfferBargain(actor.id, "")), note, aim=aim)
    if "possession" in actor.powers:
        (label, note), cost = POWERS["possession"], POSSESSION_COST
        barred = action_economy.why_no_action(state, actor, cost)
        yield Offer(label, command_of(Possess(actor.id, "")), note, cost, barred, aim=aim)


RULES = {SetAura: rule(_set_aura), OfferBargain: rule(_offer), Possess: rule(_possess)}
EFFECTS = effects_of(AuraSet)
