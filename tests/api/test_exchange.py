import hmac
import json
from dataclasses import replace

import pytest

from tests.support.home import failure
from tests.support.table import Table, meet
from webapp.engine.log.event import id_of, open_envelope, sign
from webapp.engine.log.facts import SeatInvited
from webapp.engine.log.holdings import holdings_of


def statuses(reply):
    return [answer["status"] for answer in reply["answers"]]


def signed(body, secret):
    return f"{hmac.new(bytes.fromhex(secret), body.encode(), 'sha256').hexdigest()[:32]}.{body}"


def resigned(line, secret, **changes):
    return sign(replace(open_envelope(line), **changes), secret)


def test_a_game_made_offline_is_introduced_by_its_gm(home):
    table = Table()
    kit = table.invite("Kit")
    assert failure(home.post("exchange", kit.secret, {}))[:2] == (401, "unknown_key")

    home.sync(table.gm)

    assert home.lines(table.gm.secret) == table.gm.lines
    assert home.view(kit.secret)["seat"]["name"] == "Kit"


def test_a_second_gm_invited_offline_brings_their_own_invitation(home, table):
    noor = table.invite("Noor", "gm")
    home.sync(noor)
    assert home.view(noor.secret)["seat"]["role"] == "gm"


def test_a_copy_of_the_log_lets_in_no_key_that_it_does_not_grant(home):
    table = Table()
    offered = home.post("exchange", "ab" * 16, {"events": table.gm.lines}, home.owner)
    assert failure(offered)[:2] == (401, "unknown_key")
    assert home.get("view", table.gm.secret).status_code == 401


def test_an_event_is_kept_once_however_often_it_is_sent(home, park):
    (event,) = park.ed.play("need_gm", why="A locked door, Zoë")
    for _ in range(2):
        reply = home.exchange(park.ed.secret, events=[event.line, event.line])
        assert statuses(reply) == ["stored", "stored"]
    assert home.lines(park.gm.secret).count(event.line) == 1


def test_a_seats_tag_changes_only_with_its_own_news(home, park):
    before = {seat: home.exchange(seat.secret)["tag"] for seat in (park.gm, park.ed, park.una)}
    home.command(park.ed.secret, "need_gm")
    changed = {seat for seat, tag in before.items() if home.exchange(seat.secret)["tag"] != tag}
    assert changed == {park.gm, park.ed}


def test_a_device_is_sent_only_what_it_lacks(home, park):
    (written,) = home.command(park.ed.secret, "need_gm")["events"]
    news = home.exchange(park.gm.secret, holdings=holdings_of(park.gm.game.log.events))["news"]
    assert [id_of(line) for line in news["events"]] == [written["id"]]


def test_a_long_log_travels_in_pages(home, table):
    for number in range(1_005):
        table.gm.play("edit_settings", changes={"stop_word": f"Word {number}"})
    home.sync(table.gm)
    assert len(home.exchange(table.gm.secret, holdings=[])["news"]["events"]) == 1_000
    assert home.lines(table.gm.secret) == table.gm.lines


def test_each_event_gets_its_own_answer(home, park):
    (good,) = park.ed.play("need_gm", why="Good")
    stranger = Table(seed=9).gm
    offered = {
        "not an event": "refused",
        good.line.replace("Good", "Evil"): "refused",
        signed(good.line[33:] + " ", park.ed.secret): "refused",  # A file would lose the space.
        resigned(good.line, park.ed.secret, seat=park.una.seat.id): "refused",
        resigned(good.line, park.ed.secret, seat=park.gm.seat.id): "refused",
        park.ed.sign(SeatInvited("0" * 16, "Me", "gm", "cd" * 16)): "refused",
        stranger.lines[0]: "refused",
        resigned(good.line, park.ed.secret, key="0" * 16): "later",
        resigned(good.line, park.ed.secret, type="from.the.future", count=2): "held",
        signed(good.line[33:], park.ed.secret): "stored",
    }

    reply = home.exchange(park.ed.secret, events=list(offered))

    assert statuses(reply) == list(offered.values())
    assert all(answer["reason"] for answer in reply["answers"][:-1])
    assert set(home.lines(park.gm.secret)) == {*park.gm.lines, *list(offered)[-2:]}


