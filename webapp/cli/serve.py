"""`kastone serve` and `kastone demo`."""

from pathlib import Path

import click

from webapp.cli.output import json_option, print_json, print_table
from webapp.scenarios.demo import DEMOS

# The server's own modules are imported late, so that `kastone odds` starts at once.

HOME = Path(click.get_app_dir("kastone"))
port_option = click.option(
    "--port", type=click.IntRange(0, 65_535), default=8420, show_default=True, help="0 picks one."
)
_FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@port_option
@click.option("--data", type=_FOLDER, default=HOME / "games", help="The folder for the games.")
@json_option
def serve(port: int, data: Path, as_json: bool) -> None:
    """Run the home server."""
    from webapp.cli import server  # noqa: PLC0415

    def announce(url: str) -> None:
        if as_json:
            print_json({"url": url})
        else:
            click.echo(f"Kastone is at {url} and keeps its games in {data}. Ctrl+C stops it.")

    port = server.free_port(port)
    with server.prepared(data):
        pass
    server.run(data, port, announce)


@click.command()
@click.option("--ruleset", type=click.Choice(DEMOS), default="lives", help="Which game.")
@port_option
@click.option("--data", type=_FOLDER, default=HOME / "demo", help="The folder for the demo.")
@json_option
def demo(ruleset: str, port: int, data: Path, as_json: bool) -> None:
    """Serve a ready game, and print its invitations.

    Run again with the same folder, it carries on with the same game and links.
    """
    from webapp.cli import demo_game, server  # noqa: PLC0415

    port = server.free_port(port)
    with server.prepared(data) as host:
        codes = demo_game.invitations(host, DEMOS[ruleset], data / f"demo-{ruleset}")

    def announce(url: str) -> None:
        gm = f"{url}/#join={codes.gm}"
        players = {name: f"{url}/#join={code}" for name, code in codes.players.items()}
        if as_json:
            print_json({"url": url, "gm": gm, "players": players})
        else:
            print_table(("Seat", "Invitation"), [("GM", gm), *players.items()])
            click.echo("\nOpen each link in a browser tab of its own. Ctrl+C stops the server.")

    server.run(data, port, announce)
