"""The chase game's tables, as release 0.1.0 divided them."""

from webapp.engine.games.chase import course, endings, gm_rulings
from webapp.engine.games.chase.exchanges import manoeuvres, running
from webapp.engine.games.chase.ruleset import CHAPTERS
from webapp.engine.play.chapters import effects_in, rules_in

COURSE_RULES = rules_in((course, gm_rulings, endings))
EXCHANGE_RULES = rules_in((manoeuvres, running))
EFFECTS = effects_in(CHAPTERS)
