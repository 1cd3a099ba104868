from tests.support.home import bearer, failure, ok
from tests.support.homes import sqlite_only
from tests.support.table import FRIDAY_AT_ONE, Table


def change(home, game, secret=None, **body):
    method = "PATCH" if body else "DELETE"
    headers = bearer(secret or home.owner)
    return home.client.open(f"/api/games/{game.id}", method=method, json=body, headers=headers)


def test_only_the_owners_devices_add_games(home, table):
    other = Table(seed=5).gm
    offer = {"events": other.lines}
    for key in (None, "ab" * 16, table.gm.secret):
        assert failure(home.post("exchange", other.secret, offer, key))[:2] == (403, "owner_only")
    assert len(ok(home.get("games", home.owner))["games"]) == 1

    ok(home.post("exchange", other.secret, offer, home.owner))

    assert home.lines(other.secret) == other.lines


@sqlite_only
def test_the_demo_asks_for_no_owner(start_home):
    demo, gm = start_home(anyone_adds_games=True), Table().gm
    demo.exchange(gm.secret, events=gm.lines)
    assert demo.lines(gm.secret) == gm.lines


def test_a_gm_is_not_the_owner_and_the_owner_has_no_seat(home, table):
    gm = table.gm
    for response in (
        home.get("games", gm.secret),
        change(home, gm.game, gm.secret, archived=True),
        change(home, gm.game, gm.secret),
        home.get("view", home.owner),
    ):
        assert failure(response)[:2] == (401, "unknown_key")
    assert ok(home.get("games", home.owner))["games"] == [
        {
            "id": gm.game.id,
            "name": "A test",
            "ruleset": "lives",
            "made": FRIDAY_AT_ONE,
            "events": 1,
            "archived": False,
        }
    ]


def test_an_archived_game_is_read_but_puts_off_new_events_until_reopened(home, start_home, park):
    ed, other_server = park.ed, start_home()
    (late,) = ed.play("need_gm")
    other_server.view(ed.secret)
    assert ok(change(home, ed.game, archived=True))["games"][0]["archived"]

    (answer,) = other_server.exchange(ed.secret, events=[late.line])["answers"]
    assert (answer["status"], "archived" in answer["reason"]) == ("later", True)
    assert failure(home.post("commands", ed.secret, {"type": "pause"}))[:2] == (409, "archived")
    assert home.lines(park.gm.secret) == park.gm.lines

    ok(change(home, ed.game, archived=False))
    other_server.sync(ed)
    assert late.line in home.lines(park.gm.secret)


def test_a_deleted_game_is_not_put_back_by_syncing(home, start_home, park):
    gm, kept, other_server = park.gm, Table(seed=5).gm, start_home()
    home.sync(kept)
    other_server.view(gm.secret)
    (invited,) = gm.play("invite", name="Noor", role="gm")

    assert [game["id"] for game in ok(change(home, gm.game))["games"]] == [kept.game.id]

    for secret in (gm.secret, invited.fact.secret):
        offered = other_server.post("exchange", secret, {"events": gm.lines}, home.owner)
        assert failure(offered)[:2] == (410, "deleted")
    assert failure(other_server.get("view", park.ed.secret))[:2] == (410, "deleted")
    assert failure(change(home, gm.game, archived=False))[:2] == (404, "not_found")
    assert home.lines(kept.secret) == kept.lines
