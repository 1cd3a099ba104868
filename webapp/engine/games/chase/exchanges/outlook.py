"""An exchange before it is run: each runner's options, modifiers and odds."""

from dataclasses import dataclass

from webapp.engine.games.chase import roller
from webapp.engine.games.chase.choices import Choice, Way
from webapp.engine.games.chase.exchanges import odds
from webapp.engine.games.chase.exchanges.attempts import Attempt, Terms
from webapp.engine.games.chase.exchanges.lineup import Lineup, manoeuvre_objections
from webapp.engine.games.chase.movement_modes import OWN_MODE_DIFFICULTY
from webapp.engine.games.chase.roller import Rolled, Spread
from webapp.engine.games.chase.settings import Settings
from webapp.engine.games.chase.sheet import Talent
from webapp.engine.games.chase.state import State
from webapp.engine.table.totals import Total, add_up


@dataclass(frozen=True)
class Option:
    way: Way
    mode: str
    label: str


@dataclass(frozen=True)
class Prospect:
    """A check. Its chance is None while it waits for dice that the app does not know."""

    adds: Total
    against: Total
    answered: Rolled | None  # The dice that came from a phone.
    value: int | None  # What it comes to, once nothing is left to chance.
    chance: float | None


@dataclass(frozen=True)
class Forecast:
    runner: str
    choice: Choice
    option: Option
    options: tuple[Option, ...]
    talents: tuple[Talent, ...]  # Those that may be said to fit.
    can_shoot: bool
    target: str
    shot: Prospect | None
    run: Prospect
    stress: float | None  # The expected loss, with what everyone loses at a sequence's end.
    out: float | None  # The chance that this exchange is their last.


@dataclass(frozen=True)
class Outlook:
    forecasts: tuple[Forecast, ...]
    objections: tuple[str, ...]


def outlook(state: State, lineup: Lineup) -> Outlook:
    shots = {one.runner.id: _shot(lineup, one) for one in lineup.attempts}
    forecasts = []
    for attempt in lineup.attempts:
        aimed = (shots[one.runner.id] for one in lineup.attempts if one.target == attempt.runner.id)
        incoming = [shot.chance for shot in aimed if shot]
        forecasts.append(_forecast(lineup, attempt, shots[attempt.runner.id], incoming))
    objections = (objection for one in lineup.attempts for objection in one.objections())
    return Outlook(tuple(forecasts), (*manoeuvre_objections(state, lineup), *objections))


def _shot(lineup: Lineup, attempt: Attempt) -> Prospect | None:
    terms, entry = attempt.shot(), lineup.entries.get(attempt.runner.id)
    if terms is None:
        return None
    answered = entry.shot if entry else None
    values = _values(attempt.settings, terms, attempt.plan.shot_total, answered)
    chance = odds.chance(values, terms.against.value) if values else None
    return _prospect(terms, answered, values, chance)


def _forecast(
    lineup: Lineup, attempt: Attempt, shot: Prospect | None, incoming: list[float | None]
) -> Forecast:
    terms, entry = attempt.run().hit(incoming.count(1)), lineup.entries.get(attempt.runner.id)
    answered = entry.run if entry else None
    values = _values(attempt.settings, terms, attempt.plan.total, answered)
    unsettled = [one for one in incoming if one not in (0, 1)]

    chance = stress = out = None
    if values and None not in unsettled:
        hits = odds.hits(one or 0 for one in unsettled)
        needs = list(enumerate(hits, start=terms.against.value))
        chance = sum(share * odds.chance(values, need) for need, share in needs)
        stress = sum(share * odds.shortfall(values, need) for need, share in needs) + lineup.tiring
        spare = attempt.runner.stress - lineup.tiring - 1  # The largest shortfall that they bear.
        lasts = sum(share * odds.chance(values, need - spare) for need, share in needs)
        out = 1 - _tidy(lasts) if spare >= 0 else 1
        chance = _tidy(chance)

    on_foot = () if attempt.way == "own_mode" else attempt.sheet.talents
    return Forecast(
        runner=attempt.runner.id,
        choice=attempt.choice,
        option=_option(attempt.way, attempt.mode),
        options=_options(attempt),
        talents=tuple(talent for talent in on_foot if not talent.mode),
        can_shoot=attempt.runner.side == "hunter" and attempt.sheet.ranged is not None,
        target=attempt.target,
        shot=shot,
        run=_prospect(terms, answered, None if unsettled else values, chance),
        stress=stress,
        out=out,
    )


def _tidy(chance: float) -> float:
    """Shares that sum to 1 on paper may not in floating point, and certainty must read as such."""
    return round(chance, 12)


def _values(
    settings: Settings, terms: Terms, typed: int | None, answered: Rolled | None
) -> Spread | None:
    """What a check may come to."""
    if known := (answered if typed is None else roller.typed(settings, typed)):
        return Spread(terms.check(known).value)
    if settings.expression is None:
        return None
    dice = roller.spread(settings.expression)
    return Spread(terms.check(Rolled(dice.lowest, "")).value, dice.ways)


def _prospect(
    terms: Terms, answered: Rolled | None, values: Spread | None, chance: float | None
) -> Prospect:
    value = values.lowest if values and values.lowest == values.highest else None
    adds = add_up("Adds", *terms.pool, *terms.modifiers)
    return Prospect(adds, terms.against, answered, value, chance)


def _options(attempt: Attempt) -> tuple[Option, ...]:
    first = _option("improvise" if attempt.lacks_mode else "follow", "")
    return (first, *(_option("own_mode", mode) for mode in attempt.usable_modes))


def _option(way: Way, mode: str) -> Option:
    if way == "own_mode":
        return Option(way, mode, f"{mode or 'Own mode'} against {OWN_MODE_DIFFICULTY}")
    return Option(way, "", "Follow" if way == "follow" else "Improvise")
