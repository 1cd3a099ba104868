"""The demo's game in a data folder: made the first time, and found again after that."""

from dataclasses import dataclass
from pathlib import Path

from webapp.engine.log.keys import invitation_code
from webapp.engine.play.commands import decide
from webapp.engine.play.turn import Moment
from webapp.scenarios.demo import Demo
from webapp.store.database import Database
from webapp.store.files import replacing
from webapp.store.shelf import Shelf


@dataclass(frozen=True)
class Invitations:
    gm: str
    players: dict[str, str]


def invitations(database: Database, demo: Demo, bookmark: Path, moment: Moment) -> Invitations:
    """`bookmark` is a file that holds the id of the demo's game."""
    shelf = Shelf(database)
    game_id = bookmark.read_text(errors="replace") if bookmark.exists() else ""
    if shelf.standing_of(game_id) != "open":
        staged = demo.stage(moment)
        shelf.add(staged)
        game_id = staged.id
        with replacing(bookmark) as file:
            file.write(game_id.encode())

    with shelf.opened(game_id) as copy:
        live = [
            (copy.game.access.seats[seat], secrets[-1])
            for seat, secrets in copy.game.access.live_keys().items()
            if secrets
        ]
        gm, device = next(secret for seat, secret in live if seat.role == "gm"), moment.token(8)
        for command in demo.freshen(copy.game, moment):
            copy.keep(decide(copy.game, gm, device, command, moment))
    players = {seat.name: invitation_code(key) for seat, key in live if seat.role == "player"}
    return Invitations(invitation_code(gm), players)
