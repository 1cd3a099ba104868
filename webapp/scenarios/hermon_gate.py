"""The Nephilim Wars demo: a party of four, in an ambush under Mount Hermon."""

import json
from importlib.resources import files
from typing import Any

from webapp.engine import records
from webapp.engine.games.wars.arsenal import ARSENAL
from webapp.engine.games.wars.cosmic_beings import BESTIARY
from webapp.engine.games.wars.ruleset import WARS
from webapp.engine.hosts.registry import found_game
from webapp.engine.log.keys import game_id
from webapp.engine.play.commands import decide
from webapp.engine.play.game import Game
from webapp.engine.play.turn import Moment


def stage(moment: Moment) -> Game:
    scenario = json.loads(files(__package__).joinpath("hermon_gate.json").read_text("utf-8"))
    device = moment.token(8)
    secret, line = found_game(WARS.name, scenario["name"], scenario["gm"], device, moment)
    game = Game(game_id(secret), WARS)
    game.receive([line])

    def play(command: str, **fields: object) -> None:
        game.add(decide(game, secret, device, {"type": command, **fields}, moment))

    for member in scenario["party"]:
        play("enlist", **{**member, "sheet": _armed(member["sheet"])}, invite=True)
    for foe in scenario["foes"]:
        play("enlist", **foe, side="foe")
    # The beings wait in the wings, with the gaps that the game leaves in them.
    for being in BESTIARY:
        play("enlist", sheet=records.dump(being), side="foe")
    for unit in scenario["units"]:
        play("muster", **unit)

    ids = {figure.name: who for who, figure in game.world.figures.items()}
    naturals = {ids[name]: face for name, face in scenario["initiative"].items()}
    play("roll_initiative", characters=list(naturals), naturals=naturals)
    play("next_turn")
    return game


def _armed(sheet: dict[str, Any]) -> dict[str, Any]:
    """The party's weapons are given by their names in the arsenal."""
    arsenal = {weapon.name: records.dump(weapon) for weapon in ARSENAL}
    return {**sheet, "weapons": [arsenal[name] for name in sheet["weapons"]]}
