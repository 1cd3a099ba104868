"""The challenges that phones reported, with the people in them worked out, for the GM."""

from collections.abc import Iterator
from dataclasses import dataclass

from webapp.engine.games.lives import timers
from webapp.engine.games.lives.accounts import rival, side_of
from webapp.engine.games.lives.bag import FIRST_ALLY, Principal, Side
from webapp.engine.games.lives.deeds import (
    ChallengeDrawn,
    ChallengeRuled,
    ChallengeSettled,
    Deed,
    Harm,
    HarmRetimed,
    LossNoted,
)
from webapp.engine.games.lives.magic import magic_clashes
from webapp.engine.games.lives.state import Logged
from webapp.engine.games.lives.world import World
from webapp.engine.play.clashes import Clash


@dataclass(frozen=True)
class Report:
    """One phone's word on how a challenge ended."""

    drawn: Logged[ChallengeDrawn]
    settled: Logged[ChallengeSettled]
    loser: str | None


def who_was(world: World, drawn: ChallengeDrawn, principal: Principal) -> str | None:
    if drawn.part == principal:
        return drawn.character
    side = side_of(drawn, principal)
    return world.scenes.sides.get((drawn, principal)) or world.faces.meant(side.name, side.colour)


def in_the_bag(world: World, drawn: ChallengeDrawn) -> list[str | None]:
    """The owner of each share of the stones, where the typed name fits a character."""
    allies = (world.faces.meant(ally.name, ally.colour) for ally in drawn.allies)
    return [who_was(world, drawn, "attacker"), who_was(world, drawn, "defender"), *allies]


def is_betrayal(drawn: ChallengeDrawn, winner: Principal) -> bool:
    """Whether an ally's stone came out, and that ally had promised to help the other side."""
    by_ally = drawn.stone >= FIRST_ALLY
    return by_ally and drawn.allies[drawn.stone - FIRST_ALLY].promise not in (None, winner)


def called(world: World, drawn: ChallengeDrawn, principal: Principal) -> str:
    side, character = side_of(drawn, principal), who_was(world, drawn, principal)
    return world.name(character) if character else side.name or side.colour or "someone"


def standing_deeds(world: World) -> Iterator[Logged[Deed]]:
    return (logged for deeds in world.deeds.values() for logged in deeds if not logged.void)


def reports(world: World) -> Iterator[Report]:
    for settled in world.standing(ChallengeSettled):
        drawn = world.state.logged.get(settled.fact.challenge)
        if not (drawn and isinstance(drawn.fact, ChallengeDrawn)):
            continue
        if drawn.fact.character == settled.fact.character:  # Nobody settles another's draw.
            loser = who_was(world, drawn.fact, rival(settled.fact.winner))
            yield Report(Logged(drawn.event, drawn.fact), settled, loser)


def linked_losses(world: World, challenge: str) -> Iterator[Logged[LossNoted]]:
    """The losers' own records of a challenge."""
    for record in world.linked_to.get(challenge, ()):
        loss = world.state.logged.get(record)
        if loss and isinstance(loss.fact, LossNoted) and not loss.void:
            yield Logged(loss.event, loss.fact)


def likely_links(world: World) -> Iterator[tuple[Logged[Deed], Report]]:
    """Each loss that no receipt or GM has linked, with the report that fits it best."""
    scenes = world.scenes
    found = {one.drawn.event.id: one for one in reports(world)} if world.standing(LossNoted) else {}
    for loss in world.standing(LossNoted):
        record = loss.event.id
        likely = [scenes.links[record]] if record in scenes.inferred else scenes.doubts.get(record)
        if likely and likely[0] in found:
            yield loss, found[likely[0]]


def clashes(world: World) -> Iterator[Clash]:
    yield from world.state.clashes
    yield from world.trails.clashes
    for character, events in world.magic.items():
        yield from magic_clashes(world.name(character), events)
    yield from _doubtful_challenges(world)
    yield from _overruled_winners(world)
    yield from _overruled_timers(world)


def _doubtful_challenges(world: World) -> Iterator[Clash]:
    had_ka, held = world.scenes.witnesses.had_ka, dict(_attacks_while_held(world))
    ruled = {ruling.fact.challenge for ruling in world.standing(ChallengeRuled)}
    for logged in world.standing(ChallengeDrawn):
        drawn = logged.fact
        if logged.event.id in ruled:
            continue
        doubts = ["The players disagreed about a skill."] if drawn.disputed else []
        if harm := held.get(logged.event.id):
            doubts.append(f"{world.name(drawn.character)} attacked while {harm.replace('_', ' ')}.")
        sides: list[Side] = [drawn.attacker, drawn.defender, *drawn.allies]
        for character, side in zip(in_the_bag(world, drawn), sides, strict=True):
            if character and character not in had_ka[side.ka]:
                sheet = world.character(character).sheet.value
                doubts.append(f"{sheet.name} played with Ka {side.ka}; the sheet says {sheet.ka}.")
        if doubts:
            yield Clash(" ".join(doubts), (logged.event.id,))


def _attacks_while_held(world: World) -> Iterator[tuple[str, Harm]]:
    for character in world.state.characters.values():
        facts = (logged.fact for logged in world.deeds[character.id])
        if any(isinstance(fact, ChallengeDrawn) and fact.part == "attacker" for fact in facts):
            yield from timers.attacks_while_held(world.persona(character))


def _overruled_winners(world: World) -> Iterator[Clash]:
    """Consequences that reached the GM only after the challenge was reversed."""
    rulings = {
        ruling.fact.challenge: (ruling.event.id, ruling.fact.winner)
        for ruling in world.standing(ChallengeRuled)
    }
    for report in reports(world) if rulings else ():
        ruling, winner = rulings.get(report.drawn.event.id, (None, None))
        if ruling and winner != report.settled.fact.winner:
            phone = world.name(report.drawn.fact.character)
            text = f"{phone}'s phone recorded the consequences of a challenge that a GM reversed."
            yield Clash(text, (report.settled.event.id, ruling))


def _overruled_timers(world: World) -> Iterator[Clash]:
    for character in world.state.characters.values():
        retimings = {done.id: done.data for done in world.persona(character).did(HarmRetimed)}
        rulings = {one.harm: event for event, one in retimings.items() if one.why == "ruled"}
        if not rulings:
            continue
        in_line = set()
        for timer in timers.timers(world.persona(character)):
            step = timer.latest
            while step in retimings:
                in_line.add(step)
                step = retimings[step].previous
        for event, retiming in retimings.items():
            if retiming.harm in rulings and event not in in_line:
                text = f"{world.name(character.id)}'s timer changed twice. The GM's time stands."
                yield Clash(text, (event, rulings[retiming.harm]))
