"""The demo's game in a data folder: made the first time, and found again after that."""

from dataclasses import dataclass
from pathlib import Path

from webapp.api.host import Host
from webapp.engine.commands import decide
from webapp.engine.keys import invitation_code
from webapp.scenarios.demo import Demo


@dataclass(frozen=True)
class Invitations:
    gm: str
    players: dict[str, str]


def invitations(host: Host, demo: Demo, bookmark: Path) -> Invitations:
    """`bookmark` is a file that holds the id of the demo's game."""
    moment = host.moment()
    game_id = bookmark.read_text(errors="replace") if bookmark.exists() else ""
    if not host.shelf.holds(game_id):
        staged = demo.stage(moment)
        host.shelf.add(staged)
        game_id = staged.id
        bookmark.touch(mode=0o600)
        bookmark.write_text(game_id)

    with host.shelf.opened(game_id) as (game, keep):
        live = [
            (game.access.seats[seat], secrets[-1])
            for seat, secrets in game.access.live_keys().items()
            if secrets
        ]
        gm = next(secret for seat, secret in live if seat.role == "gm")
        for command in demo.freshen(game, moment):
            keep(decide(game, gm, host.device, command, moment))
    players = {seat.name: invitation_code(key) for seat, key in live if seat.role == "player"}
    return Invitations(invitation_code(gm), players)
