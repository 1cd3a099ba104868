"""The chase demo: a thief who can teleport, with a flyer and two shooters on her heels."""

import json
from importlib.resources import files

from webapp.engine.games.chase.ruleset import CHASE
from webapp.engine.hosts.registry import found_game
from webapp.engine.log.keys import game_id
from webapp.engine.play.commands import decide
from webapp.engine.play.game import Game
from webapp.engine.play.turn import Moment


def stage(moment: Moment) -> Game:
    scenario = json.loads(files(__package__).joinpath("night_market.json").read_text("utf-8"))
    device = moment.token(8)
    secret, line = found_game(CHASE.name, scenario["name"], scenario["gm"], device, moment)
    game = Game(game_id(secret), CHASE)
    game.receive([line])

    def play(command: str, **fields: object) -> str:
        events = decide(game, secret, device, {"type": command, **fields}, moment)
        game.add(events)
        return events[-1].id

    sides = {
        side: [play("create_runner", sheet=sheet, invite=True) for sheet in scenario[side]]
        for side in ("prey", "hunters")
    }
    play("start_chase", **sides)
    return game
