"""The d6 pool game, as the log knows it."""

from webapp.engine.games.pool import lore
from webapp.engine.games.pool.effects import EFFECTS
from webapp.engine.games.pool.effects.experience import overspent
from webapp.engine.games.pool.rules import blows, cast, downtime, experience, fight, powers, rolling
from webapp.engine.games.pool.rules.plans import Prospect
from webapp.engine.games.pool.rules.waiting import passes_over
from webapp.engine.games.pool.settings import FISTS, Power
from webapp.engine.games.pool.sharing import share
from webapp.engine.games.pool.sheet import Sheet
from webapp.engine.games.pool.state import State
from webapp.engine.games.pool.view import PoolView, show
from webapp.engine.table.rules import TableRules
from webapp.engine.table.ruleset import table_ruleset

_CHAPTERS = (cast, rolling, powers, fight, blows, downtime, experience)

POOL = table_ruleset(
    TableRules(
        name="pool",
        state=State,
        moves={kind: rule for chapter in _CHAPTERS for kind, rule in chapter.RULES.items()},
        facts=EFFECTS,
        seat_of=State.seat_of,
        name_of=lambda state, who: state.face(who).name,
        passes_over=passes_over,
        is_secret=blows.is_secret,
        share=share,
        show=show,
        clashes=overspent,
        records=(PoolView, Prospect),
        constants={
            "TALENTS": lore.TALENTS,
            "PHYSICAL": lore.PHYSICAL,
            "MENTAL": lore.MENTAL,
            "RESOURCES": lore.RESOURCES,
            "MAGICS": lore.MAGICS,
            "SKILLS": lore.SKILLS,
            "USUAL_TALENT": lore.USUAL_TALENT,
            "RECIPES": lore.RECIPES,
            "DIFFICULTIES": lore.DIFFICULTIES,
            "USUAL_DIFFICULTY": lore.USUAL_DIFFICULTY,
            "NOMINATION": lore.NOMINATION,
            "FISTS": FISTS,
            "BLANK_SHEET": Sheet(""),
            "BLANK_POWER": Power("", "arcane"),
        },
    )
)
