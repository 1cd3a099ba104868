"""A database that has gone bad is named as such, and is never passed on as good."""

from datetime import UTC, datetime

import pytest
from sqlalchemy import text

from tests.support.command import invoke, place, refusal, run
from tests.support.home import failure
from tests.support.homes import sqlite_only
from webapp.store import backups
from webapp.store.damage import Damaged


def test_a_changed_event_is_not_served_exported_or_backed_up(home, start_home, park, tmp_path):
    flags = place(home.location)
    run("backup", good := tmp_path / "good", *flags)
    with home.database.writing() as connection:
        connection.execute(text("UPDATE events SET line = replace(line, 'Lantern', 'Lanterm')"))
    restarted = start_home()

    assert failure(restarted.get("view", park.gm.secret))[:2] == (503, "storage_failed")
    for command in (("backup",), ("export", "-o")):
        assert "kastone restore" in refusal(*command, tmp_path / "bad", *flags)
    with pytest.raises(Damaged):
        backups.write_if_due(home.database, datetime.now(UTC))
    assert not (tmp_path / "bad").exists()
    assert backups.listed(home.location) == []

    run("restore", good, *flags)
    assert restarted.lines(park.gm.secret) == park.gm.lines


@sqlite_only
def test_a_database_that_is_cut_short_is_named_with_the_remedy(home, park):
    home.close()
    home.location.sqlite.write_bytes(home.location.sqlite.read_bytes()[:20_000])

    assert failure(home.get("view", park.gm.secret))[:2] == (503, "storage_failed")
    assert "kastone restore" in refusal("serve", "--port", 0, *place(home.location))


@sqlite_only
@pytest.mark.usefixtures("table")
def test_a_start_on_an_emptied_database_points_to_the_latest_backup(home, monkeypatch):
    latest = run("backup", *place(home.location))["file"]
    home.close()
    home.location.sqlite.write_bytes(b"")
    monkeypatch.setattr("webapp.cli.server.run", lambda *arguments: arguments[-1]())

    assert f"kastone restore {latest}" in invoke("serve", "--port", 0, *place(home.location))[1]
