"""When a chase is over, and who has won (rule 2, A5, A6)."""

from webapp.engine.games.chase.chase import Chase
from webapp.engine.games.chase.facts import Ended, Ending
from webapp.engine.table.play import Play


def settle(before: Chase, after: Chase, play: Play) -> None:
    """Write the ending, if the move that led from `before` to `after` brings one."""
    if ending := _ending(before, after):
        play.write(Ended(after.id, ending), before.last)


def _ending(before: Chase, after: Chase) -> Ending | None:
    free = tuple(one.id for one in after.running("prey"))
    if free and after.running("hunter"):
        return None
    prey, hunters = (
        [after.runners[one.id] for one in before.running(side)] for side in ("prey", "hunter")
    )
    if any(all(one.left == "split" for one in side) for side in (prey, hunters)):
        # Hunters who all turn away let their prey go. Prey who all turn away were never caught.
        return Ending("escaped", free) if free else Ending("called_off")
    if after.running("hunter"):
        return Ending("caught")
    # The hunters are all out. Prey spent in the same exchange escape if no more overdrawn.
    freshest = max(one.stress for one in hunters)
    spent = [one for one in prey if one.stress <= 0]
    escaped = (*free, *(one.id for one in spent if one.stress >= freshest))
    return Ending("escaped" if escaped else "caught", escaped, together=bool(spent))
