"""The jar, as the log knows it. Its imports are relative, so the folder works wherever it lies."""

from webapp.offered import TableRules, effects_in, rules_in, table_ruleset

from . import cast, guessing
from .state import State
from .view import JarView, share, show

CHAPTERS = (cast, guessing)

JAR = table_ruleset(
    TableRules(
        name="jar",
        state=State,
        moves=rules_in(CHAPTERS),
        facts=effects_in(CHAPTERS),
        seat_of=State.seat_of,
        share=share,
        show=show,
        records=(JarView,),
    )
)
