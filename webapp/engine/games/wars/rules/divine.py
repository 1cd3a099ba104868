"""Divine help may fail on the most corrupt. The game leaves that to the GM, so the GM is asked."""

from webapp.engine.games.wars.facts.waiting import PromptRaised
from webapp.engine.games.wars.matters import Prompt
from webapp.engine.games.wars.scene import Scene


def ask_if_it_fails(scene: Scene, target: str, ability: str) -> None:
    actor = scene.actor(target)
    if (mark := actor.standing.mark) and mark.divine_may_fail:
        text = f"{actor.name} is Marked {mark.level}, so {ability} may fail. If it does, undo it."
        scene.write(PromptRaised(target, Prompt("divine", target, text), hidden=text))
