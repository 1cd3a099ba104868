"""Nephilim Lives, as the log knows it."""

from collections.abc import Callable
from typing import Any

from webapp.engine.games.lives import (
    casting,
    challenge,
    paper,
    pocket,
    reports,
    roll,
    rulings,
    staging,
    state,
)
from webapp.engine.games.lives import gm_commands as gm
from webapp.engine.games.lives.campaign import debrief, review
from webapp.engine.games.lives.campaign.facts import CAMPAIGN_FACTS
from webapp.engine.games.lives.campaign.late_news import late_deaths
from webapp.engine.games.lives.deeds import GM_DEEDS, PLAYER_DEEDS
from webapp.engine.games.lives.desk import GmView, gm_view
from webapp.engine.games.lives.files import exporting, importing
from webapp.engine.games.lives.gm_facts import GM_FACTS
from webapp.engine.games.lives.losses import losses
from webapp.engine.games.lives.mystery import hunt, writing
from webapp.engine.games.lives.mystery.facts import MYSTERY_FACTS
from webapp.engine.games.lives.objections import objections
from webapp.engine.games.lives.pocket_commands import POCKET_COMMANDS, DrawChallenge, Move
from webapp.engine.games.lives.questions import questions
from webapp.engine.games.lives.tellings import FIELD_WORDS, tell, told_under
from webapp.engine.games.lives.view import PlayerView
from webapp.engine.games.lives.world import World
from webapp.engine.log.event import id_of
from webapp.engine.log.facts import ClashSettled
from webapp.engine.log.seats import Seat
from webapp.engine.play.ruleset import Command, Objection, Ruleset
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal

GM_COMMANDS: dict[type[Command], Callable[[World, Any, Turn], None]] = {
    gm.EditSettings: staging.edit_settings,
    gm.CreateCharacter: staging.create_character,
    gm.EditCharacter: staging.edit_character,
    gm.CreateItem: staging.create_item,
    gm.EditItem: staging.edit_item,
    gm.PlaceItem: staging.place_item,
    gm.IdentifyItem: staging.identify_item,
    gm.Cast: casting.cast,
    gm.Retry: casting.cast,
    gm.SetMagic: rulings.set_magic,
    gm.AnswerQuestion: rulings.answer_question,
    gm.InflictHarm: rulings.inflict_harm,
    gm.RetimeHarm: rulings.retime_harm,
    gm.RuleStory: rulings.rule_story,
    gm.RuleChallenge: rulings.rule_challenge,
    gm.AnswerCall: rulings.answer_call,
    gm.LinkRecords: rulings.link_records,
    gm.NameSide: rulings.name_side,
    gm.CheckIn: roll.check_in,
    gm.MarkPresence: roll.mark_presence,
    gm.RecordChallenge: paper.record_challenge,
    writing.WritePlace: writing.write_piece,
    writing.WriteClue: writing.write_piece,
    writing.WriteBeat: writing.write_piece,
    writing.WritePlot: writing.write_plot,
    hunt.StartHunt: hunt.start_hunt,
    hunt.TellClue: hunt.tell_clue,
    hunt.PlayBeat: hunt.play_beat,
    hunt.JoinQueue: hunt.join_queue,
    importing.Import: importing.import_file,
    debrief.Reveal: debrief.reveal,
    review.BeginNextGame: review.begin_next_game,
}
# Previews that are too large or too seldom wanted to be part of every view.
GM_READINGS: dict[type[Command], Callable[[World, Any], object]] = {
    gm.ReadPersona: lambda world, command: world.persona(world.character(command.character)),
    importing.Import: importing.plan_import,
    exporting.ExportScenario: exporting.export_scenario,
    exporting.ExportRoster: exporting.export_roster,
    debrief.ReadDebrief: debrief.debrief,
}


def _decide(world: World, command: Command, turn: Turn) -> None:
    if isinstance(command, Move):
        pocket.decide(world.player_view(turn.seat), command, turn)
    elif type(command) in GM_COMMANDS:
        _decide_for_gm(world, command, turn)
    else:
        raise Refusal("That command only reads. Ask for its preview.")


def _decide_for_gm(world: World, command: Command, turn: Turn) -> None:
    objected: tuple[str, ...] = ()
    if isinstance(command, gm.Overrulable):
        objected = tuple(objections(world, command, turn.moment))
        if objected and not command.overrule:
            raise Objection(" ".join(objected))
    GM_COMMANDS[type(command)](world, command, turn)
    if objected and turn.lines:
        done = id_of(turn.lines[0])
        turn.write(ClashSettled(done, " ".join(objected)), done)


def _preview(world: World, command: Command, turn: Turn) -> object:
    match command:
        case DrawChallenge():
            persona = pocket.persona_for(world.player_view(turn.seat), command)
            return challenge.line_up(persona, world.settings, command, turn.moment.now)
        case gm.Cast() | gm.Retry():
            return casting.plan_cast(world, command, turn.moment)
        case gm.CreateCharacter() | gm.EditCharacter():
            return {"warnings": staging.sheet_warnings(world, command)}
    if type(command) in GM_READINGS:
        return GM_READINGS[type(command)](world, command)
    raise Refusal("That command has nothing to preview.")


def _view(world: World, seat: Seat) -> GmView | PlayerView:
    return gm_view(world) if seat.role == "gm" else world.player_view(seat)


LIVES = Ruleset(
    name="lives",
    player_facts=PLAYER_DEEDS,
    gm_facts=(*GM_DEEDS, *GM_FACTS, *MYSTERY_FACTS, *CAMPAIGN_FACTS),
    player_commands=POCKET_COMMANDS,
    gm_commands=tuple(GM_COMMANDS | GM_READINGS),
    start=state.State,
    apply=state.apply,
    remember=state.remember,
    survey=World,
    decide=_decide,
    preview=_preview,
    view=_view,
    # An answer often settles a clash too, so the questions come first.
    clashes=lambda world: (*questions(world), *reports.clashes(world), *late_deaths(world)),
    after_void=rulings.confirm_links,
    tell=tell,
    under=told_under,
    field_words=FIELD_WORDS,
    losses=losses,
    concerning=World.concerning,
)
