"""The limits on events, pages, quotas and requests."""

import json
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.limits.capped import Limits
from tests.support.home import Home, bearer
from tests.support.hosting import answer
from tests.support.table import Table, signed
from webapp.api.host import AesGcm
from webapp.engine import records
from webapp.engine.hosts.registry import game_founded_in
from webapp.engine.log.facts import DeviceChecked
from webapp.engine.play.turn import Turn
from webapp.engine.records.errors import Refusal
from webapp.engine.sync.exchange import Offer
from webapp.engine.sync.game_file import Cover, read_file, write_file
from webapp.engine.sync.parcels import seal
from webapp.store.location import Location

KIB, MIB = 1024, 1024**2
CHECKED = DeviceChecked((), ())
limit = Limits()


def offer(gm, **fields):
    """Offer a page to a GM's device. Anything but "stored" is raised as a refusal."""
    reply = answer(gm.game, gm.secret, records.load(Offer, records.dump(fields)), 0)
    for one in reply.answers:
        if one.status != "stored":
            raise Refusal(one.reason)


def offer_in_pages(gm, lines):
    for start in range(0, len(lines), 1_000):
        offer(gm, events=lines[start : start + 1_000])


def line_of(device, size=0, **changes):
    body = json.dumps(json.loads(device.sign(CHECKED)[33:]) | changes)
    return signed(device, "{" + " " * (size - 33 - len(body)) + body[1:])


def turn_of(device):
    game, moment = device.game, device.table.moment()
    return Turn(game.id, device.seat, device.secret, "0" * 16, moment, 0, game.log.order)


def lines_of(device, count):
    turn = turn_of(device)
    for _ in range(count):
        turn.write(CHECKED)
    return turn.lines


@limit(16 * KIB, "at most 16 KiB")
def a_players_event(size):
    table = Table()
    offer(table.gm, events=[line_of(table.invite("Kit"), size)])


@limit(256 * KIB, "at most 256 KiB")
def a_gms_event(size):
    gm = Table().gm
    offer(gm, events=[line_of(gm, size)])


@limit(16, "at most 16 deep")
def nesting(depth):
    gm = Table().gm
    offer(gm, events=[line_of(gm, extra=json.loads("[" * (depth - 1) + "]" * (depth - 1)))])


@limit(16, "at most 16 causes")
def causes(count):
    gm = Table().gm
    offer(gm, events=[line_of(gm, because=[f"{n:032x}" for n in range(count)])])


@limit(1_000_000, "far ahead")
def a_leap_in_order(leap):
    gm = Table().gm
    offer(gm, events=[line_of(gm, order=1 + leap)])


@limit(1_000, "at most 1,000 events")
def events_in_a_page(count):
    gm = Table().gm
    offer(gm, events=lines_of(gm, count))


@limit(1_000, "at most 1,000 parcels")
def parcels_in_a_page(count):
    gm = Table().gm
    offer(gm, parcels=[seal(gm.game, gm.game.log.events[0], AesGcm())] * count)


@limit(2 * MIB, "at most 2 MiB")
def bytes_in_a_page(size):
    gm = Table().gm
    offer(gm, events=[line_of(gm, MIB // 8)] * 15 + [line_of(gm, size - 15 * MIB // 8)])


@limit(2_000, "at most 2,000 seats")
def seats(count):
    gm = Table().gm
    turn = turn_of(gm)
    for _ in range(count - 1):
        turn.invite("A player", "player")
    offer_in_pages(gm, turn.lines)


@limit(10_000, "its 10,000 events", slow=True)
def events_of_a_players_seat(count):
    table = Table()
    offer_in_pages(table.gm, lines_of(table.invite("Kit"), count))


@limit(200_000, "it holds 200,000 events", slow=True)
def events_in_a_game_and_its_file(count):
    gm = Table().gm
    written = write_file(Cover(gm.game.title, 0), [*gm.lines, *lines_of(gm, count - 1)])
    lines = read_file(written).events
    last = game_founded_in(lines).receive(lines)[-1]
    if last.status != "stored":
        raise Refusal(last.reason)


@limit(6 * MIB, "too_large")
def a_requests_body(size):
    gm = Table().gm
    with TemporaryDirectory() as folder, closing(Home(Location(Path(folder), None))) as home:
        home.sync(gm)
        body = b"{}".ljust(size)
        reply = home.client.post("/api/exchange", data=body, headers=bearer(gm.secret)).json
    if "error" in reply:
        raise Refusal(reply["error"]["code"])


@limit(45_000, slow=True)
def as_many_spans_as_a_request_can_hold(count):
    gm = Table().gm
    offer(gm, events=lines_of(gm, 1_000))
    author = {"seat": gm.seat.id, "device": "0" * 16, "digest": "0" * 32}
    offer(gm, holdings=[author | {"first": n, "last": 2**53 - 1} for n in range(1, count)])
