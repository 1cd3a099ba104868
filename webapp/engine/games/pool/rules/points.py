"""Points gained and lost, which never pass their level or zero (rules 19, 29 and 32)."""

from webapp.engine.games.pool import facts
from webapp.engine.games.pool.moves.downtime import Counted
from webapp.engine.games.pool.state import Blow, Character
from webapp.engine.table.play import Play
from webapp.engine.table.totals import Total


def change(
    who: Character, what: Counted, by: int, reason: str, play: Play, *, secret: bool = False
) -> None:
    had = who.points(what)
    by = min(max(by, -had), who.most(what) - had)
    play.write(facts.Changed(who.id, what, by, reason, who.seen(what), secret=secret))
    if what == "health" and had and had + by == 0:
        play.write(facts.Died(who.id, secret=secret))


def shortfall(who: Character, what: Counted, cost: int) -> str | None:
    lacking = f"That takes {cost} {what.title()}, and {who.name} has {who.points(what)}."
    return lacking if cost > who.points(what) else None


def wound(who: Character, blow: Blow, damage: Total, play: Play) -> None:
    wounded = facts.Wounded(who.id, blow.id, damage, who.seen("health"), secret=blow.secret)
    play.write(wounded, blow.last)
    if 0 < who.points("health") <= damage.value:
        play.write(facts.Died(who.id, secret=blow.secret))
