"""Decides a player's moves from that player's view alone.

This is the reference for `frontend/src/pocket`, which must write the very same events.
"""

from webapp.engine.games.lives import challenge, timers
from webapp.engine.games.lives import pocket_commands as moves
from webapp.engine.games.lives.belongings import move_item, receive_items, take_item
from webapp.engine.games.lives.deeds import (
    GmNeeded,
    HarmRetimed,
    NoteShared,
    PlayPaused,
    PlayResumed,
    TimeNoted,
)
from webapp.engine.games.lives.lore import MINUTE
from webapp.engine.games.lives.mystery.opening import open_clue, try_skill
from webapp.engine.games.lives.view import Persona, PlayerView
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal


def persona_for(view: PlayerView, move: moves.Move) -> Persona:
    for persona in view.characters:
        if move.character in (None, persona.id):
            return persona
    raise Refusal("This seat has no such character.")


def decide(view: PlayerView, move: moves.Move, turn: Turn) -> None:  # noqa: C901, PLR0912
    persona, settings = persona_for(view, move), view.settings
    match move:
        case moves.DrawChallenge():
            challenge.draw_challenge(persona, settings, move, turn)
        case moves.ChooseWinner():
            challenge.choose_winner(persona, move, turn)
        case moves.SettleChallenge():
            challenge.settle(persona, settings, move, turn)
        case moves.NoteLoss():
            challenge.note_loss(persona, settings, move, turn)
        case moves.MoveItem():
            move_item(persona, move.item, move.place, move.to, turn)
        case moves.TakeItem():
            take_item(persona, move.name, move.source, turn)
        case moves.ReceiveItems():
            receive_items(persona, move, turn)
        case moves.Release():
            _release(persona, move.by, turn)
        case moves.PausePlay():
            _pause(persona, turn)
        case moves.ResumePlay():
            _resume(persona, turn)
        case moves.MendTimers():
            _mend(persona, move.was, turn)
        case moves.NeedGm():
            at = turn.moment.now if move.at is None else move.at
            if at > turn.moment.now + MINUTE:
                raise Refusal("The time when you needed a GM is in the future.")
            turn.write(GmNeeded(persona.id, at, move.why))
        case moves.NoteTime():
            known = persona.next_magic if move.what == "magic" else settings.ends_at
            turn.write(TimeNoted(persona.id, move.what, move.at, known))
        case moves.ShareNote():
            turn.write(NoteShared(persona.id, move.text))
        case moves.OpenClue():
            open_clue(persona, move.words, move.source, turn)
        case moves.TrySkill():
            try_skill(persona, move.clue, move.skill, turn)


def _release(persona: Persona, by: str, turn: Turn) -> None:
    now = turn.moment.now
    bonds = [timer for timer in timers.running(persona, now) if timer.kind == "bound"]
    if not bonds:
        raise Refusal("Only bonds can be undone early, and you are not bound.")
    for bond in bonds:
        turn.write(HarmRetimed(persona.id, bond.harm, bond.latest, now, "released", by), bond.harm)


def _pause(persona: Persona, turn: Turn) -> None:
    if timers.pause_of(persona):
        raise Refusal("Play is already paused.")
    turn.write(PlayPaused(persona.id))


def _resume(persona: Persona, turn: Turn) -> None:
    now, pause = turn.moment.now, timers.pause_of(persona)
    if pause is None:
        raise Refusal("Play is not paused.")
    resumed = turn.write(PlayResumed(persona.id), pause.id)
    for timer in timers.running(persona, now):
        if timer.until is not None:
            until = now + max(0, timer.until - max(pause.since, timer.since))
            retimed = HarmRetimed(persona.id, timer.harm, timer.latest, until, "paused", "")
            turn.write(retimed, timer.harm, resumed)


def _mend(persona: Persona, was: int, turn: Turn) -> None:
    now = turn.moment.now
    if timers.pause_of(persona):
        return  # Resuming counts from the time left, whatever the clock says by then.
    ended = timers.ended_early(persona)
    for timer in timers.timers(persona):
        # A GM's times were read from the GM's clock, which has not jumped.
        ours = timer.own and not timer.ruled and timer.latest not in ended
        if ours and timer.until is not None and timer.until > min(was, now):
            until = now + max(0, timer.until - was)
            retimed = HarmRetimed(persona.id, timer.harm, timer.latest, until, "clock", "")
            turn.write(retimed, timer.harm)
