"""Answering a roll or a question that waits: throwing, a reroll, Divine Intervention, a ruling.

What comes of each is its own chapter's to say.
"""

from dataclasses import dataclass, replace
from typing import Literal

from webapp.engine.games.wars import checks
from webapp.engine.games.wars.actions import after_action
from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.attacks import after_attack, after_sight
from webapp.engine.games.wars.checks import Outcome
from webapp.engine.games.wars.cosmic_beings import after_possession, after_release, answer_bargain
from webapp.engine.games.wars.degrees import DEGREES, Degree
from webapp.engine.games.wars.dying import after_recovery
from webapp.engine.games.wars.mass_combat import player_actions
from webapp.engine.games.wars.mass_combat.player_actions import CHARGE_CASUALTIES
from webapp.engine.games.wars.matters import Dismiss, RollClosed, close_prompt, open_prompt
from webapp.engine.games.wars.offers import D20, Matter, Offer, command_of, throwing
from webapp.engine.games.wars.scene import Scene, effects_of, rule
from webapp.engine.games.wars.soul_economy import points
from webapp.engine.games.wars.soul_economy.aid import inspirations
from webapp.engine.games.wars.soul_economy.judgment import after_judgment, sentence_offers
from webapp.engine.games.wars.soul_economy.points import INTERVENTION, REROLL
from webapp.engine.games.wars.spiritual_integrity import ConfirmFracture, suffer_crisis
from webapp.engine.games.wars.state import Prompt, Purpose, Roll, State
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId
from webapp.engine.table.moves import CharacterMove, Move

OUTCOMES: dict[Purpose, Outcome] = {
    "check": checks.after_check,
    "attack": after_attack,
    "sight": after_sight,
    "action": after_action,
    "save": checks.after_save,
    "judgment": after_judgment,
    "recovery": after_recovery,
    "possession": after_possession,
    "release": after_release,
    "charge": player_actions.after_charge,
    "command": player_actions.after_command,
}
Choice = Literal["throw", "reroll", "intervene", "stand"]
ASKING: dict[Choice, str] = {
    "throw": "Rolled",
    "reroll": REROLL.label,
    "intervene": INTERVENTION.label,
    "stand": "Let it stand",
}


@dataclass(frozen=True)
class AnswerRoll(CharacterMove):
    type = "answer_roll"
    matter: EventId
    choice: Choice


@dataclass(frozen=True)
class AnswerCheck(AnswerRoll):
    """A plain check holds nothing hidden, so its player's phone can settle it."""

    type = "answer_check"


@dataclass(frozen=True)
class RuleOnRoll(Move):
    type = "rule_on_roll"
    matter: EventId
    degree: Degree


@dataclass(frozen=True)
class AnswerPrompt(CharacterMove):
    """Throw the dice that it asks for, or take or refuse a bargain."""

    type = "answer_prompt"
    matter: EventId
    consents: bool = True


def _open(scene: Scene, matter: str) -> Roll:
    if matter not in scene.state.rolls:
        raise Refusal("That roll has been settled already.")
    return scene.state.rolls[matter]


def _answerable(scene: Scene, move: AnswerRoll) -> Roll:
    roll = _open(scene, move.matter)
    if roll.character != move.character:
        raise Refusal("That roll is someone else’s.")
    if (roll.natural is None) != (move.choice == "throw"):
        raise Refusal(f"That die has {'not ' * (roll.natural is None)}been thrown.")
    remedy = points.remedy_for(roll)
    if move.choice == "reroll" and remedy != REROLL:
        scene.play.forbid("A reroll is for an ordinary failure, and only once.")
    if move.choice == "intervene" and remedy != INTERVENTION:
        raise Refusal(f"{INTERVENTION.label} is for a critical failure.")
    return roll


def _answer(scene: Scene, move: AnswerRoll) -> None:
    roll = _answerable(scene, move)
    who, then = roll.character, OUTCOMES[roll.purpose]
    scene.follows_from(move.matter)
    stands = f"{scene.state.name_of(who)}’s roll stands." if move.choice == "stand" else ""
    scene.write(RollClosed(who, move.matter, text="" if roll.awaits_casualties else stands))
    match move.choice:
        case "throw":
            checks.throw(scene, roll, then)
        case "reroll":
            points.pay(scene, who, REROLL)
            checks.throw(scene, replace(roll, rerolled=True, shares_die=False), then)
        case "intervene":
            points.pay(scene, who, INTERVENTION)
            checks.present(scene, replace(roll, degree="failure"), then, final=True)
        case "stand" if roll.degree is None and roll.purpose != "check":
            raise Refusal("This roll has no DC, so the GM must say how it went.")
        case "stand":
            checks.finish(scene, roll, then)


def _answer_check(scene: Scene, move: AnswerCheck) -> None:
    if _open(scene, move.matter).purpose != "check":
        raise Refusal("That roll is for the GM’s device to settle.")
    _answer(scene, move)


def _ask(scene: Scene, move: AnswerRoll) -> str:
    roll = _answerable(scene, move)
    if spend := {"reroll": REROLL, "intervene": INTERVENTION}.get(move.choice):
        scene.object_to(points.why_unaffordable(scene.actor(roll.character), spend))
    if roll.awaits_casualties:
        scene.throw(CHARGE_CASUALTIES, "Casualties")
        return f"Casualties for {roll.label}."
    if move.choice in ("throw", "reroll"):
        checks.d20(scene)
    return f"{ASKING[move.choice]}: {roll.label}."


