"""Decides a player's moves from that player's view alone.

This is the reference for `frontend/src/pocket`, which must write the very same events.
"""

from webapp.engine.games.lives.challenges.draws import DrawChallenge, draw_challenge
from webapp.engine.games.lives.challenges.losses import NoteLoss, note_loss
from webapp.engine.games.lives.challenges.outcomes import (
    ChooseWinner,
    SettleChallenge,
    choose_winner,
    settle,
)
from webapp.engine.games.lives.gamemaster.calls import GmNeeded, NeedGm, NoteShared, ShareNote
from webapp.engine.games.lives.gamemaster.times import NoteTime, TimeNoted
from webapp.engine.games.lives.harm.damage import Release, _release
from webapp.engine.games.lives.harm.pauses import (
    MendTimers,
    PausePlay,
    ResumePlay,
    _mend,
    _pause,
    _resume,
)
from webapp.engine.games.lives.items.belongings import (
    MoveItem,
    ReceiveItems,
    TakeItem,
    move_item,
    receive_items,
    take_item,
)
from webapp.engine.games.lives.lore import MINUTE
from webapp.engine.games.lives.mystery.opening import OpenClue, TrySkill, open_clue, try_skill
from webapp.engine.games.lives.persona import PlayerCommand, PlayerView, persona_for
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal


def decide(view: PlayerView, move: PlayerCommand, turn: Turn) -> None:  # noqa: C901, PLR0912
    persona, settings = persona_for(view, move), view.settings
    match move:
        case DrawChallenge():
            draw_challenge(persona, settings, move, turn)
        case ChooseWinner():
            choose_winner(persona, move, turn)
        case SettleChallenge():
            settle(persona, settings, move, turn)
        case NoteLoss():
            note_loss(persona, settings, move, turn)
        case MoveItem():
            move_item(persona, move.item, move.place, move.to, turn)
        case TakeItem():
            take_item(persona, move.name, move.source, turn)
        case ReceiveItems():
            receive_items(persona, move, turn)
        case Release():
            _release(persona, move.by, turn)
        case PausePlay():
            _pause(persona, turn)
        case ResumePlay():
            _resume(persona, turn)
        case MendTimers():
            _mend(persona, move.was, turn)
        case NeedGm():
            at = turn.moment.now if move.at is None else move.at
            if at > turn.moment.now + MINUTE:
                raise Refusal("The time when you needed a GM is in the future.")
            turn.write(GmNeeded(persona.id, at, move.why))
        case NoteTime():
            known = persona.next_magic if move.what == "magic" else settings.ends_at
            turn.write(TimeNoted(persona.id, move.what, move.at, known))
        case ShareNote():
            turn.write(NoteShared(persona.id, move.text))
        case OpenClue():
            open_clue(persona, move.words, move.source, turn)
        case TrySkill():
            try_skill(persona, move.clue, move.skill, turn)
