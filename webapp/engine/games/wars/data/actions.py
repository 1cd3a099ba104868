"""The listed actions that are neither Strikes nor spells, and what RP buys."""

from dataclasses import dataclass
from typing import Literal

from webapp.engine.games.wars.data.conditions import SHIELD_RAISED
from webapp.engine.games.wars.sheet import Power, Trait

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
class Spend:
    label: str
    rp: int


REROLL = Spend("Reroll", 1)
RIGHTEOUS_STRIKE = Spend("Righteous Strike", 1)
MERCY = Spend("Mercy", 1)
INSPIRE = Spend("Inspire an ally", 2)
RESIST = Spend("Resist the attack", 3)
INTERVENTION = Spend("Divine Intervention", 5)
DIVINE_SHIELD = Spend("Divine Shield", 1)
RIGHTEOUS_STAND = Spend("Righteous Stand", 3)
PRAYER = Spend("Prayer for Victory", 3)

REASONS = {
    "rp": ("Protected the innocent", "Showed mercy", "Kept an oath", "Resisted corruption"),
    "cp": ("Forbidden magic", "Cruelty", "Broke an oath", "Dealt with dark powers"),
}
