"""What replay builds. A player's phone holds a part of it, in the same shape."""

from dataclasses import dataclass, field

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.facts import Check, Raised
from webapp.engine.games.pool.lore import Remedy
from webapp.engine.games.pool.moves.downtime import Undertaking
from webapp.engine.games.pool.settings import Power, Settings, Weapon
from webapp.engine.games.pool.sheet import MOST_HERBS, Sheet, Vitals
from webapp.engine.records.edits import Edited
from webapp.engine.records.errors import Refusal
from webapp.engine.table.journal import TableState, Tray
from webapp.engine.table.order import TurnOrder
from webapp.engine.table.totals import Total


@dataclass(frozen=True)
class Potion:
    id: str
    remedy: Remedy
    strength: int


@dataclass(frozen=True)
class Project:
    id: str
    terms: Undertaking
    herbs: bool
    progress: int = 0
    rolls: int = 0

    @property
    def done(self) -> bool:
        return self.terms.target is not None and self.progress >= self.terms.target

    @property
    def out_of_time(self) -> bool:
        return self.terms.limit is not None and self.rolls >= self.terms.limit

    @property
    def doses(self) -> int:
        """Of herbs gathered so far (rule 49)."""
        wanted = min(self.progress, self.terms.target or self.progress)
        return wanted // lore.SUCCESSES_PER_DOSE if self.herbs else 0


@dataclass(frozen=True)
class Answer:
    times: int
    example: str


@dataclass(frozen=True)
class Claim:
    """This evening's answers, until the GM approves them."""

    answers: dict[str, Answer] = field(default_factory=dict)
    nominees: tuple[str, ...] = ()


@dataclass(frozen=True)
class Payment:
    """What one approval paid for."""

    order: int
    times: dict[str, int]  # By question.
    nominees: tuple[str, ...]


@dataclass(frozen=True)
class LedgerLine:
    id: str
    time: int
    change: Total
    balance: int


@dataclass(frozen=True)
class Character:
    id: str
    npc: bool
    seat: str | None
    edited: Edited[Sheet]
    tracked: Edited[Vitals]
    potions: tuple[Potion, ...] = ()
    projects: tuple[Project, ...] = ()
    claim: Claim = field(default_factory=Claim)
    ledger: tuple[LedgerLine, ...] = ()  # The latest lines, oldest first.
    payments: tuple[Payment, ...] = ()  # The latest.
    overpaid: dict[str, int] = field(default_factory=dict)  # Answers paid for, then withdrawn.
    bought: dict[str, Raised] = field(default_factory=dict)  # The latest levels, by event.
    lowered_from: dict[str, int] = field(default_factory=dict)  # Resources' levels, by hand.
    rerolled_against: str = ""  # The blow that a point of Soul last went on.

    @property
    def sheet(self) -> Sheet:
        return self.edited.value

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def experience(self) -> int:
        return self.ledger[-1].balance if self.ledger else 0

    @property
    def last_paid(self) -> int:
        return self.payments[-1].order if self.payments else 0

    @property
    def dead(self) -> bool:
        return self.points("health") == 0

    @property
    def lost_dice(self) -> int:
        return lore.LOST_DICE.get(self.points("health"), 0)

    @property
    def barred(self) -> str | None:
        """Why this character cannot roll."""
        if self.dead:
            return f"{self.name} is dead."
        if self.points("health") == 1:
            return f"{self.name} is at Health 1, and can make no rolls until healed."
        return None

    def most(self, what: str) -> int:
        return MOST_HERBS if what == "herbs" else self.sheet.level("resource", what)

    def points(self, what: str) -> int:
        return min(int(getattr(self.tracked.value, what)), self.most(what))

    def is_full(self, resource: str) -> bool:
        """Lowering a level to meet the points does not make up for those that were lost."""
        level = max(self.most(resource), self.lowered_from.get(resource, 0))
        return int(getattr(self.tracked.value, resource)) >= level

    def seen(self, what: str) -> tuple[str, ...]:
        override = self.tracked.overrides.get(what)
        return (override,) if override else ()


@dataclass(frozen=True)
class Face:
    """A character as those who do not hold the sheet know them."""

    id: str
    name: str
    npc: bool
    dead: bool


@dataclass(frozen=True)
class Outcome:
    successes: int
    tray: Tray | None  # None for an automatic success.


