"""Three actions and a reaction. Outside a fight, nobody counts them."""

from dataclasses import replace

from webapp.engine.games.wars.actor import Actor
from webapp.engine.games.wars.data.actions import ACTIONS_A_TURN
from webapp.engine.games.wars.facts.person import Acted
from webapp.engine.games.wars.scene import Scene
from webapp.engine.games.wars.state import State


def why_helpless(actor: Actor) -> str:
    helpless = actor.figure.helpless
    return f"{actor.name} is {helpless}, and cannot act." if helpless else ""


def why_no_action(state: State, actor: Actor, cost: int, *, in_battle: bool = False) -> str:
    fighting = state.is_fighting(actor.id)
    if helpless := why_helpless(actor):
        return helpless
    if fighting and cost and not state.has_turn(actor.id):
        return f"It is not {actor.name}’s turn."
    return _why_too_costly(actor, cost) if fighting or in_battle else ""


def _why_too_costly(actor: Actor, cost: int) -> str:
    left = max(ACTIONS_A_TURN - actor.figure.spent.actions, 0)
    if cost <= left:
        return ""
    if left == 0:
        return f"{actor.name} has used all {ACTIONS_A_TURN} actions."
    return f"That takes {cost} actions, and {actor.name} has {left} left."


def why_no_reaction(actor: Actor) -> str:
    used = f"{actor.name} has used their reaction until their next turn."
    return why_helpless(actor) or (used if actor.figure.spent.reaction else "")


def act(scene: Scene, deed: Acted, *, in_battle: bool = False) -> None:
    actor = scene.actor(deed.character)
    scene.object_to(
        why_no_reaction(actor)
        if deed.reaction
        else why_no_action(scene.state, actor, deed.actions, in_battle=in_battle)
    )
    if not (in_battle or scene.state.is_fighting(actor.id)):
        deed = replace(deed, actions=0, reaction=False, swing=None, desperation="")
    elif not scene.play.by_gm and scene.state.is_fighting(actor.id):
        deed = replace(deed, turn=actor.figure.turns)
    scene.write(deed)


def check_before_asking(scene: Scene, who: str, cost: int) -> None:
    """A phone may not have heard that its turn has come, so only the GM's device judges that."""
    scene.object_to(why_helpless(scene.actor(who)))
    if scene.state.is_fighting(who):
        scene.object_to(_why_too_costly(scene.actor(who), cost))
