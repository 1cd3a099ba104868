"""A GM's word on which records tell of one challenge, and on who was in it."""

from dataclasses import dataclass

from webapp.engine.games.lives.challenges.bag import Principal
from webapp.engine.games.lives.challenges.draws import challenge_in
from webapp.engine.games.lives.rules import Effect, Rule
from webapp.engine.games.lives.state import gather
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import Event, Fact
from webapp.engine.play.ruleset import Command, Telling
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.records.kinds import EventId
from webapp.engine.records.words import say


@dataclass(frozen=True)
class LinkRecords(Command):
    type = "link_records"
    record: EventId
    challenge: EventId


@dataclass(frozen=True)
class NameSide(Command):
    type = "name_side"
    challenge: EventId
    side: Principal
    character: EventId


@dataclass(frozen=True)
class RecordsLinked(Fact):
    """Two phones' records of one challenge."""

    type = "records.linked"
    record: EventId
    challenge: EventId

    def tie(self) -> tuple[str, str]:
        return self.challenge, self.record

    def listed_under(self, because: tuple[str, ...], /) -> tuple[str, ...]:
        return self.challenge, *because


@dataclass(frozen=True)
class SideNamed(Fact):
    """Who stood on a side of a challenge that its phone left blank, or misnamed."""

    type = "side.named"
    challenge: EventId
    side: Principal
    character: EventId

    def listed_under(self, because: tuple[str, ...], /) -> tuple[str, ...]:
        return self.challenge, *because


def link_records(world: World, command: LinkRecords, turn: Turn) -> None:
    challenge_in(world, command.challenge)
    if command.record not in world.state.logged or command.record == command.challenge:
        raise Refusal(say("There is no such record to link."))
    turn.write(RecordsLinked(command.record, command.challenge))


def name_side(world: World, command: NameSide, turn: Turn) -> None:
    drawn, named = challenge_in(world, command.challenge), world.character(command.character)
    if drawn.part == command.side or (drawn.part != "onlooker" and named.id == drawn.character):
        raise Refusal(
            say(
                "{who}'s own phone has said which side was theirs.", who=world.name(drawn.character)
            )
        )
    turn.write(SideNamed(command.challenge, command.side, named.id))


def confirm_links(world: World, challenge: str, turn: Turn) -> None:
    """A void reaches other phones' records of its challenge only along a GM's links."""
    for record in world.linked_to.get(challenge, ()):
        if record in world.inferred:
            turn.write(RecordsLinked(record, challenge))


def _tell_link(_world: World, _fact: RecordsLinked, _: Event) -> Telling:
    return Telling(say("Two records of this challenge are taken as one"))


def _tell_side(world: World, fact: SideNamed, _: Event) -> Telling:
    who = world.name(fact.character)
    if fact.side == "attacker":
        return Telling(say("A GM said that the attacker was {who}", who=who))
    return Telling(say("A GM said that the defender was {who}", who=who))


RULES = {LinkRecords: Rule(link_records), NameSide: Rule(name_side)}
EFFECTS = {RecordsLinked: Effect(gather, _tell_link), SideNamed: Effect(gather, _tell_side)}
