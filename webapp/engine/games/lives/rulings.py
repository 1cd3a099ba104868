"""A GM's commands during play, other than magic draws."""

from dataclasses import replace

from webapp.engine.games.lives import deeds, timers
from webapp.engine.games.lives import gm_commands as commands
from webapp.engine.games.lives.gm_facts import MagicSet, RecordsLinked, SideNamed
from webapp.engine.games.lives.magic import magic_record
from webapp.engine.games.lives.world import World
from webapp.engine.log.facts import EventVoided
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal


def set_magic(world: World, command: commands.SetMagic, turn: Turn) -> None:
    character = world.character(command.character).id
    seen = magic_record(world.magic[character])
    wait_until, burnt_out = command.wait_until, command.burnt_out
    turn.write(
        MagicSet(character, seen.latest, wait_until, burnt_out, command.reason, seen.branches),
        time=world.in_this_game(turn.moment.now),
    )


def answer_question(world: World, command: commands.AnswerQuestion, turn: Turn) -> None:
    character = world.character(command.character).id
    turn.write(deeds.QuestionAnswered(character, command.skill, command.question, command.answer))


def inflict_harm(world: World, command: commands.InflictHarm, turn: Turn) -> None:
    persona = world.persona(world.character(command.character))
    time = turn.moment.now if command.at is None else command.at
    if command.at is not None:  # A backdated harm cannot join a timer that began after it.
        persona = replace(persona, deeds=tuple(d for d in persona.deeds if d.time <= time))
    until = None if command.kind == "destroyed" else timers.free_at(persona, world.settings, time)
    turn.write(deeds.HarmSuffered(persona.id, command.kind, until, command.cause), time=time)


def retime_harm(world: World, command: commands.RetimeHarm, turn: Turn) -> None:
    persona = world.persona(world.character(command.character))
    timer = next((one for one in timers.timers(persona) if one.harm == command.harm), None)
    if timer is None:
        raise Refusal(f"{persona.sheet.name} has no such timer.")
    until = turn.moment.now if command.until is None else command.until
    turn.write(
        deeds.HarmRetimed(persona.id, timer.harm, timer.latest, until, "ruled", ""), timer.harm
    )


def rule_story(world: World, command: commands.RuleStory, turn: Turn) -> None:
    character = world.character(command.character).id
    turn.write(deeds.StoryRuled(character, command.minutes, command.ruling))


def rule_challenge(world: World, command: commands.RuleChallenge, turn: Turn) -> None:
    character = _challenge(world, command.challenge).character
    ruling = deeds.ChallengeRuled(character, command.challenge, command.winner, command.reason)
    turn.write(ruling, command.challenge)
    undone = [
        done.id
        for done in world.persona(world.character(character)).did(deeds.ChallengeSettled)
        if done.data.challenge == command.challenge and done.data.winner != command.winner
    ]
    if undone:
        records = (
            world.state.logged.get(one) for one in world.linked_to.get(command.challenge, ())
        )
        undone += (one.event.id for one in records if one and not one.void)
    for record in undone:
        turn.write(EventVoided(record, "The challenge was reversed"))


def answer_call(world: World, command: commands.AnswerCall, turn: Turn) -> None:
    persona = world.persona(world.character(command.character))
    if command.call not in (done.id for done in persona.did(deeds.GmNeeded)):
        raise Refusal(f"{persona.sheet.name} made no such call.")
    turn.write(deeds.CallAnswered(persona.id, command.call), command.call)


def link_records(world: World, command: commands.LinkRecords, turn: Turn) -> None:
    _challenge(world, command.challenge)
    if command.record not in world.state.logged or command.record == command.challenge:
        raise Refusal("There is no such record to link.")
    turn.write(RecordsLinked(command.record, command.challenge))


def confirm_links(world: World, challenge: str, turn: Turn) -> None:
    """A void reaches other phones' records of its challenge only along a GM's links."""
    for record in world.linked_to.get(challenge, ()):
        if record in world.scenes.inferred:
            turn.write(RecordsLinked(record, challenge))


def name_side(world: World, command: commands.NameSide, turn: Turn) -> None:
    drawn, named = _challenge(world, command.challenge), world.character(command.character)
    if drawn.part == command.side or (drawn.part != "onlooker" and named.id == drawn.character):
        raise Refusal(f"{world.name(drawn.character)}'s own phone has said which side was theirs.")
    turn.write(SideNamed(command.challenge, command.side, named.id))


def _challenge(world: World, challenge: str) -> deeds.ChallengeDrawn:
    logged = world.state.logged.get(challenge)
    if logged is None or not isinstance(logged.fact, deeds.ChallengeDrawn):
        raise Refusal("There is no such challenge.")
    return logged.fact
