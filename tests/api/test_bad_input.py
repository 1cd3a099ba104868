import pytest

from tests.support.home import bearer, failure
from tests.support.homes import sqlite_only
from webapp.engine.log.keys import invitation_code

pytestmark = sqlite_only


@pytest.mark.parametrize("ka", [0, -3, "abc", "12", 1_000_000, 1.5, True, None])
def test_an_impossible_ka_is_named_and_nothing_is_stored(home, park, ka):
    command = {"type": "challenge", "opponent": {"ka": ka}}
    status, _, message = failure(home.post("commands", park.ed.secret, command))
    assert status == 422
    assert "Ka must be a whole number" in message
    assert home.lines(park.ed.secret) == []


@pytest.mark.parametrize("path", ["exchange", "commands", "previews"])
def test_a_body_that_cannot_be_read(home, table, path):
    bodies = {
        b"": 400,
        b"{": 400,
        b"\xff\xfe\xfd": 400,
        b"[" * 100_000: 400,
        b"9" * 10_000: 400,
        b"[]": 422,
        b"null": 422,
        b'{"type": 1, "events": 1}': 422,
        b'{"type": "\\ud800", "events": [null]}': 422,
        b" " * (6 * 1024 * 1024 + 1): 413,
    }
    for body, status in bodies.items():
        response = home.client.post(f"/api/{path}", data=body, headers=bearer(table.gm.secret))
        assert failure(response)[0] == status, body[:40]


def test_an_invitation_that_is_missing_mistyped_or_unknown(home, table):
    code = invitation_code(table.gm.secret)
    slip = ("1" if code[0] == "0" else "0") + code[1:]
    causes = {
        "": "Authorization: Bearer",
        f"Basic {code}": "Authorization: Bearer",
        f"Bearer {code[:-1]}": "this has 27",
        f"Bearer {slip}": "has a mistake",
        f"Bearer {invitation_code('ab' * 16)}": "does not know",
    }
    for header, cause in causes.items():
        response = home.client.get("/api/view", headers={"Authorization": header})
        assert failure(response)[:2] == (401, "unknown_key")
        assert cause in failure(response)[2]
        assert response.headers["WWW-Authenticate"] == "Bearer"


def test_an_invitation_works_as_a_link_or_as_people_type_it(home, table):
    code = invitation_code(table.gm.secret)
    for typed in (f"https://games.example/#join={code}", code.lower().replace("-", " ")):
        response = home.client.get("/api/view", headers={"Authorization": f"bearer {typed}"})
        assert response.status_code == 200


def test_a_page_past_its_limits_is_refused_whole(home, table):
    pages = {"at most 1,000": ["x"] * 1_001, "at most 2 MiB": ["x" * 250_000] * 9}
    for cause, events in pages.items():
        status, _, message = failure(home.post("exchange", table.gm.secret, {"events": events}))
        assert (status, cause in message) == (422, True)


@pytest.mark.parametrize("entries", ["-1", "many", "٣", "9" * 5_000, ""], ids=lambda e: e[:4])
def test_a_timeline_length_that_is_no_count(home, table, entries):
    assert failure(home.get(f"view?entries={entries}", table.gm.secret))[0] == 422


def test_unknown_paths_and_methods_have_the_one_error_shape(home):
    assert failure(home.client.get("/api/nothing"))[:2] == (404, "not_found")
    assert failure(home.client.get("/../pyproject.toml"))[0] == 404
    for response in (home.client.get("/api/exchange"), home.client.post("/api/view")):
        assert failure(response)[:2] == (405, "method_not_allowed")
        assert response.headers["Allow"]
