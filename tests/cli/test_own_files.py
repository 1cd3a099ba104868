"""No command writes over a server's own files, and none makes a server's folder unsaid."""

from pathlib import Path

import pytest

from tests.support.command import invoke, place, refusal, run
from tests.support.homes import sqlite_only

WRITERS = [("backup",), ("export", "--output")]


@sqlite_only
@pytest.mark.parametrize("command", WRITERS)
def test_force_does_not_reach_a_servers_own_files(home, table, tmp_path, monkeypatch, command):
    folder = home.location.folder
    (tmp_path / "alias").symlink_to(folder)
    (tmp_path / "link").symlink_to(home.location.sqlite)
    home.location.certificates.mkdir()
    (authority := home.location.certificates / "authority.pem").write_text("The root")
    monkeypatch.chdir(folder)
    for target in (
        *(f"{home.location.sqlite}{end}" for end in ("", "-wal", "-shm", "-journal", "-lock")),
        *("kastone.sqlite", "certificates/../kastone.sqlite", "KASTONE.SQLITE-WAL", authority),
        *(tmp_path / "alias/kastone.sqlite", tmp_path / "link"),
    ):
        assert "a server's own" in refusal(*command, target, "--force", *place(home.location))
    assert home.lines(table.gm.secret) == table.gm.lines
    assert len(run("games", "list", *place(home.location))["games"]) == 1
    assert authority.read_text() == "The root"


@sqlite_only
@pytest.mark.usefixtures("table")
@pytest.mark.parametrize("command", WRITERS)
def test_nor_does_it_reach_another_servers_database(home, tmp_path, command):
    other = tmp_path / "other"
    run("restore", run("backup", *place(home.location))["file"], "--data", other)
    line = refusal(*command, other / "kastone.sqlite", "--force", *place(home.location))
    assert "a server's own" in line
    assert len(run("games", "list", "--data", other)["games"]) == 1
    for _ in range(2):  # An earlier copy of that name is no database.
        run(*command, tmp_path / "kastone.sqlite", "--force", *place(home.location))


@sqlite_only
@pytest.mark.usefixtures("table")
def test_a_mistyped_folder_is_named_as_new(home, tmp_path):
    backup = run("backup", *place(home.location))["file"]
    game = run("export", "-o", tmp_path / "game.txt", *place(home.location))["file"]
    (roster := tmp_path / "cast.csv").write_text("Name,Ka,Element\nEd,12,Earth\n")
    for command, file in (("restore", backup), ("import", game), ("import", roster)):
        typo = tmp_path / f"typo-{Path(file).suffix}"
        said = [invoke(command, file, "--data", typo)[1] for _ in range(2)]
        assert [f"new folder for games: {typo}" in one for one in said] == [True, False]
    made = [run("restore", backup, "--data", tmp_path / "typo")["new_folder"] for _ in range(2)]
    assert made == [str(tmp_path / "typo"), None]
