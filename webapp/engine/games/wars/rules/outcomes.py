"""What a roll brings about, once it is final."""

from collections.abc import Callable
from dataclasses import replace

from webapp.engine.games.wars.data.actions import ACTIONS
from webapp.engine.games.wars.data.conditions import POSSESSED, kind_of
from webapp.engine.games.wars.degrees import Degree, succeeded
from webapp.engine.games.wars.facts.base import Noted
from webapp.engine.games.wars.facts.battle import UnitChanged
from webapp.engine.games.wars.facts.waiting import PromptRaised, raising
from webapp.engine.games.wars.matters import Blow, Portion, Prompt, Purpose, Roll
from webapp.engine.games.wars.rules.blows import raise_blow
from webapp.engine.games.wars.rules.casualties import inflict_casualties
from webapp.engine.games.wars.rules.conditions import inflict, lift
from webapp.engine.games.wars.rules.health import set_dying
from webapp.engine.games.wars.rules.points import change_soul
from webapp.engine.games.wars.scene import Scene

CHARGE_CASUALTIES = "2d10"
RECOVERY_DC = 10
RECOVERY: dict[Degree, int] = {
    "critical success": -2,
    "success": -1,
    "failure": 1,
    "critical failure": 2,
}
TREATMENT: dict[Degree, Portion] = {
    "critical success": Portion("Treat Wounds", "4d8", "healing"),
    "success": Portion("Treat Wounds", "2d8", "healing"),
    "critical failure": Portion("A slip of the knife", "1d8", "slashing"),
}


def call_for(scene: Scene, roll: Roll, *because: str) -> None:
    """Ask for a roll that its character has yet to throw."""
    words = f"{scene.state.name_of(roll.character)} must roll: {roll.label}."
    scene.write(replace(raising(roll), aside=words), *because)


def call_for_recovery(scene: Scene, who: str) -> None:
    call_for(scene, Roll("recovery", "Recovery check", who, RECOVERY_DC), *scene.state.fall_of(who))


def conclude(scene: Scene, roll: Roll) -> None:
    if roll.degree:
        OUTCOMES[roll.purpose](scene, roll, roll.degree)


def call_for_judgment(scene: Scene, roll: Roll, *because: str) -> None:
    actor = scene.actor(roll.character)
    mark = actor.standing.mark
    exempt = roll.is_flat or roll.shares_die or roll.purpose == "judgment"
    if mark and roll.natural and roll.natural <= mark.natural and not exempt:
        label = "Will save against judgment"
        # The table will read the label, and may not know a secret die or a foe's.
        if actor.figure.side == "party" and not (scene.secret or roll.secret):
            label += f" (Marked {mark.level}, natural {roll.natural})"
        call_for(scene, Roll("judgment", label, actor.id, mark.dc, "will", divine=True), *because)


def _attack(scene: Scene, roll: Roll, degree: Degree) -> None:
    if roll.blow is None or not succeeded(degree):
        return
    blow = replace(roll.blow, critical=degree == "critical success")
    attacker, target = scene.state.figure(roll.character), scene.state.figure(blow.target)
    flats = [
        *((kind_of(one.name).bearer_flat, one.name) for one in attacker.conditions),
        *((kind_of(one.name).attacker_flat, one.name) for one in target.conditions),
    ]
    dc, cause = max(flats, default=(0, ""))
    if dc:
        label = f"Flat check to land the hit ({cause})"
        call_for(scene, Roll("sight", label, roll.character, dc, other=blow.target, blow=blow))
    else:
        raise_blow(scene, blow, wait_for_dice=roll.entered)


def _sight(scene: Scene, roll: Roll, degree: Degree) -> None:
    if roll.blow and succeeded(degree):
        raise_blow(scene, roll.blow, wait_for_dice=roll.entered)


def _action(scene: Scene, roll: Roll, degree: Degree) -> None:
    action, target = ACTIONS.get(roll.action), roll.other or roll.character
    if action and action.heals and (lot := TREATMENT.get(degree)):
        blow = Blow(lot.label, roll.character, target, (lot,), is_attack=False)
        raise_blow(scene, blow, wait_for_dice=roll.entered)
    if action and action.condition and succeeded(degree):
        inflict(scene, target, action.condition)
    if action and action.success and succeeded(degree):
        scene.write(Noted(target, text=f"{scene.state.name_of(target)} {action.success}."))


def _save(scene: Scene, roll: Roll, degree: Degree) -> None:
    if roll.blow:
        raise_blow(scene, replace(roll.blow, saved=succeeded(degree)), wait_for_dice=roll.entered)
    if roll.cp and not succeeded(degree):
        change_soul(scene, roll.character, f"Failed the {roll.label}", cp=roll.cp)


def _judgment(scene: Scene, roll: Roll, degree: Degree) -> None:
    actor = scene.actor(roll.character)
    if not succeeded(degree) and (mark := actor.standing.mark):
        prompt = Prompt("sentence", actor.id, f"Judgment falls on {actor.name}.", mark.level)
        scene.write(PromptRaised(actor.id, prompt, text=prompt.text))


def _recovery(scene: Scene, roll: Roll, degree: Degree) -> None:
    state, who = scene.state, roll.character
    if dying := state.figure(who).dying:
        set_dying(scene, who, dying + RECOVERY[degree])
    if state.figure(who).dying and not state.is_fighting(who):  # No turn will ask for the next.
        call_for_recovery(scene, who)


def _possession(scene: Scene, roll: Roll, degree: Degree) -> None:
    if not succeeded(degree):
        inflict(scene, roll.character, POSSESSED, dc=roll.dc)


def _release(scene: Scene, roll: Roll, degree: Degree) -> None:
    if succeeded(degree):
        lift(scene, roll.character, POSSESSED)
    elif roll.days_owed:
        save = Roll("release", roll.label, roll.character, roll.dc, roll.stat)
        call_for(scene, replace(save, days_owed=roll.days_owed - 1))


def _charge(scene: Scene, roll: Roll, degree: Degree) -> None:
    if not (roll.other and succeeded(degree)):
        return
    if roll.entered and not scene.play.cup.has_faces_left:
        # A real d20 is followed by real casualties. The hit waits, and is not judged again.
        scene.write(raising(replace(roll, entered=False, shares_die=True)))
    else:
        inflict_casualties(scene, roll.other, CHARGE_CASUALTIES, degree)


def _command(scene: Scene, roll: Roll, degree: Degree) -> None:
    if roll.other and succeeded(degree):
        words = f"{scene.state.name_of(roll.other)}: +2 on the next roll."
        scene.write(UnitChanged(roll.other, commanded=True, text=words))


OUTCOMES: dict[Purpose, Callable[[Scene, Roll, Degree], None]] = {
    "check": lambda _scene, _roll, _degree: None,
    "attack": _attack,
    "sight": _sight,
    "action": _action,
    "save": _save,
    "judgment": _judgment,
    "recovery": _recovery,
    "possession": _possession,
    "release": _release,
    "charge": _charge,
    "command": _command,
}