@dataclass(frozen=True)
class Roll:
    id: str
    character: str
    check: Check
    outcomes: tuple[Outcome, ...]  # A second one was bought with Soul.
    kept: int | None  # The successes that count. Until then, the roll has no effect.
    secret: bool
    last: str  # The latest event about it, for the next to name as its cause.


@dataclass(frozen=True)
class Blow:
    """Damage on its way: first the defence, then Resist, then the wound."""

    id: str
    attacker: str | None
    target: str
    source: str
    secret: bool
    last: str
    weapon: Weapon | None = None
    hits: int = 0
    damage: Total | None = None
    resisted: bool = False


@dataclass(frozen=True)
class Fighter:
    initiative: int | None = None
    initiative_dice: int = 0
    initiative_secret: bool = False
    free_dodge: bool = True
    owes_action: bool = False
    dodged: str = ""  # The blow that the free Dodge went on.
    owed_for: str = ""  # The blow that the next Action went on.
    # Of their own turn.
    repaid: bool = False
    actions: int = 0
    splits: int = 0
    split_rolls: int = 0  # Still to be made.
    acted: bool = False
    attacked: bool = False
    yards: int = 0
    ran: int = 0  # In the parts of a split Action.

    @property
    def rank(self) -> tuple[int, int]:
        return (-1 if self.initiative is None else self.initiative, self.initiative_dice)


@dataclass
class State(TableState):
    edited_settings: Edited[Settings] = field(default_factory=lambda: Edited(Settings()))
    characters: dict[str, Character] = field(default_factory=dict)
    faces: dict[str, Face] = field(default_factory=dict)  # The retired; on a phone, the others.
    rolls: dict[str, Roll] = field(default_factory=dict)  # Those not kept yet, and the latest.
    blows: dict[str, Blow] = field(default_factory=dict)
    spent_blows: list[str] = field(default_factory=list)  # The latest, so none wounds twice.
    fight: str | None = None  # The event that began it.
    order: TurnOrder = field(default_factory=TurnOrder)
    fighters: dict[str, Fighter] = field(default_factory=dict)
    # Fighters who have moved in secret since their turn began, as they would be without that.
    masks: dict[str, Fighter] = field(default_factory=dict)

    @property
    def settings(self) -> Settings:
        return self.edited_settings.value

    def character(self, character: str) -> Character:
        if character not in self.characters:
            raise Refusal("There is no such character.")
        return self.characters[character]

    def face(self, character: str) -> Face:
        if held := self.characters.get(character):
            return Face(held.id, held.name, held.npc, held.dead)
        return self.faces.get(character) or Face(character, "Someone", npc=True, dead=False)

    def in_reach(self, character: str) -> bool:
        """Whether a blow can be aimed at them. It could never be settled if they had retired."""
        face = self.faces.get(character)
        return character in self.characters or (face is not None and not face.dead)

    def seat_of(self, character: str) -> str | None:
        return self.characters[character].seat if character in self.characters else None

    def weapons_of(self, character: Character) -> tuple[Weapon, ...]:
        return tuple(one for one in self.settings.weapons if one.name in character.sheet.weapons)

    def powers_of(self, character: Character) -> tuple[Power, ...]:
        return tuple(one for one in self.settings.powers if one.name in character.sheet.powers)

    def open_roll(self, character: str, purpose: str, about: str) -> Roll | None:
        wanted = (character, purpose, about, None)
        return next(
            (
                roll
                for roll in self.rolls.values()
                if (roll.character, roll.check.purpose, roll.check.about, roll.kept) == wanted
            ),
            None,
        )

    def is_too_late(self, check: Check) -> bool:
        """Whether another device has taken the blow past the step that a roll is for."""
        if check.purpose not in ("defence", "resist"):
            return False
        blow = self.blows.get(check.about)
        return blow is None or (blow.damage is None) != (check.purpose == "defence")

    def plain_rolls(self, character: str) -> list[Roll]:
        """Those not kept yet that oppose nothing, and leave no two results to choose between."""
        return [
            roll
            for roll in self.rolls.values()
            if roll.character == character and roll.kept is None and len(roll.outcomes) == 1
            if roll.check.purpose == "task" and not roll.check.about
        ]

    def rivals(self, roll: str) -> list[Roll]:
        """The rolls that oppose one."""
        return [one for one in self.rolls.values() if one.check.about == roll]
