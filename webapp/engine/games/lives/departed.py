"""What becomes of the items that a character had, once a GM has removed the character."""

from dataclasses import replace

from webapp.engine.games.lives.placeholders import Step
from webapp.engine.games.lives.state import State
from webapp.engine.games.lives.trails import Trails


def without_the_departed(trails: Trails, state: State) -> Trails:
    """What they brought and still hold goes with them. All else stays, wherever it has got to."""
    if not state.departed:
        return trails

    def goes(trail: list[Step]) -> bool:
        first = trail[0]
        brought = first.how == "taken" or first.holder in state.logged[first.id].event.because
        return brought and {first.holder, trail[-1].holder} <= state.departed.keys()

    def unheld(step: Step) -> Step:
        gone = state.departed.get(step.holder or "")
        return replace(step, holder=None, detail=gone.sheet.value.name) if gone else step

    staying = ((item, trail) for item, trail in trails.steps.items() if not goes(trail))
    return replace(trails, steps={item: list(map(unheld, trail)) for item, trail in staying})
