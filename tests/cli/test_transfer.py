import pytest

from tests.support.command import invoke, place, refusal, run
from tests.support.homes import sqlite_only
from tests.support.table import Table
from webapp.api.host import AesGcm
from webapp.engine.log.keys import invitation_code
from webapp.engine.sync.game_file import Cover, PrivateNote, SeatCopy, write_file
from webapp.engine.sync.parcels import seal


@pytest.fixture
def exported(home, park, tmp_path):
    home.command(park.ed.secret, "need_gm", why="Zoë\u2028saw a 🦊\x85 and a \0")
    run("export", "-o", path := tmp_path / "game.txt", *place(home.location))
    return path


def file_of(device, lines, path, seat_copy=None):
    path.write_text("".join(write_file(Cover(device.game.title, 0, seat_copy), lines)), "utf-8")
    return path


def test_a_game_moves_to_another_server_with_its_invitations(home, start_home, park, exported):
    new = start_home("new")
    imported = run("import", exported, *place(new.location))

    assert imported["added"] == len(park.gm.lines) + 1
    assert imported["gms"] == [{"name": "The GM", "invitation": invitation_code(park.gm.secret)}]
    for seat in (park.gm, park.ed):
        assert new.view(seat.secret) == home.view(seat.secret)
    assert run("import", exported, *place(new.location))["added"] == 0


def test_an_import_keeps_what_the_server_has_and_brings_back_a_deleted_game(home, park, exported):
    home.command(park.una.secret, "need_gm")
    run("import", exported, *place(home.location))
    assert len(home.lines(park.gm.secret)) == len(park.gm.lines) + 2

    assert "--yes" in refusal("games", "delete", "the museum door", *place(home.location))
    run("games", "delete", "the museum door", "--yes", *place(home.location))
    assert run("games", "list", *place(home.location)) == {"games": []}
    run("import", exported, *place(home.location))
    assert len(home.lines(park.gm.secret)) == len(park.gm.lines) + 1


def test_a_players_file_adds_their_events_and_parcels_but_not_their_notes(home, park, tmp_path):
    (harm,) = park.gm.play("inflict_harm", character=park.ed.view().characters[0].id)
    (call,) = park.ed.play("need_gm")
    notes, parcels = (PrivateNote("1", 0, "Una lies"),), (seal(park.gm.game, harm, AesGcm()),)
    seat_copy = SeatCopy(park.ed.seat, park.ed.secret, call.order, None, notes, parcels)
    file = file_of(park.ed, [call.line], tmp_path / "ed.txt", seat_copy)

    assert "a player's file" in refusal("import", file, "--data", tmp_path / "new")
    run("games", "archive", park.gm.game.id, *place(home.location))
    assert "archived" in refusal("import", file, *place(home.location))
    run("games", "reopen", park.gm.game.id, *place(home.location))

    assert run("import", file, *place(home.location))["added"] == 2
    assert set(home.lines(park.gm.secret)) == {*park.gm.lines, call.line}


@sqlite_only
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: ("\n" + text.replace("\n", " \t\n\n") + "  \n").encode(),
        lambda text: text.rstrip().encode(),
    ],
    ids=["Notepad", "UTF-16", "stray space", "no last line feed"],
)
def test_a_file_as_editors_save_it_gives_the_same_game(home, start_home, park, exported, saved):
    exported.write_bytes(saved(exported.read_text("utf-8")))
    new = start_home("new")
    run("import", exported, *place(new.location))
    assert new.lines(park.gm.secret) == home.lines(park.gm.secret)


@sqlite_only
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(exported, tmp_path):
    good = exported.read_bytes()
    lines = good.splitlines(keepends=True)
    for content, cause in [
        (b"", "not a Kastone game file"),
        (b"\x89PNG" + bytes(range(256)) * 4_000, "not a Kastone game file"),
        (good[: len(good) // 2], "cut short"),
        (good[:-20], "damaged"),
        (good.replace(b"Lantern", b"Lanterm"), "damaged"),
        (good.replace("ë".encode(), "ë".encode("cp1252")), "damaged"),
        (b"".join(lines[:5] + lines[6:]), "damaged"),
        (good + good, "after its end"),
        (good.replace(b"version 1", b"version 2", 1), "newer release"),
    ]:
        exported.write_bytes(content)
        assert cause in refusal("import", exported, "--data", tmp_path / "new")
    assert not (tmp_path / "new").exists()


def test_a_bad_event_is_left_out_and_named_and_the_rest_are_added(home, park, tmp_path):
    good, forged = (park.ed.play("need_gm", why=why)[0].line for why in ("First", "Second"))
    forged = forged.replace("Second", "Forged")
    file = file_of(park.ed, [forged], tmp_path / "ed.txt")
    assert "not signed" in refusal("import", file, *place(home.location))

    file = file_of(park.ed, [forged, good], tmp_path / "ed.txt")
    imported = run("import", file, *place(home.location))
    (left_out,) = imported["left_out"]
    assert (imported["added"], left_out["events"]) == (1, 1)
    assert "not signed" in left_out["reason"]
    assert set(home.lines(park.gm.secret)) == {*park.gm.lines, good}
    assert "Left out: 1." in invoke("import", file, *place(home.location))[1]


@sqlite_only
def test_a_players_file_is_held_to_the_limits_and_a_gms_is_not(home, park, tmp_path, monkeypatch):
    calls = [park.ed.play("need_gm")[0].line for _ in range(3)]
    monkeypatch.setattr("webapp.engine.records.limits.GAME_EVENTS", len(park.gm.lines) + 2)

    players = file_of(park.ed, calls, tmp_path / "ed.txt")
    imported = run("import", players, *place(home.location))
    assert imported["added"] == 2
    assert "game is full" in imported["left_out"][0]["reason"]
    gms = file_of(park.gm, [*park.gm.lines, *calls], tmp_path / "gm.txt")
    assert run("import", gms, *place(home.location))["added"] == 1


@sqlite_only
def test_a_file_whose_cover_names_another_game_is_refused(home, park, tmp_path):
    file = file_of(Table(seed=5).gm, park.gm.lines, tmp_path / "mixed.txt")
    assert "holds another" in refusal("import", file, *place(home.location))


@sqlite_only
def test_export_asks_which_game_and_names_the_file_after_it(home, park, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    home.sync(Table(seed=5).gm)
    flags = place(home.location)
    assert "any of 2 games" in refusal("export", *flags)
    assert "no such game" in refusal("export", "Chess", *flags)
    assert run("export", "The Museum Door", *flags)["file"] == "the-museum-door.kastone.txt"
    assert "--force" in refusal("export", "The Museum Door", *flags)
    assert "The Museum Door" in invoke("games", "list", *flags)[1]


@sqlite_only
def test_a_postgresql_in_another_encoding_keeps_every_letter_or_is_refused(
    postgres, exported, tmp_path
):
    plain, latin = (
        ("--data", tmp_path, "--database", postgres.database_in(encoding))
        for encoding in ("SQL_ASCII", "LATIN1")
    )
    run("import", exported, *plain)
    run("export", "-o", again := tmp_path / "again.txt", *plain)
    assert set(again.read_bytes().splitlines()[2:-1]) == set(
        exported.read_bytes().splitlines()[2:-1]
    )
    assert "UTF-8" in refusal("import", exported, *latin)