def test_a_withdrawn_key_reads_nothing_and_its_late_events_wait_for_a_gm(home, park):
    (late,) = park.ed.play("need_gm")
    home.command(park.gm.secret, "reinvite", seat=park.ed.seat.id)

    reply = home.exchange(park.ed.secret, events=[late.line], holdings=[])

    assert (statuses(reply), reply["tag"], reply["news"]) == (["stored"], None, None)
    assert failure(home.get("view", park.ed.secret))[:2] == (403, "revoked")
    desk = home.view(park.gm.secret)["desk"]
    assert [line["id"] for line in desk["waiting"]] == [late.id]
    (renewed,) = (seat["invitation"] for seat in desk["seats"] if seat["name"] == "Ed")
    again = home.client.get("/api/view", headers={"Authorization": f"Bearer {renewed}"})
    assert again.json["seat"]["name"] == "Ed"


def test_a_phone_carries_a_gms_ruling_to_the_server_sealed(home, start_home, park):
    ed = park.ed.view().characters[0].id
    (harm,) = park.gm.play("inflict_harm", character=ed, cause="A falling branch")
    elsewhere = start_home("elsewhere")
    elsewhere.sync(park.gm)
    parcels = elsewhere.exchange(park.ed.secret, holdings=[])["news"]["parcels"]

    home.exchange(park.ed.secret, parcels=parcels)

    assert harm.line in home.lines(park.gm.secret)


def test_a_server_that_lost_events_is_refilled_by_the_devices(home, start_home, park):
    behind = start_home("behind")
    behind.sync(park.gm)
    players = (park.ed, park.danny)
    for device in players:
        device.play("need_gm")
        home.sync(device)
    park.gm.play("edit_settings", changes={"stop_word": "Otter"})
    home.sync(park.gm)

    for device in players:
        behind.sync(device)
    assert len(behind.lines(park.gm.secret)) == len(park.gm.lines) - 1
    behind.sync(park.gm)

    assert behind.view(park.gm.secret) == home.view(park.gm.secret)


@pytest.mark.parametrize("seed", range(3))
def test_devices_that_sync_with_any_of_two_servers_on_one_database_converge(
    home, start_home, park, seed
):
    servers = (home, start_home())
    devices = list(vars(park).values())
    home.random.seed(seed)
    for step in range(40):
        device = home.random.choice(devices)
        if device is park.gm:
            device.play("edit_settings", changes={"stop_word": f"Word {step}"})
        else:
            device.play("need_gm", why=f"Reason {step}")
        home.random.choice(servers).sync(home.random.choice(devices))
    for device in devices:
        home.random.choice(servers).sync(device)

    meet(*devices)
    for server in (*servers, start_home()):
        assert server.lines(park.gm.secret) == park.gm.lines
        assert server.view(park.gm.secret) == home.view(park.gm.secret)


def test_an_event_that_sorts_before_its_own_invitation_survives_a_restart(home, start_home, park):
    (event,) = park.ed.play("need_gm")
    early = resigned(event.line, park.ed.secret, order=1)
    assert statuses(home.exchange(park.ed.secret, events=[early])) == ["stored"]

    restarted = start_home()

    assert early in restarted.lines(park.gm.secret)
    assert statuses(restarted.exchange(park.ed.secret, events=[early])) == ["stored"]


def test_games_on_one_server_are_blind_to_each_other(home, park):
    other = Table(seed=7, gm="Ines")
    home.sync(other.gm)
    (event,) = park.gm.play("edit_settings", changes={"stop_word": "Otter"})

    reply = home.exchange(other.gm.secret, events=[event.line], holdings=[])

    assert statuses(reply) == ["refused"]
    assert reply["news"]["events"] == other.gm.lines
    assert "Ines" not in json.dumps(home.view(park.gm.secret))
    assert event.line not in home.lines(park.gm.secret)
