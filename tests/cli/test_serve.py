import socket
import stat

from tests.support.server import Server, is_listening, kastone, wait_until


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


def test_killing_only_the_command_leaves_no_worker_on_the_port(tmp_path):
    with Server(tmp_path, "serve") as server:
        assert server.call("health")[0] == 200
        server.process.kill()
        wait_until(lambda: not is_listening(server.port), "the worker to end")


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = kastone("serve", "--port", port, "--data", tmp_path)
    assert result.returncode == 2
    assert f"port {port}: address already in use" in result.stderr


def test_a_database_that_is_not_one_is_named_and_left_alone(tmp_path):
    database = tmp_path / "kastone.sqlite"
    database.write_text("A shopping list. " * 100)
    result = kastone("serve", "--port", 0, "--data", tmp_path)
    assert result.returncode == 2
    assert "not a database" in result.stderr
    assert database.read_text() == "A shopping list. " * 100
