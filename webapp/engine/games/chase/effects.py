"""What each event does to the state. Only structure is checked."""

from dataclasses import replace

from webapp.engine.games.chase import facts, tellings
from webapp.engine.games.chase.chase import Chase, Declaration, Entry
from webapp.engine.games.chase.state import Member, State
from webapp.engine.log.event import Event
from webapp.engine.records.edits import Edited
from webapp.engine.records.errors import Misfit
from webapp.engine.table.cast import overridden, settings_effect
from webapp.engine.table.moves import TableFact
from webapp.engine.table.rules import Effect


def _created(state: State, fact: facts.RunnerCreated, event: Event) -> None:
    state.roster[event.id] = Member(Edited(fact.sheet), fact.seat)


def _edited(state: State, fact: facts.RunnerEdited, event: Event) -> None:
    member = _member(state, fact.character)
    edited = overridden(state, member.edited, fact, event.id)
    state.roster[fact.character] = replace(member, edited=edited)


def _skip_edit(state: State, fact: facts.RunnerEdited, event: Event) -> None:
    if member := state.roster.get(fact.character):
        edited = member.edited.skip(event.id, fact.replaces)
        state.roster[fact.character] = replace(member, edited=edited)


def _seated(state: State, fact: facts.RunnerSeated, _event: Event) -> None:
    state.roster[fact.character] = replace(_member(state, fact.character), seat=fact.seat)


def _retired(state: State, fact: facts.RunnerRetired, _event: Event) -> None:
    sheet = _member(state, fact.character).edited.value
    if state.chase_of(fact.character):
        raise Misfit(f"{sheet.name} was retired while running in a chase.")
    state.others[fact.character] = sheet
    del state.roster[fact.character]


def _started(state: State, fact: facts.Started, event: Event) -> None:
    for entrant in fact.entrants:
        _member(state, entrant.runner)
    number = 1 + max((chase.number for chase in state.chases.values()), default=0)
    state.chases = {key: chase for key, chase in state.chases.items() if not chase.ending}
    state.chases[event.id] = Chase(event.id, number, event.id).joined_by(*fact.entrants)


def _joined(state: State, fact: facts.Joined, event: Event) -> None:
    _member(state, fact.entrant.runner)
    _keep(state, _chase(state, fact.chase).joined_by(fact.entrant), event)


def _left(state: State, fact: facts.Left, event: Event) -> None:
    chase = _chase(state, fact.chase, fact.character)
    runner = replace(chase.runners[fact.character], left="split" if fact.split else "quit")
    _keep(state, chase.having(runner), event)


def _adjusted(state: State, fact: facts.StressAdjusted, event: Event) -> None:
    chase = _chase(state, fact.chase, fact.character)
    runner = chase.runners[fact.character].changed(chase.done, fact.by)
    if fact.of_full:
        runner = replace(runner, full=runner.full + fact.by)
    _keep(state, chase.having(runner), event)


def _declared(state: State, fact: facts.Declared, event: Event) -> None:
    chase = _chase(state, fact.chase)
    if chase.declared or fact.number != chase.done + 1:
        raise Misfit(f"Exchange {fact.number} was opened twice. The first manoeuvre stands.")
    _keep(state, replace(chase, declared=Declaration(event.id, fact.manoeuvre)), event)


def _answered(state: State, fact: facts.Answered, _event: Event) -> None:
    """An answer that arrives after its exchange was run changes nothing, and is no clash."""
    chase = state.chase_of(fact.character)
    if chase and chase.declared and chase.declared.id == fact.declaration:
        entry = Entry(fact.choice, fact.run, fact.shot)
        entries = {**chase.declared.entries, fact.character: entry}
        state.chases[chase.id] = replace(chase, declared=replace(chase.declared, entries=entries))


def _exchanged(state: State, fact: facts.Exchanged, event: Event) -> None:
    exchange = fact.exchange
    chase = _chase(state, fact.chase, *(run.runner for run in exchange.runs))
    if exchange.number != chase.done + 1:
        raise Misfit(f"Exchange {exchange.number} was run twice. The first result stands.")
    after = replace(chase.after(exchange), last=event.id, opened_by=event.id, secret=fact.secret)
    state.chases[chase.id] = after


def _ended(state: State, fact: facts.Ended, event: Event) -> None:
    if fact.chase not in state.chases:
        raise Misfit("A chase was ended that is no longer on the table.")
    chase = state.chases[fact.chase]
    opened_by = chase.opened_by if fact.follows else None
    state.chases[chase.id] = replace(
        chase, ending=fact.ending, declared=None, last=event.id, opened_by=opened_by
    )


def _keep(state: State, chase: Chase, event: Event) -> None:
    state.chases[chase.id] = replace(chase, last=event.id, opened_by=None)


def _member(state: State, runner: str) -> Member:
    if runner not in state.roster:
        raise Misfit(f"{state.name(runner)} is not among the saved runners.")
    return state.roster[runner]


def _chase(state: State, key: str, *runners: str) -> Chase:
    chase = state.chases.get(key)
    if chase is None or chase.ending:
        raise Misfit("A move was made in a chase that was already over.")
    for runner in runners:
        if runner not in chase.runners:
            raise Misfit(f"{state.name(runner)} was not in that chase.")
    return chase


EFFECTS: dict[type[TableFact], Effect[State]] = {
    facts.SettingsEdited: settings_effect("the house rulings", tellings.settings_edited),
    facts.RunnerCreated: Effect(_created, tellings.created),
    facts.RunnerEdited: Effect(_edited, tellings.edited, skip=_skip_edit),
    facts.RunnerSeated: Effect(_seated, tellings.seated),
    facts.RunnerRetired: Effect(_retired, tellings.retired),
    facts.Started: Effect(_started, tellings.started),
    facts.Joined: Effect(_joined, tellings.joined),
    facts.Left: Effect(_left, tellings.left),
    facts.StressAdjusted: Effect(_adjusted, tellings.adjusted),
    facts.Declared: Effect(_declared, tellings.declared),
    facts.Answered: Effect(_answered, tellings.answered, own=True),
    facts.Exchanged: Effect(_exchanged, tellings.exchanged),
    facts.Ended: Effect(_ended, tellings.ended),
}
