"""Which of a GM's moves would skip one that a player has asked for."""

from webapp.engine.games.chase import moves
from webapp.engine.games.chase.state import State
from webapp.engine.table.moves import CharacterMove, Move


def passes_over(state: State, move: Move, asked: CharacterMove) -> bool:
    chase = state.chase_of(asked.character)
    if chase is None:
        return False
    match move:
        case moves.RunExchange() | moves.EndChase():
            return state.chase(move.chase) is chase
        case moves.Declare():
            return isinstance(asked, moves.Declare) and chase.runs(move.character)
        case moves.DropOut() | moves.Join():
            return move.character == asked.character
        case moves.StartChase():
            return asked.character in (*move.prey, *move.hunters)
    return False
