import os
import socket
import stat
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.command import refusal, run
from tests.support.server import KASTONE, Server, is_listening, kastone, wait_until

FIRST_BACKUP = Path(__file__).parents[1] / "fixtures/0.1.0/backup.sqlite.gz"


def test_the_demo_keeps_its_links_and_its_game_across_a_stop_and_a_kill(tmp_path):
    with Server(tmp_path / "new folder") as server:
        first = dict(server.announced)
        assert server.url == f"http://localhost:{server.port}"
        assert list(server.players) == ["Ed", "Danny", "Phil", "Sandy", "Una", "Sol", "Ted"]
        assert server.stop() == 0

        (event,) = server.start().command(server.players["Ed"], "need_gm")["events"]
        server.kill()

        assert server.start().announced == first
        assert server.view(server.gm)["desk"]["timeline"][0]["line"]["id"] == event["id"]
    for path in (server.data, *server.data.rglob("*")):
        assert stat.S_IMODE(path.stat().st_mode) & 0o077 == 0, path


def test_phones_that_fall_silent_hold_up_nobody_and_a_killed_command_frees_its_port(tmp_path):
    with Server(tmp_path) as server, ExitStack() as phones:
        head = f"POST /api/exchange HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {server.gm}\r\n"
        for _ in range(40):
            phone = phones.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.sendall(f"{head}Content-Length: 100\r\n\r\n{{".encode())
        server.command(server.players["Ed"], "need_gm")
        assert "too_slow" not in server.log
        assert server.call("exchange", server.gm, {"events": ["x" * 7_000_000]})[0] == 413

        server.process.kill()
        wait_until(lambda: not is_listening(server.port), "the worker to end")


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        message = refusal("serve", "--port", port, "--data", tmp_path)
    assert f"port {port}: address already in use" in message


def test_a_database_that_is_not_one_is_named_and_left_alone(tmp_path):
    database = tmp_path / "kastone.sqlite"
    database.write_text("A shopping list. " * 100)
    result = kastone("serve", "--port", 0, "--data", tmp_path)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "not a database" in result.stderr
    assert database.read_text() == "A shopping list. " * 100


def test_only_the_first_start_prints_the_owners_link_and_the_log_holds_no_key(tmp_path):
    with Server(tmp_path, "serve") as server:
        link = server.announced.pop("owner")
        assert link.startswith(f"{server.url}/#owner=")
        assert "owner" not in server.restart().announced
        assert run("owner", "--data", tmp_path)["owner"] == link
        assert server.call("games", link) == (200, {"games": []})

        renewed = run("owner", "--replace", "--data", tmp_path)
        assert server.call("games", link)[0] == 401
        assert server.call("games", renewed["owner"])[0] == 200

        code = renewed["code"]
        for path in (f"games?key={code}", code, f"games/{code}"):
            assert server.call(path, method="DELETE")[0] in (401, 404, 405)
        assert "GET /api/games 401" in server.log
        assert code not in server.log
        assert link.partition("=")[2] not in server.log


def test_a_running_server_backs_itself_up_and_logs_what_it_stores(tmp_path):
    with Server(tmp_path) as server:
        game = server.command(server.players["Ed"], "need_gm")["view"]["game"]["id"]
        wait_until(lambda: "Backed up" in server.log, "the first backup")
        assert f"game {game}, stored 1" in server.log
    (backup,) = (tmp_path / "backups").iterdir()
    assert run("restore", backup, "--data", tmp_path / "new")["games"] == 1


def test_a_server_whose_output_nobody_reads_still_backs_itself_up(tmp_path):
    command = [KASTONE, "demo", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            server.stdout.close()
            wait_until(lambda: list(tmp_path.glob("backups/*.gz")), "the first backup")
        finally:
            server.terminate()


def test_a_letter_that_the_output_lacks_is_no_failure(tmp_path):
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    run("restore", FIRST_BACKUP, "--data", data := tmp_path / "🦊")
    result = kastone("backup", "--data", data, env=windows)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--public-url http://games.example", "HTTPS address"),
        ("--public-url https://games.example/#top", "HTTPS address"),
        ("--lan --public-url https://games.example", "its own name"),
        ("--lan --name under_score", "letters, digits and hyphens"),
        ("--name games", "go with --lan"),
        (f"--cert {__file__}", "together"),
        (f"--cert {__file__} --key {__file__}", "no certificate in PEM form"),
        ("--host everywhere", "this machine's addresses"),
        ("--database postgresql://kastone:open@sesame@127.0.0.1/games", "%40"),
        ("--database mysql://127.0.0.1/games", "postgresql://"),
    ],
)
def test_flags_that_cannot_work_are_refused_and_nothing_is_made(tmp_path, flags, cause):
    local = ("--port", 0, "--host", "127.0.0.1", "--data", tmp_path / "data")
    assert cause in refusal("serve", *local, *flags.split())
    assert list(tmp_path.iterdir()) == []