def _rule_on(scene: Scene, move: RuleOnRoll) -> None:
    roll = _open(scene, move.matter)
    scene.follows_from(move.matter)
    roll = replace(roll, degree=move.degree)
    words = f"The GM rules on {roll.label}: {checks.result_of(roll)}."
    scene.write(RollClosed(roll.character, move.matter, text=words))
    checks.finish(scene, roll, OUTCOMES[roll.purpose])


def _own_prompt(scene: Scene, move: AnswerPrompt) -> Prompt:
    prompt = open_prompt(scene, move.matter, "crisis", "stain", "bargain")
    if prompt.character != move.character:
        raise Refusal("That question is someone else’s.")
    return prompt


def _answer_prompt(scene: Scene, move: AnswerPrompt) -> None:
    prompt = _own_prompt(scene, move)
    who = close_prompt(scene, move.matter, prompt)
    if prompt.question == "crisis":
        suffer_crisis(scene, who, scene.throw(prompt.dice, "Crisis"))
    elif prompt.question == "stain":
        cp = scene.throw(prompt.dice, "Corruption")
        points.change_soul(scene, who, "A spiritual crisis", cp=cp)
    else:
        answer_bargain(scene, prompt, taken=move.consents)


def _ask_prompt(scene: Scene, move: AnswerPrompt) -> str:
    prompt = _own_prompt(scene, move)
    if not prompt.dice:
        return "Take the bargain." if move.consents else "Refuse the bargain."
    scene.throw(prompt.dice, "")
    return f"Rolled for: {prompt.text}"


def roll_matter(state: State, key: str, roll: Roll, able: list[Actor], for_gm: bool) -> Matter:
    actor = state.actor(roll.character)
    answer = AnswerCheck if roll.purpose == "check" else AnswerRoll
    rulings = tuple(
        Offer(degree.capitalize(), command_of(RuleOnRoll(key, degree))) for degree in DEGREES
    )
    matter = Matter(key, "roll", f"{actor.name}: {roll.label}", "", more=rulings)
    dc = "" if roll.dc is None else f"DC {roll.dc}."
    if owed := roll.days_owed:
        more = "another day’s save follows" if owed == 1 else f"{owed:,} more days’ saves follow"
        dc = f"{dc} If it fails, {more}.".strip()
    if roll.natural is None:
        bonus = None if roll.is_flat else actor.bonus(roll.stat, divine=roll.divine)
        first = Offer("Roll it", command_of(answer(actor.id, key, "throw")), dice=D20)
        helps = () if roll.is_flat else tuple(inspirations(actor, able))
        totals = (bonus,) if bonus else ()
        return replace(matter, text=dc, totals=totals, settle=(first,), offers=helps)

    offers = []
    if remedy := points.remedy_for(roll):
        move = answer(actor.id, key, "reroll" if remedy == REROLL else "intervene")
        offers.append(points.spending(actor, remedy, move, dice=D20 if remedy == REROLL else None))
    matter = replace(matter, totals=(checks.with_die(roll),), offers=tuple(offers))
    if roll.degree is None and roll.purpose != "check":
        text = f"{roll.total}. The number to beat is missing, so the GM says how it went."
        return replace(matter, text=text, settle=rulings if for_gm else (), more=())
    stand = Offer("Let it stand", command_of(answer(actor.id, key, "stand")))
    if roll.awaits_casualties:
        stand = replace(stand, label="Roll the casualties", dice=throwing(CHARGE_CASUALTIES))
    return replace(matter, text=f"{roll.total}: {checks.result_of(roll)}. {dc}", settle=(stand,))


def prompt_matter(state: State, key: str, prompt: Prompt, for_gm: bool) -> Matter:
    actor = state.actor(prompt.character)
    if prompt.is_gms and not for_gm:
        return Matter(key, "prompt", prompt.text, "The GM decides.")
    answer = command_of(AnswerPrompt(actor.id, key))
    text, settle = "", [Offer(f"Roll {prompt.dice}", answer, dice=throwing(prompt.dice))]
    match prompt.question:
        case "sentence":
            text, settle = "Choose one, or let a die choose.", sentence_offers(key, prompt)
        case "fracture":
            text = "Nothing is lost until you confirm it."
            settle = [Offer("Confirm the loss", command_of(ConfirmFracture(key)))]
        case "divine":
            settle = [Offer("Noted", command_of(Dismiss(key)))]
        case "bargain":
            text = f"If taken: {points.consequences(actor, cp=prompt.value) or 'no other change.'}"
            settle = [Offer("Take it", answer), Offer("Refuse it", {**answer, "consents": False})]
    return Matter(key, "prompt", prompt.text, text, settle=tuple(settle))


RULES = {
    AnswerRoll: rule(_answer, intend=_ask, once=True),
    AnswerCheck: rule(_answer_check, own=True),
    RuleOnRoll: rule(_rule_on),
    AnswerPrompt: rule(_answer_prompt, intend=_ask_prompt, once=True),
}
EFFECTS = effects_of()
