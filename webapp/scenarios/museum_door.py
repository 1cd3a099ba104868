"""The park demo: the rule text's own cast, ready to play its four examples."""

import json
from importlib.resources import files

from webapp.engine.hosts.registry import found_game, ruleset_named
from webapp.engine.log.keys import game_id
from webapp.engine.play.commands import decide
from webapp.engine.play.game import Game
from webapp.engine.play.turn import Moment

LENGTH = 4 * 60 * 60 * 1000


def stage(moment: Moment) -> Game:
    scenario = json.loads(files(__package__).joinpath("museum_door.json").read_text("utf-8"))
    device = moment.token(8)
    secret, line = found_game(scenario["ruleset"], scenario["name"], scenario["gm"], device, moment)
    game = Game(game_id(secret), ruleset_named(scenario["ruleset"]))
    game.receive([line])
    commands = [
        {"type": "edit_settings", "changes": scenario["settings"]},
        _afternoon_from(moment.now),
        *({"type": "create_character", "invite": True, **member} for member in scenario["cast"]),
    ]
    for command in commands:
        game.add(decide(game, secret, device, command, moment))
    return game


def freshen(game: Game, moment: Moment) -> list[object]:
    over = (game.world.settings.ends_at or moment.now) < moment.now
    return [_afternoon_from(moment.now)] if over else []


def _afternoon_from(now: int) -> dict[str, object]:
    """The command that makes the game end in about four hours, on the half hour."""
    half_hour = LENGTH // 8
    return {"type": "edit_settings", "changes": {"ends_at": now + LENGTH - now % half_hour}}
