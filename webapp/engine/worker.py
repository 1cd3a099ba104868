"""The engine as a device's web worker calls it: JSON text in, JSON text out."""

import json
from collections.abc import Callable
from typing import Any

from webapp.engine import commands, records
from webapp.engine.errors import Refusal
from webapp.engine.game import Game, found_game
from webapp.engine.turn import Moment
from webapp.engine.view import view_for


class Worker:
    """Holds one game at a time. The device stores each event before the worker is fed it."""

    def __init__(self, below: Callable[[int], int]) -> None:
        self._below = below
        self._game: Game | None = None

    def call(self, message: str) -> str:
        try:
            return json.dumps({"result": records.dump(self._answer(json.loads(message)))})
        except Refusal as refusal:
            return json.dumps({"refusal": str(refusal)})

    def _answer(self, ask: dict[str, Any]) -> object:
        moment = Moment(ask["now"], self._below, ask["utc_offset"])
        match ask["call"]:
            case "found":
                secret, line = found_game(
                    ask["ruleset"], ask["name"], ask["gm"], ask["device"], moment
                )
                return {"secret": secret, "line": line}
            case "feed":
                if ask["afresh"]:
                    self._game = Game.founded_in(ask["lines"])
                answers = self.game.receive(ask["lines"], stored_before=True)
                return [answer for answer in answers if answer.status == "later"]
            case "view":
                return view_for(self.game, self.game.seat_of(ask["secret"]), ask["entries"])
            case "preview":
                return commands.preview(self.game, ask["secret"], ask["command"], moment)
            case "decide":
                events = commands.decide(
                    self.game, ask["secret"], ask["device"], ask["command"], moment
                )
                return [event.line for event in events]
        raise ValueError(f"Unknown call: {ask['call']}")

    @property
    def game(self) -> Game:
        if self._game is None:
            raise Refusal("This game has not reached this device yet. Sync, then try again.")
        return self._game
