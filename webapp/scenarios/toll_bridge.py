"""The d6 pool demo: a party of three, and the bandits who hold a bridge."""

import json
from importlib.resources import files

from webapp.engine.games.pool.ruleset import POOL
from webapp.engine.hosts.registry import found_game
from webapp.engine.log.keys import game_id
from webapp.engine.play.commands import decide
from webapp.engine.play.game import Game
from webapp.engine.play.turn import Moment


def stage(moment: Moment) -> Game:
    scenario = json.loads(files(__package__).joinpath("toll_bridge.json").read_text("utf-8"))
    device = moment.token(8)
    secret, line = found_game(POOL.name, scenario["name"], scenario["gm"], device, moment)
    game = Game(game_id(secret), POOL)
    game.receive([line])

    def play(command: str, **fields: object) -> str:
        events = decide(game, secret, device, {"type": command, **fields}, moment)
        game.add(events)
        return events[-1].id

    play("edit_settings", changes=scenario["settings"])
    for sheet in scenario["foes"]:
        play("create_character", sheet=sheet, npc=True)
    play("add_extras", **scenario["extras"])
    for sheet in scenario["party"]:
        character = play("create_character", sheet=sheet)
        play("grant", character=character, amount=scenario["experience"], reason="Earlier travels")
    return game
