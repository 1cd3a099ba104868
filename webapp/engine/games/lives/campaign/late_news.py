"""What arrives from one game after the next has begun. The review stands, and the GM is told."""

from collections.abc import Iterator

from webapp.engine.games.lives.challenges.fates import as_suffered_by
from webapp.engine.games.lives.desk.clashes import reports
from webapp.engine.games.lives.harm.timers import HarmRetimed, HarmSuffered
from webapp.engine.games.lives.reports.pairing import SAME_SCENE
from webapp.engine.games.lives.state import Logged
from webapp.engine.games.lives.survey import Survey
from webapp.engine.log.event import Event
from webapp.engine.play.clashes import Clash
from webapp.engine.records.words import say


def late_deaths(world: Survey) -> Iterator[Clash]:
    if not world.reviews:
        return
    harms, retimings = world.standing(HarmSuffered), world.standing(HarmRetimed)
    deaths = _deaths(world, harms, {one.fact.harm for one in retimings})
    grounds = harms, retimings, reports(world)
    for character, event in world.kept("deaths", grounds, lambda: list(deaths)):
        review = next((one for one in world.reviews if one.closes(event)), None)
        if review and character not in review.fact.ruled_on:
            text = say(
                "{who} was destroyed in an earlier game, but word came after "
                "the review. They stay in play unless a GM destroys them.",
                who=world.name(character),
            )
            yield Clash(text, (event.id, review.event.id))


def _deaths(
    world: Survey, harms: list[Logged[HarmSuffered]], undone: set[str]
) -> Iterator[tuple[str, Event]]:
    """Each destruction that no GM undid, by the victim's own record or else by the winner's."""
    own = [(one.fact.character, one.event) for one in harms if one.fact.kind == "destroyed"]
    yield from ((who, event) for who, event in own if event.id not in undone)
    for report in reports(world):
        loser, settled = report.loser, report.settled
        if loser and "destroyed" in as_suffered_by(
            world.character(loser).sheet.value, settled.fact.fates
        ):
            time = settled.event.time
            if not any(who == loser and abs(e.time - time) <= SAME_SCENE for who, e in own):
                yield loser, settled.event
