"""Nephilim Lives, as the log knows it."""

from collections.abc import Callable
from typing import Any

from webapp.engine.games.lives import pocket, state
from webapp.engine.games.lives.campaign import debrief, review
from webapp.engine.games.lives.campaign.debrief import Revealed
from webapp.engine.games.lives.campaign.late_news import late_deaths
from webapp.engine.games.lives.campaign.review import NextGameBegun
from webapp.engine.games.lives.cast.characters import (
    CreateCharacter,
    EditCharacter,
    ReadPersona,
    create_character,
    edit_character,
    sheet_warnings,
)
from webapp.engine.games.lives.cast.settings import EditSettings, edit_settings
from webapp.engine.games.lives.challenges.draws import DrawChallenge, line_up
from webapp.engine.games.lives.challenges.outcomes import RuleChallenge, rule_challenge
from webapp.engine.games.lives.challenges.paper import RecordChallenge, record_challenge
from webapp.engine.games.lives.challenges.uncontested import AnswerQuestion, answer_question
from webapp.engine.games.lives.desk.clashes import clashes
from webapp.engine.games.lives.desk.losses import losses
from webapp.engine.games.lives.desk.questions import questions
from webapp.engine.games.lives.files import exporting, importing
from webapp.engine.games.lives.gamemaster.calls import (
    AnswerCall,
    JoinQueue,
    answer_call,
    join_queue,
)
from webapp.engine.games.lives.gamemaster.roll import CheckIn, MarkPresence, check_in, mark_presence
from webapp.engine.games.lives.harm.damage import (
    InflictHarm,
    RetimeHarm,
    RuleStory,
    inflict_harm,
    retime_harm,
    rule_story,
)
from webapp.engine.games.lives.items.placing import (
    CreateItem,
    EditItem,
    IdentifyItem,
    PlaceItem,
    create_item,
    edit_item,
    identify_item,
    place_item,
)
from webapp.engine.games.lives.magic.casting import Cast, Retry, cast, plan_cast
from webapp.engine.games.lives.magic.waits import SetMagic, set_magic
from webapp.engine.games.lives.mystery import hunt, writing
from webapp.engine.games.lives.objections import objections
from webapp.engine.games.lives.persona import PlayerCommand, persona_for
from webapp.engine.games.lives.replay import (
    CAMPAIGN_FACTS,
    GM_DEEDS,
    GM_FACTS,
    MYSTERY_FACTS,
    PLAYER_DEEDS,
    POCKET_COMMANDS,
    apply,
    remember,
)
from webapp.engine.games.lives.reports.links import (
    LinkRecords,
    NameSide,
    confirm_links,
    link_records,
    name_side,
)
from webapp.engine.games.lives.rules import Overrulable
from webapp.engine.games.lives.survey import Survey
from webapp.engine.games.lives.tellings import FIELD_WORDS, tell, told_under
from webapp.engine.games.lives.view import view_for
from webapp.engine.log.event import Event, id_of
from webapp.engine.log.facts import ClashSettled
from webapp.engine.play.ruleset import Command, Objection, Ruleset, Telling
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal

GM_COMMANDS: dict[type[Command], Callable[[Survey, Any, Turn], None]] = {
    EditSettings: edit_settings,
    CreateCharacter: create_character,
    EditCharacter: edit_character,
    CreateItem: create_item,
    EditItem: edit_item,
    PlaceItem: place_item,
    IdentifyItem: identify_item,
    Cast: cast,
    Retry: cast,
    SetMagic: set_magic,
    AnswerQuestion: answer_question,
    InflictHarm: inflict_harm,
    RetimeHarm: retime_harm,
    RuleStory: rule_story,
    RuleChallenge: rule_challenge,
    AnswerCall: answer_call,
    LinkRecords: link_records,
    NameSide: name_side,
    CheckIn: check_in,
    MarkPresence: mark_presence,
    RecordChallenge: record_challenge,
    writing.WritePlace: writing.write_piece,
    writing.WriteClue: writing.write_piece,
    writing.WriteBeat: writing.write_piece,
    writing.WritePlot: writing.write_plot,
    hunt.StartHunt: hunt.start_hunt,
    hunt.TellClue: hunt.tell_clue,
    hunt.PlayBeat: hunt.play_beat,
    JoinQueue: join_queue,
    importing.Import: importing.import_file,
    debrief.Reveal: debrief.reveal,
    review.BeginNextGame: review.begin_next_game,
}
# Previews that are too large or too seldom wanted to be part of every view.
GM_READINGS: dict[type[Command], Callable[[Survey, Any], object]] = {
    ReadPersona: lambda world, command: world.persona(world.character(command.character)),
    exporting.ExportScenario: exporting.export_scenario,
    exporting.ExportRoster: exporting.export_roster,
    debrief.ReadDebrief: debrief.debrief,
}


def _decide(world: Survey, command: Command, turn: Turn) -> None:
    if isinstance(command, PlayerCommand):
        pocket.decide(world.player_view(turn.seat), command, turn)
    elif type(command) in GM_COMMANDS:
        _decide_for_gm(world, command, turn)
    else:
        raise Refusal("That command only reads. Ask for its preview.")


def _decide_for_gm(world: Survey, command: Command, turn: Turn) -> None:
    objected: tuple[str, ...] = ()
    if isinstance(command, Overrulable):
        objected = tuple(objections(world, command, turn.moment))
        if objected and not command.overrule:
            raise Objection(" ".join(objected))
    GM_COMMANDS[type(command)](world, command, turn)
    if objected and turn.lines:
        done = id_of(turn.lines[0])
        turn.write(ClashSettled(done, " ".join(objected)), done)


def _preview(world: Survey, command: Command, turn: Turn) -> object:
    match command:
        case DrawChallenge():
            persona = persona_for(world.player_view(turn.seat), command)
            return line_up(persona, world.settings, command, turn.moment.now)
        case importing.Import():
            return importing.preview_import(world, command, turn.moment.encoding_of)
        case Cast() | Retry():
            return plan_cast(world, command, turn.moment)
        case CreateCharacter() | EditCharacter():
            return {"warnings": sheet_warnings(world, command)}
    if type(command) in GM_READINGS:
        return GM_READINGS[type(command)](world, command)
    raise Refusal("That command has nothing to preview.")


def _tell(world: Survey, event: Event) -> Telling:
    match fact := event.fact:
        case NextGameBegun():
            return Telling(
                f"The next game began: {fact.name}" if fact.name else "The next game began"
            )
        case Revealed():
            return Telling(f"A part of the debrief was {'revealed' if fact.shown else 'kept back'}")
    return tell(world, event)


LIVES = Ruleset(
    name="lives",
    player_facts=PLAYER_DEEDS,
    gm_facts=(*GM_DEEDS, *GM_FACTS, *MYSTERY_FACTS, *CAMPAIGN_FACTS),
    player_commands=POCKET_COMMANDS,
    gm_commands=tuple(GM_COMMANDS | GM_READINGS),
    start=state.State,
    apply=apply,
    remember=remember,
    survey=Survey,
    decide=_decide,
    preview=_preview,
    view=view_for,
    # An answer often settles a clash too, so the questions come first.
    clashes=lambda world: (*questions(world), *clashes(world), *late_deaths(world)),
    after_void=confirm_links,
    tell=_tell,
    under=told_under,
    field_words=FIELD_WORDS,
    losses=losses,
    concerning=Survey.concerning,
)
