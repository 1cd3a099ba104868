"""The game's fixed names and figures."""

from dataclasses import dataclass
from typing import Literal, get_args

Talent = Literal["dexterity", "fortitude", "strength", "awareness", "influence", "intellect"]
Magic = Literal["arcanum", "divinity", "primal"]
Resource = Literal["soul", "arcanum", "divinity", "primal", "health"]
Remedy = Literal["healing", "blindness", "deafness"]

TALENTS: tuple[Talent, ...] = get_args(Talent)
PHYSICAL, MENTAL = TALENTS[:3], TALENTS[3:]
MAGICS: tuple[Magic, ...] = get_args(Magic)
RESOURCES: tuple[Resource, ...] = get_args(Resource)

TOP_LEVEL = 12
TOP_SKILL = 6
EASIEST, HARDEST = 2, 6
DIFFICULTIES = tuple(range(EASIEST, HARDEST + 1))
USUAL_DIFFICULTY = 4  # Fists, Dodge, Parry, Resist, meditation and Soul.
INITIATIVE_DIFFICULTY = 3
PATRON_DISCOUNT = 2
LANGUAGES_PER_LEVEL = 3
# Replay looks for these words in the warnings of stored events.
NO_HERBS = "has no herbs. Gather or buy a dose first."
SUCCESSES_PER_DOSE = 10
ROUND_SECONDS = 2
LOST_DICE = {4: 1, 3: 2, 2: 3, 1: 3, 0: 3}  # By Health. Below 2, only if a GM overrules.

SKILLS = {
    "Alert": "Noticing changes; initiative",
    "Analysis": "Investigating",
    "Athletics": "Running and manoeuvring",
    "Brawl": "Unarmed attacks",
    "Cosmology": "Finding the way beyond the world",
    "Craft": "Making things with tools",
    "Dodge": "Opposing attacks",
    "Empathy": "Reading people; opposing Subterfuge",
    "Geography": "Finding the way in the world",
    "Herbalism": "Remedies and poisons",
    "History": "Knowing the past",
    "Intimidate": "Frightening others",
    "Linguistics": "Three more languages a level",
    "Medicine": "Bleeding and surgery",
    "Nature": "Knowing creatures and the land",
    "Persuade": "Winning others over",
    "Sixth Sense": "Detecting magic and spirits",
    "Sleight of Hand": "Quick fingers",
    "Spellcraft": "Identifying or altering magic",
    "Stealth": "Going unnoticed",
    "Subterfuge": "Lying",
    "Survive": "Living in the wild",
    "Weaponry": "Armed attacks and parries",
}
# Only the screens' first guess at a pair. The GM may name any Talent with any Skill.
_OFTEN_WITH: dict[Talent, tuple[str, ...]] = {
    "dexterity": ("Brawl", "Craft", "Dodge", "Sleight of Hand", "Stealth", "Weaponry"),
    "fortitude": ("Survive",),
    "strength": ("Athletics",),
    "awareness": ("Alert", "Empathy", "Sixth Sense"),
    "influence": ("Intimidate", "Persuade", "Subterfuge"),
}
USUAL_TALENT = dict.fromkeys(SKILLS, "intellect") | {
    skill: talent for talent, skills in _OFTEN_WITH.items() for skill in skills
}
USUAL_RIVAL = {"Subterfuge": "Empathy"}  # Rule 5.
REFLEXIVE_SKILLS = ("Alert", "Sixth Sense", "Nature", "History")
_SPELLINGS = {name.casefold(): name for name in SKILLS} | {
    "slight of hand": "Sleight of Hand",
    "alertness": "Alert",
}


def spelt(name: str) -> str:
    """A Skill's proper name, however it was typed (A2). Other names are only tidied."""
    tidy = " ".join(name.split())
    return _SPELLINGS.get(tidy.casefold(), tidy)


@dataclass(frozen=True)
class Recipe:
    remedy: Remedy
    name: str
    difficulty: int


RECIPES: dict[Remedy, Recipe] = {
    "healing": Recipe("healing", "Potion of Healing", 5),
    "blindness": Recipe("blindness", "Potion of Cure Blindness", 6),
    "deafness": Recipe("deafness", "Potion of Cure Deafness", 5),
}


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    award: int
    repeats: bool = False
    real_life: bool = False


NOMINATION = "nomination"
MOST_NOMINEES = 2
QUESTIONS = (
    Question("took_part", "Took part", 1),
    Question("concept", "Played the concept", 1, repeats=True),
    Question("goal", "Reached a personal goal", 2, repeats=True),
    Question("setback", "Had a setback", 1, repeats=True),
    Question("learned", "Learned something", 1, repeats=True),
    Question("contact", "Made a new contact", 1, repeats=True),
    Question("place", "Found a new place", 1, repeats=True),
    Question("deed", "Did something extraordinary", 2, repeats=True),
    Question(NOMINATION, "Saw someone else do something extraordinary", 1),
    Question("punctual", "Came less than 15 minutes late", 1, real_life=True),
    Question("travelled", "Travelled 40 minutes or more", 1, real_life=True),
    Question("food", "Brought the food", 1, real_life=True),
)

Trait = Literal["talent", "skill", "resource", "domain", "art"]
FIRST_LEVEL: dict[Trait, int] = {"skill": 3, "domain": 2, "art": 1, "resource": 1}
PER_LEVEL: dict[Trait, int] = {"talent": 4, "skill": 2, "domain": 3, "art": 3, "resource": 1}
