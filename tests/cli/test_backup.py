import gzip
import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.support.command import place, refusal, run
from tests.support.homes import sqlite_only
from tests.support.table import Device, Table, meet
from webapp.store import backups, settings
from webapp.store.location import Location


def backed_up(home):
    return Path(run("backup", *place(home.location))["file"])


def test_an_old_backup_restored_under_a_live_server_is_refilled_by_the_devices(home, park):
    old, at_first = backed_up(home), park.gm.lines
    (invited,) = park.gm.play("invite", name="Kit")
    later_game, kit = Table(seed=5).gm, Device(park.gm.table, invited.fact.secret, park.gm.lines)
    park.ed.play("need_gm")
    for device in (later_game, park.gm, park.ed, kit, park.gm):
        home.sync(device)

    restored = run("restore", old, *place(home.location))

    assert restored["games"] == 1
    assert home.lines(park.gm.secret) == at_first
    assert home.get("view", kit.secret).status_code == 401
    park.una.play("need_gm")
    for device in (park.una, park.ed, park.gm, kit, later_game):
        home.sync(device)
    meet(park.gm, park.ed, park.una)
    assert home.lines(park.gm.secret) == park.gm.lines
    assert home.lines(later_game.secret) == later_game.lines
    assert run("restore", restored["before"], *place(home.location))["games"] == 2


def test_a_restore_of_the_same_length_is_noticed_too(home, table):
    empty = backed_up(home)
    (first,) = home.command(table.gm.secret, "invite", name="Kit")["events"]
    with_kit = backed_up(home)
    run("restore", empty, *place(home.location))
    home.command(table.gm.secret, "invite", name="Noor")

    run("restore", with_kit, *place(home.location))

    assert first["data"]["secret"] in home.lines(table.gm.secret)[1]


def test_a_backup_moves_games_and_the_owner_to_another_kind_of_database(
    home, park, postgres, tmp_path
):
    other = Location(tmp_path / "new", None if home.location.postgres else postgres.new_database())
    run("restore", backed_up(home), *place(other))
    assert run("games", "list", *place(other)) == run("games", "list", *place(home.location))
    assert run("owner", *place(other)) == run("owner", *place(home.location))


def test_a_restore_does_not_revive_a_replaced_owners_link(home, table):
    old = backed_up(home)
    renewed = settings.replace_owner_key(home.database)
    run("restore", old, *place(home.location))
    assert [home.get("games", key).status_code for key in (home.owner, renewed)] == [401, 200]


@sqlite_only
def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(home, park, tmp_path):
    good = backed_up(home)
    packed, plain = good.read_bytes(), gzip.decompress(good.read_bytes())

    def altered(statement):
        (scratch := tmp_path / "altered").write_bytes(plain)
        with closing(sqlite3.connect(scratch)) as connection, connection:
            connection.execute(statement)
        return scratch.read_bytes()

    home.command(park.ed.secret, "need_gm")
    before = home.lines(park.gm.secret)
    for content, cause in [
        (b"", "not a Kastone backup"),
        (b"Kastone game file, version 1\n", "kastone import"),
        (packed[:-9], "cut short"),
        (packed[:900] + bytes([packed[900] ^ 1]) + packed[901:], "damaged"),
        (plain[: len(plain) // 2], "damaged"),
        (plain.replace(b"Lantern", b"Lanterm"), "an event has changed"),
        (altered("DELETE FROM events WHERE position = 3"), "events are missing"),
        (altered("UPDATE alembic_version SET version_num = '99'"), "newer release"),
        (altered("DROP TABLE alembic_version"), "not one of Kastone's"),
    ]:
        (bad := tmp_path / "bad").write_bytes(content)
        assert cause in refusal("restore", bad, *place(home.location))
    assert home.lines(park.gm.secret) == before
    assert backups.listed(home.location) == [good]


@sqlite_only
def test_a_ruined_database_is_set_aside_by_a_restore(home, start_home, park):
    good = backed_up(home)
    home.close()
    home.location.sqlite.write_bytes(b"Ruined" * 1_000)

    restored = run("restore", good, *place(home.location))

    assert Path(restored["before"]).read_bytes() == b"Ruined" * 1_000
    assert start_home().lines(park.gm.secret) == park.gm.lines


@sqlite_only
def test_a_backup_replaces_no_file_and_a_mistyped_folder_is_not_made(home, tmp_path):
    (taken := tmp_path / "taken").write_text("Mine")
    assert "--force" in refusal("backup", taken, *place(home.location))
    assert taken.read_text() == "Mine"
    assert "no folder" in refusal("backup", tmp_path / "nowhere/file", *place(home.location))
    assert "No server has kept games" in refusal("backup", "--data", tmp_path / "typo")
    assert not (tmp_path / "typo").exists()
    assert "too long" in refusal("backup", "--data", tmp_path / ("x" * 300))
    os.mkfifo(pipe := tmp_path / "pipe")
    assert "not an ordinary file" in refusal("backup", pipe, "--force", *place(home.location))


@sqlite_only
@pytest.mark.usefixtures("table")
def test_a_running_servers_own_file_is_not_taken_for_a_backup(home, tmp_path):
    assert "kastone backup" in refusal("restore", home.location.sqlite, "--data", tmp_path / "new")
    home.close()
    assert run("restore", home.location.sqlite, "--data", tmp_path / "new")["games"] == 1


@sqlite_only
@pytest.mark.usefixtures("table")
def test_what_a_killed_backup_left_is_swept_up_but_not_one_under_way(home):
    (scratch := home.location.backups / ".kastone-scratch-1").mkdir(parents=True)
    old, under_way = (scratch.with_name(name) for name in (".old.part", ".new.part"))
    for file in (scratch / "backup.sqlite", old, under_way):
        file.touch()
    for leftover in (scratch, old):
        os.utime(leftover, (0, 0))

    written = backups.write_if_due(home.database, datetime.now(UTC))

    assert set(home.location.backups.iterdir()) == {written, under_way}


def test_automatic_backups_are_hourly_and_only_after_a_change(home, table):
    noon = datetime(2026, 6, 5, 12, tzinfo=UTC)
    assert backups.write_if_due(home.database, noon)
    assert not backups.write_if_due(home.database, noon + timedelta(hours=3))
    home.command(table.gm.secret, "invite", name="Kit")
    assert not backups.write_if_due(home.database, noon + timedelta(minutes=59))
    assert backups.write_if_due(home.database, noon + timedelta(minutes=60))


@sqlite_only
@pytest.mark.usefixtures("table")
def test_rotation_keeps_the_latest_24_a_month_of_days_and_every_other_backup(home):
    end = datetime(2026, 6, 5, 23, tzinfo=UTC)
    for hours in range(1, 40 * 24):
        backups.name_for(home.location, "auto-old", end - timedelta(hours=hours)).touch()
    (manual := backups.name_for(home.location, "manual", end - timedelta(days=400))).touch()

    backups.write_if_due(home.database, end)

    hourly = [end - timedelta(hours=hours) for hours in range(24)]
    daily = [end - timedelta(days=days) for days in range(1, 30)]
    assert [backups.time_of(b) for b in backups.listed(home.location, "auto")] == hourly + daily
    assert manual.exists()
