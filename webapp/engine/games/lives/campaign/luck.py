"""How often each character's own stone came out, against how often the bags said it would."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from webapp.engine.games.lives.challenges.draws import ChallengeDrawn, in_the_bag
from webapp.engine.games.lives.magic.waits import MagicDrawn
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Fact


@dataclass(frozen=True)
class Luck:
    character: str
    draws: int
    won: int
    expected: float


def luck(world: World, facts: Iterable[Fact]) -> list[Luck]:
    """The luckiest first."""
    draws: dict[str, list[tuple[bool, float]]] = defaultdict(list)
    for fact in facts:
        for character, won, chance in _stakes(world, fact):
            if character:
                draws[character].append((won, chance))
    tallies = (
        Luck(character, len(own), sum(won for won, _ in own), sum(chance for _, chance in own))
        for character, own in draws.items()
    )
    return sorted(tallies, key=lambda tally: tally.expected - tally.won)


def _stakes(world: World, fact: Fact) -> Iterator[tuple[str | None, bool, float]]:
    if isinstance(fact, MagicDrawn) and fact.own:
        yield fact.character, fact.success, fact.own / (fact.own + fact.neutral)
    elif isinstance(fact, ChallengeDrawn) and fact.how != "conceded" and fact.stones.total:
        for place, owner in enumerate(in_the_bag(world, fact)):
            yield owner, place == fact.stone, fact.stones.counts[place] / fact.stones.total
