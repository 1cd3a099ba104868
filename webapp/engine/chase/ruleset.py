"""Nephilim Song chases, as the log knows them."""

from webapp.engine.chase import course, exchange, roster
from webapp.engine.chase.chase import SEQUENCE
from webapp.engine.chase.choices import Choice, Manoeuvre, Plan
from webapp.engine.chase.effects import EFFECTS
from webapp.engine.chase.outlook import Outlook
from webapp.engine.chase.rulings import RULINGS, SUMMARY
from webapp.engine.chase.settings import GUESS
from webapp.engine.chase.sharing import share
from webapp.engine.chase.sheet import Sheet
from webapp.engine.chase.state import State
from webapp.engine.chase.tellings import REMINDER
from webapp.engine.chase.view import ChaseView, show
from webapp.engine.chase.waiting import passes_over
from webapp.engine.table.rules import TableRules
from webapp.engine.table.ruleset import table_ruleset

CHASE = table_ruleset(
    TableRules(
        name="chase",
        state=State,
        moves={**roster.RULES, **course.RULES, **exchange.RULES},
        facts=EFFECTS,
        seat_of=State.seat_of,
        name_of=State.name,
        passes_over=passes_over,
        share=share,
        show=show,
        records=(ChaseView, Outlook),
        constants={
            "SEQUENCE": SEQUENCE,
            "GUESS": GUESS,
            "REMINDER": REMINDER,
            "SUMMARY": SUMMARY,
            "RULINGS": RULINGS,
            "BLANK_SHEET": Sheet(""),
            "FIRST_MANOEUVRE": Manoeuvre(6),
            "BLANK_PLAN": Plan(""),
            "USUAL_CHOICE": Choice(),
        },
    )
)
