"""The Three-Action Economy: three actions and a reaction, and the table of what they buy.

Outside a fight, nobody counts them. `actions` plays out those in the table.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

from webapp.engine.games.wars.actor import Actor, Figure, Spent, Swing, Used
from webapp.engine.games.wars.lore import SHIELD_RAISED
from webapp.engine.games.wars.scene import Scene, WarsDeed, effects_of
from webapp.engine.games.wars.sheet import Cost, Power, Trait
from webapp.engine.games.wars.state import State
from webapp.engine.records.kinds import Label, Whole
from webapp.engine.table.moves import Move
from webapp.engine.table.rules import Rule

ACTIONS_A_TURN = 3
BODY = ("athletics", "acrobatics")


@dataclass(frozen=True)
class Action:
    label: str
    cost: int
    does: str  # It follows the character's name.
    note: str = ""
    provokes: bool = False
    targets: Literal["nobody", "foe", "ally", "several"] = "nobody"
    skill: str = ""
    against: tuple[str, ...] = ()  # The target's best DC of these.
    dc: int | None = None
    condition: str = ""  # For the target, or with none, for the character.
    ends: str = ""  # A condition of the character's.
    success: str = ""  # It follows the target's name.
    heals: bool = False
    power: Power | None = None
    from_cp: int = 0
    trait: Trait | None = None  # It needs a weapon with this.

    @property
    def is_private(self) -> bool:
        """Whether it needs nobody else's numbers, and invites no reaction."""
        return not (self.provokes or self.skill)


ACTIONS: dict[str, Action] = {
    "stride": Action("Stride", 1, "Strides", "Up to {speed}.", provokes=True),
    "step": Action("Step", 1, "Steps 5 ft", "5 ft, with no reactions."),
    "interact": Action("Interact", 1, "Interacts", "Draw, open or fetch.", provokes=True),
    "raise_shield": Action(
        "Raise a Shield", 1, "raises a shield", "+2 AC.", condition=SHIELD_RAISED
    ),
    "hide": Action("Hide", 1, "tries to Hide", "Stealth.", skill="stealth", condition="Hidden"),
    "demoralize": Action(
        "Demoralize", 1, "tries to Demoralize", "Intimidation, for Frightened 1.", targets="foe",
        skill="intimidation", against=("will",), condition="Frightened",
    ),
    "trip": Action(
        "Trip", 1, "tries to Trip", "Athletics.", targets="foe",
        skill="athletics", against=BODY, condition="Prone",
    ),
    "shove": Action(
        "Shove", 1, "tries to Shove", "Athletics.", targets="foe",
        skill="athletics", against=BODY, success="is pushed 5 ft",
    ),
    "grapple": Action(
        "Grapple", 1, "tries to Grapple", "Athletics, at {grasp}.", targets="foe",
        skill="athletics", against=BODY, condition="Grabbed",
    ),
    "disarm": Action(
        "Disarm", 1, "tries to Disarm", "Athletics.", targets="foe",
        skill="athletics", against=BODY, condition="Disarmed", trait="disarm",
    ),
    "tremor_stomp": Action(
        "Tremor Stomp", 1, "stomps at", "Athletics, against everyone within 15 ft.",
        targets="several", skill="athletics", against=BODY, condition="Prone",
        power="tremor_stomp", from_cp=10,
    ),
    "get_up": Action("Get up", 1, "gets up", "No longer Prone.", ends="Prone"),
    "search": Action("Search", 2, "Searches", "Look the place over."),
    "treat_wounds": Action(
        "Treat Wounds", 3, "treats the wounds of", "Medicine. Ten minutes, outside a fight.",
        targets="ally", skill="medicine", dc=15, heals=True,
    ),
}  # fmt: skip


@dataclass(frozen=True)
class Acted(WarsDeed):
    type = "wars.acted"
    own = True
    actions: Cost = 0
    reaction: bool = False
    swing: Swing | None = None
    desperation: Label = ""
    extra_strike: bool | None = None
    provoking: bool = False
    # From a phone in a fight: how many turns the character had begun, as far as it knew.
    turn: Annotated[int, Whole("A turn", 0, 10**9)] | None = None

    def land(self, state: State, _event: str) -> None:
        figure = state.need(self.character)
        if self.turn is not None and (self.turn != figure.turns or state.fight is None):
            return  # It is no part of a later turn, or of what follows the fight.
        # A phone's Surge may arrive when its turn is over.
        in_vain = state.awaits_turn(self.character) and not self.overruled and self.extra_strike
        deed = replace(self, extra_strike=False) if in_vain else self
        seen = figure.spent.seen
        if self.secret:
            seen = seen or figure.spent.used
        elif seen:
            seen = deed.upon(seen).used
        state.change(self.character, spent=replace(deed.upon(figure.spent), seen=seen))

    def upon(self, before: Used) -> Spent:
        return Spent(
            before.actions + self.actions,
            before.reaction or self.reaction,
            (*before.swings, self.swing) if self.swing else before.swings,
            (*before.desperations, self.desperation) if self.desperation else before.desperations,
            before.extra_strike if self.extra_strike is None else self.extra_strike,
            self.provoking if self.actions else before.provoking,
        )


def actions_left(figure: Figure) -> int:
    return max(ACTIONS_A_TURN - figure.spent.actions, 0)


def why_helpless(actor: Actor) -> str:
    helpless = actor.figure.helpless
    return f"{actor.name} is {helpless}, and cannot act." if helpless else ""


def why_no_action(state: State, actor: Actor, cost: int, *, in_battle: bool = False) -> str:
    if helpless := why_helpless(actor):
        return helpless
    if cost and state.awaits_turn(actor.id):
        return f"It is not {actor.name}’s turn."
    return _why_too_costly(actor, cost) if state.is_fighting(actor.id) or in_battle else ""


def _why_too_costly(actor: Actor, cost: int) -> str:
    left = actions_left(actor.figure)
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


def why_oneself(actor: Actor, target: str) -> str:
    return f"That needs a target other than {actor.name}." * (target == actor.id)


RULES: dict[type[Move], Rule[State]] = {}
EFFECTS = effects_of(Acted)
