"""Nephilim Wars, as the log knows it."""

from typing import Any, get_args

from webapp.engine.games.wars import sheet
from webapp.engine.games.wars.data import lore
from webapp.engine.games.wars.data.actions import ACTIONS_A_TURN, REASONS
from webapp.engine.games.wars.data.ancestries import ANCESTRIES
from webapp.engine.games.wars.data.arsenal import ARSENAL, TRAITS
from webapp.engine.games.wars.data.bestiary import BESTIARY
from webapp.engine.games.wars.data.conditions import CONDITIONS
from webapp.engine.games.wars.facts import base, cast, fight, person, waiting
from webapp.engine.games.wars.facts import battle as war
from webapp.engine.games.wars.rules import (
    actions,
    aid,
    asked,
    battle,
    beings,
    blows,
    checks,
    conditions,
    days,
    desperation,
    health,
    heroics,
    points,
    prompts,
    roster,
    spells,
    strikes,
    turns,
)
from webapp.engine.games.wars.state import State
from webapp.engine.games.wars.views import shown
from webapp.engine.games.wars.views.sharing import share
from webapp.engine.table.rules import Effect, Rule, TableRules
from webapp.engine.table.ruleset import table_ruleset

# What a GM's tablet asks for with each view. The journal is what is read during play.
TIMELINE_ENTRIES = 30

FACTS: tuple[type[base.WarsFact], ...] = (
    base.Noted,
    *(cast.Enlisted, cast.SheetEdited, cast.Assigned, cast.Retired),
    *(cast.SettingsEdited, cast.DaysPassed),
    *(person.Acted, person.VitalsChanged, person.SoulChanged, person.Forfeited, person.Atoned),
    *(person.HealthChanged, person.ConditionSet, person.ConditionEnded),
    *(fight.FightBegan, fight.Placed, fight.Withdrew, fight.TurnBegan, fight.FightEnded),
    fight.AuraSet,
    *(waiting.RollRaised, waiting.OwnRollRaised, waiting.RollClosed),
    *(waiting.BlowRaised, waiting.BlowChanged, waiting.PromptRaised, waiting.Closed),
    *(war.Mustered, war.UnitChanged, war.Prayed, war.BattleRoundEnded, war.BattleEnded),
)
MOVES: dict[Any, Rule[State]] = {
    move: rule
    for chapter in (
        *(roster, turns, days, checks, strikes, actions, spells, blows, health, conditions),
        *(points, aid, desperation, prompts, beings, battle, heroics, shown),
    )
    for move, rule in chapter.RULES.items()
}


def _effect(kind: type[base.WarsFact]) -> Effect[State]:
    return Effect(
        apply=lambda state, fact, event: fact.land(state, event.id),
        tell=lambda state, fact: fact.tell(state),
        own=kind.own,
        skip=lambda state, fact, event: fact.skip(state, event.id),
    )


RULES = TableRules(
    name="wars",
    state=State,
    moves=MOVES,
    facts={kind: _effect(kind) for kind in FACTS},
    seat_of=lambda state, who: state.figures[who].seat if who in state.figures else None,
    name_of=lambda state, who: state.figures[who].name if who in state.figures else "",
    passes_over=asked.passes_over,
    foresee=asked.foresee,
    remark=asked.remark,
    is_secret=lambda state, move: state.is_secret(getattr(move, "matter", None)),
    share=share,
    show=shown.show,
    records=(shown.Shown,),
    constants={
        "ANCESTRIES": ANCESTRIES,
        "ARSENAL": ARSENAL,
        "BESTIARY": BESTIARY,
        "BLANK_SHEET": sheet.Sheet(""),
        "BLANK_WEAPON": sheet.Weapon("", (sheet.Harm("", "slashing"),)),
        "BLANK_SPELL": sheet.Spell(""),
        "TRAITS": TRAITS,
        "CONDITIONS": tuple(CONDITIONS),
        "DAMAGE_TYPES": get_args(sheet.DamageType),
        "NATURES": get_args(sheet.Nature),
        "ABILITIES": lore.ABILITIES,
        "RANKS": tuple(lore.RANKS),
        "SAVES": tuple(lore.SAVES),
        "TRAININGS": lore.TRAININGS,
        "NUMBERS": lore.NUMBERS,
        "POWERS": lore.POWERS,
        "RIGHTEOUS_WEAPONS": lore.RIGHTEOUS_WEAPONS,
        "TIMELINE_ENTRIES": TIMELINE_ENTRIES,
        "REASONS": REASONS,
        "ACTIONS_A_TURN": ACTIONS_A_TURN,
    },
)
WARS = table_ruleset(RULES)
