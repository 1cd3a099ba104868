"""Rosters to and from xlsx, and a clue that the server itself seals."""

from base64 import b64encode

from tests.support.home import failure, ok

ROSTER = '"Name","Ka","Element"\r\n"Zoë","14","Fire"\r\n'


def test_a_gm_has_a_roster_turned_into_a_workbook_and_back(home, table):
    home.sync(table.gm)
    workbook = ok(home.post("roster/xlsx", table.gm.secret, {"text": ROSTER}))
    assert ok(home.post("roster/csv", table.gm.secret, workbook)) == {"text": ROSTER}


def test_a_player_and_a_file_that_is_no_workbook_are_refused(home, table):
    player = table.invite("Ed")
    home.sync(table.gm)
    assert failure(home.post("roster/xlsx", player.secret, {"text": ROSTER}))[:2] == (
        403,
        "gm_only",
    )
    for size, told in ((10, "not an xlsx workbook"), (10 * 1024**2 + 1, "at most 10 MiB")):
        file = b64encode(bytes(size)).decode()
        status, _, message = failure(home.post("roster/csv", table.gm.secret, {"file": file}))
        assert (status, told in message) == (422, True)


def test_a_script_writes_a_clue_and_opens_it(home, table):
    home.sync(table.gm)
    gm, clue = table.gm.secret, {"name": "Plaque", "opens": "words", "words": "Tempus fugit"}
    invited = home.command(gm, "import", text=ROSTER)["events"][1]["data"]
    home.command(gm, "write_clue", changes=clue)
    (opened,) = home.command(invited["secret"], "open_clue", words="TEMPUS FUGIT")["events"]
    assert opened["data"]["name"] == "Plaque"


def test_a_script_imports_a_file_that_is_not_unicode(home, table):
    home.sync(table.gm)
    file = b64encode("Name;Ka;Element\r\nИван Царевич;14;Fire\r\n".encode("cp1251")).decode()
    invited = home.command(table.gm.secret, "import", file=file)["events"][1]["data"]
    assert invited["name"] == "Иван Царевич"
