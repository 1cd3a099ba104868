"""What a void would cost the game, beyond the lines that it strikes out."""

from collections.abc import Iterable, Iterator

from webapp.engine.games.lives.desk.members import members, solvers
from webapp.engine.games.lives.mystery.desk import mystery_view
from webapp.engine.games.lives.mystery.pieces import Clue, all_of, plot_of
from webapp.engine.games.lives.survey import Survey

MOST_NAMED = 8


def losses(before: Survey, after: Survey) -> Iterator[str]:
    yield from _of_the_cast(before, after)
    yield from _of_items(before, after)
    yield from _of_the_mystery(before, after)


def _of_the_cast(before: Survey, after: Survey) -> Iterator[str]:
    removed = [one for one in before.state.characters if one not in after.state.characters]
    kept = after.state.logged
    records = [
        (character, logged)
        for character in removed
        for logged in (*before.deeds[character], *before.magic[character])
        if not (logged.void or logged.event.id in kept)
    ]
    if count := len(records):
        names = _some(dict.fromkeys(before.name(character) for character, _ in records))
        tally = f"{count:,} record{'s' * (count != 1)}"
        yield f"What {names} did or suffered would no longer count ({tally})."


def _of_items(before: Survey, after: Survey) -> Iterator[str]:
    gone, moved = [], []
    for item, trail in before.trails.steps.items():
        name, was = f"“{before.trails.things[item].name}”", trail[-1].holder
        if item not in after.trails.steps:
            if item not in after.trails.merged:
                gone.append(name)
        elif (holder := after.trails.steps[item][-1].holder) != was:
            moved.append(f"{name} would be with {after.name(holder) if holder else 'nobody'}")
    if gone:
        yield f"{_some(gone)} would leave the game."
    if moved:
        yield f"{_some(moved)}."


def _of_the_mystery(before: Survey, after: Survey) -> Iterator[str]:
    book, needs = before.state.book, plot_of(after.state.book).needs
    clues = all_of(book, Clue)
    gone = {key: f"“{clue.name}”" for key, clue in clues.items() if key not in after.state.book}
    if needed := [name for key, name in gone.items() if key in needs]:
        yield f"The solution needs {_some(needed)}."
    if tagged := [name for key, name in gone.items() if clues[key].opens == "code"]:
        yield f"The printed tag of {_some(tagged)} would open nothing."
    if _is_solvable(before) and not _is_solvable(after):
        yield "The solution could no longer be reached."


def _is_solvable(world: Survey) -> bool:
    return mystery_view(world, solvers(members(world))).solvability.solvable


def _some(words: Iterable[str]) -> str:
    *first, last = words = list(words)
    if len(words) > MOST_NAMED:
        first, last = words[: MOST_NAMED - 1], f"{len(words) - MOST_NAMED + 1:,} more"
    return f"{', '.join(first)} and {last}" if first else last
