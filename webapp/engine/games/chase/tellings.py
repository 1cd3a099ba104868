"""Events in words. A line that gives away a sheet is for its player and the GMs."""

from collections.abc import Iterable, Iterator

from webapp.engine.games.chase import facts
from webapp.engine.games.chase.choices import Manoeuvre
from webapp.engine.games.chase.sheet import ROUTES
from webapp.engine.games.chase.state import State
from webapp.engine.table.journal import EVERYONE, GMS, JournalLine, Tray
from webapp.engine.table.totals import add_up

REMINDER = "Talents that last a sequence run out, and quanta recover."
_SETTINGS = {
    "roller": "the dice",
    "dice": "the dice",
    "typed_with_pool": "what a typed total holds",
    "tire_every_exchange": "when everyone tires",
    "cap": "the cap on difficulty",
    "hamper_twice": "the cost of hampering",
}


def manoeuvre_in_words(state: State, manoeuvre: Manoeuvre) -> str:
    clauses = [f"{state.name(manoeuvre.leader)} names difficulty {manoeuvre.difficulty}"]
    if manoeuvre.attribute != "dex":
        clauses[0] += f" with {manoeuvre.attribute.title()}"
    if manoeuvre.mode:
        clauses.append(f"uses {manoeuvre.mode}")
    if manoeuvre.cancels:
        clauses.append(f"takes a route that cancels {_listed(manoeuvre.cancels)}")
    if manoeuvre.hampers:
        clauses.append("hampers the route")
    described = manoeuvre.description.strip()
    return f"{_listed(clauses)}." + (f" “{described}”" if described else "")


def route_in_words(mode: str) -> str:
    return f"{ROUTES[mode]}: no {mode}" if mode in ROUTES else f"No {mode}"


def ending_in_words(state: State, ending: facts.Ending) -> str:
    if ending.outcome == "escaped":
        verb = "escapes" if len(ending.escaped) <= 1 else "escape"
        return f"{_listed(map(state.name, ending.escaped)) or 'The prey'} {verb}"
    return "The prey is caught" if ending.outcome == "caught" else "The chase is called off"


def ending_explained(ending: facts.Ending) -> str:
    if ending.ruled:
        return "The GM ruled it."
    if ending.together:
        return (
            "Both sides were spent together. By a house ruling the less overdrawn side wins, "
            "and a tie goes to the prey."
        )
    return {
        "caught": "No prey can go on.",
        "escaped": "No hunter can go on.",
        "called_off": "The prey went another way.",
    }[ending.outcome]


def settings_edited(_state: State, fact: facts.SettingsEdited) -> Iterator[JournalLine]:
    changed = _listed(dict.fromkeys(_SETTINGS[name] for name in fact.changes))
    dice = f" The table rolls {fact.changes['dice']}." if "dice" in fact.changes else ""
    yield JournalLine(f"The GM changed {changed}.{dice}", EVERYONE)


def created(_state: State, fact: facts.RunnerCreated) -> Iterator[JournalLine]:
    yield JournalLine(f"{fact.sheet.name} joins the cast.")


def edited(state: State, fact: facts.RunnerEdited) -> Iterator[JournalLine]:
    text = f"{state.name(fact.character)}’s sheet changed: {_listed(fact.changes)}."
    yield JournalLine(text, state.seat_of(fact.character) or GMS)


def seated(state: State, fact: facts.RunnerSeated) -> Iterator[JournalLine]:
    yield JournalLine(f"{state.name(fact.character)} has an invitation for a phone.")


def retired(state: State, fact: facts.RunnerRetired) -> Iterator[JournalLine]:
    yield JournalLine(f"{state.name(fact.character)} leaves the game.")


def started(state: State, fact: facts.Started) -> Iterator[JournalLine]:
    prey, hunters = (
        _listed(state.name(one.runner) for one in fact.entrants if one.side == side)
        for side in ("prey", "hunter")
    )
    yield JournalLine(f"A chase begins: {hunters} after {prey}.", EVERYONE)


def joined(state: State, fact: facts.Joined) -> Iterator[JournalLine]:
    who, side = fact.entrant, "prey" if fact.entrant.side == "prey" else "hunters"
    yield JournalLine(
        f"{state.name(who.runner)} joins the {side}, with {who.stress} stress.", EVERYONE
    )


def left(state: State, fact: facts.Left) -> Iterator[JournalLine]:
    yield JournalLine(
        f"{state.name(fact.character)} {'splits off' if fact.split else 'drops out'}.", EVERYONE
    )


def adjusted(state: State, fact: facts.StressAdjusted) -> Iterator[JournalLine]:
    change = f"{'gains' if fact.by > 0 else 'loses'} {abs(fact.by)} stress"
    reason = f" ({fact.reason})" if fact.reason else ""
    yield JournalLine(
        f"By the GM’s ruling, {state.name(fact.character)} {change}{reason}.", EVERYONE
    )


def declared(state: State, fact: facts.Declared) -> Iterator[JournalLine]:
    yield JournalLine(
        f"For exchange {fact.number}, {manoeuvre_in_words(state, fact.manoeuvre)}", EVERYONE
    )


def answered(state: State, fact: facts.Answered) -> Iterator[JournalLine]:
    shot = f"{_number(fact.shot.total)} for a shot and " if fact.shot else ""
    text = f"{state.name(fact.character)} rolled {shot}{_number(fact.run.total)} for the run."
    trays = tuple(Tray(throw) for throw in fact.throws if throw.faces)
    yield JournalLine(text, state.seat_of(fact.character) or GMS, trays)


def exchanged(state: State, fact: facts.Exchanged) -> Iterator[JournalLine]:
    exchange = fact.exchange
    losses = [f"{state.name(r.runner)} loses {r.shortfall}" for r in exchange.runs if r.shortfall]
    sentences = [
        f"Exchange {exchange.number}: {manoeuvre_in_words(state, exchange.manoeuvre)}",
        *(
            f"{state.name(one.hunter)} {'hits' if one.hit else 'misses'} {state.name(one.prey)}."
            for one in exchange.shots
        ),
        f"{_listed(losses)}." if losses else "Everyone makes it.",
    ]
    if exchange.tiring:
        sentences.append(f"Everyone tires by {exchange.tiring}.")
    if exchange.ends_sequence:
        sentences.append(f"The sequence ends. {REMINDER}")
    yield JournalLine(" ".join(sentences), EVERYONE)
    yield from (_working(state, one.hunter, "shot", one.check) for one in exchange.shots)
    yield from (_working(state, one.runner, "run", one.check) for one in exchange.runs)


def ended(state: State, fact: facts.Ended) -> Iterator[JournalLine]:
    yield JournalLine(
        f"{ending_in_words(state, fact.ending)}. {ending_explained(fact.ending)}", EVERYONE
    )


def _working(state: State, runner: str, what: str, check: facts.Check) -> JournalLine:
    label = f"{state.name(runner)}’s {what}"
    return JournalLine(
        f"{label}: {_number(check.value)} against {check.against.value}.",
        state.seat_of(runner) or GMS,
        tuple(map(Tray, check.throws)),
        (add_up(label, *check.roll.parts, *check.modifiers),),
    )


def _number(number: int) -> str:
    return str(number).replace("-", "−")


def _listed(words: Iterable[str]) -> str:
    *most, last = [*words] or [""]
    return f"{', '.join(most)} and {last}" if most else last
