"""Two real servers on one database, written to at once, and killed in the middle of it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

from tests.support.command import place, run
from tests.support.homes import sqlite_only
from tests.support.server import Server, wait_until
from webapp.engine.log.keys import invitation_code


def test_no_acknowledged_event_is_lost(home, start_home, park, tmp_path):
    location, players = home.location, [seat for seat in vars(park).values() if seat is not park.gm]
    written = {seat: [seat.play("need_gm")[0].line for _ in range(100)] for seat in players}
    acknowledged = []

    def send(server, seat):
        with suppress(OSError, HTTPException):
            for line in written[seat]:
                code = invitation_code(seat.secret)
                status, reply = server.call("exchange", code, {"events": [line]})
                assert (status, reply["answers"][0]["status"]) == (200, "stored"), reply
                acknowledged.append(line)

    with (
        Server(location.folder, "serve", *place(location), "--workers", 2) as one,
        Server(location.folder, "serve", *place(location)) as other,
        ThreadPoolExecutor(2 * len(players)) as pool,
    ):
        # Every event goes to both servers, so that they also race to store the same one.
        sending = [pool.submit(send, server, seat) for server in (one, other) for seat in players]
        wait_until(lambda: len(acknowledged) >= 100, "the first events")
        before_backup, backup = set(acknowledged), run("backup", *place(location))["file"]
        wait_until(lambda: len(acknowledged) >= 200, "more events")
        one.kill()
        other.kill()
        for sender in sending:
            sender.result()

    stored = start_home().lines(park.gm.secret)
    assert set(acknowledged) <= set(stored)
    assert run("games", "list", *place(location))["games"][0]["events"] == len(set(stored))
    copy = start_home("copy")
    run("restore", backup, *place(copy.location))
    assert before_backup <= set(copy.lines(park.gm.secret))


@sqlite_only
def test_a_full_database_is_never_a_false_success(home, park):
    events = [park.ed.play("share_note", text="x" * 3_000)[0].line for _ in range(10)]
    with home.database.reading() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")  # No larger than it is now.

    full = home.post("exchange", park.ed.secret, {"events": events})

    assert (full.status_code, full.json["error"]["code"]) == (503, "storage_failed")
    assert home.lines(park.ed.secret) == []
    home.close()  # New connections have no such limit.
    home.sync(park.ed)
    assert home.lines(park.ed.secret) == events


def test_a_server_outlasts_a_restart_of_postgresql(postgres, tmp_path):
    with Server(tmp_path, "serve", "--database", postgres.new_database()) as server:
        postgres.stop()
        try:
            assert server.call("health")[0] == 503
        finally:
            postgres.start()
        assert server.call("health")[0] == 200
