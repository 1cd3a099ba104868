"""A phone's sync against PouchDB's, each from a real browser to its own server."""

import json
from functools import cache
from itertools import count
from statistics import median

from tests.benchmarks.afternoon import afternoon, campaign, in_another_game
from tests.benchmarks.figure import Figure
from tests.benchmarks.peer import Meter, pouchdb_server
from tests.benchmarks.rig import devices, link, scratch, upload
from tests.support.browser import PHONE
from tests.support.server import Server
from tests.support.table import from_scratch
from webapp.engine import records
from webapp.engine.keys import invitation_code
from webapp.engine.view import view_for

ACTIONS = 1_000
RUNS = 7
ADAPTERS = ("idb", "indexeddb")  # PouchDB has two. The quicker one counts.

# Holding a seat's lock keeps the app's next sync waiting, so that it starts when we say.
_HOLD = """holder => new Promise((held) => {
    navigator.locks.request(`kastone sync ${holder}`, () => new Promise((release) => {
        window.release = release;
        held();
    }));
})"""
# The app tells other tabs of each change to a seat, once it is committed and handed to the screen.
_SYNC = """async (holder) => {
    while (!(await navigator.locks.query()).pending.length) {
        await new Promise((resolve) => setTimeout(resolve, 50));
    }
    let [viewWritten, viewShown] = [false, 0];
    const { put } = IDBObjectStore.prototype;
    const { postMessage } = BroadcastChannel.prototype;
    IDBObjectStore.prototype.put = function (row) {
        viewWritten ||= Boolean(row.view && row.tag !== window.oldTag);
        return put.call(this, row);
    };
    BroadcastChannel.prototype.postMessage = function (message) {
        // A timer, so that the screen has been rendered first.
        if (viewWritten) setTimeout(() => (viewShown ||= performance.now()));
        postMessage.call(this, message);
    };
    const synced = navigator.locks.request(`kastone sync ${holder}`, () => {});
    const start = performance.now();
    release();
    await synced;
    await new Promise((resolve) => setTimeout(resolve));
    return [viewShown - start, performance.now() - start];
}"""
# As 1,000 moves would leave a phone: the events unsent, and all of them in its view.
_QUEUE = """queued => new Promise((resolve) => {
    const { holder, view, rows } = JSON.parse(queued);
    indexedDB.open("kastone").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction(["events", "seats"], "readwrite");
        const [events, seats] = ["events", "seats"].map((name) => transaction.objectStore(name));
        seats.get(holder).onsuccess = ({ target: { result: held } }) => {
            window.oldTag = held.tag;
            seats.put({ ...held, view });
        };
        events.clear();
        for (const row of rows) events.add(row);
        transaction.oncomplete = () => resolve(database.close());
    };
})"""
_POUCH_OPEN = """async ([name, adapter, documents]) => {
    await window.local?.destroy();
    await fetch(name, { method: "PUT" });
    window.local = new PouchDB(name, { adapter });
    window.remote = new PouchDB(`${location.origin}/${name}`, { skip_setup: true });
    await local.bulkDocs(JSON.parse(documents));
}"""
# One batch, and the checkpoint kept on the phone alone.
_POUCH_PUSH = """async () => {
    const start = performance.now();
    const pushed = await local.replicate.to(remote, { batch_size: 1001, checkpoint: "source" });
    return [pushed.docs_written, performance.now() - start];
}"""
_POUCH_SYNC = "options => local.sync(remote, { batch_size: 1001, ...options }).then(() => {})"
_ON_THE_PHONE = {"push": {"checkpoint": "source"}, "pull": {"checkpoint": "target"}}


def measure():
    numbers = count(1)
    with (
        scratch() as folder,
        Server(folder / "demo") as demo,
        pouchdb_server(folder / "pouchdb") as port,
        devices(folder, PHONE) as phone,
    ):
        app, peer = phone("app"), phone("peer")
        peer.open(f"http://localhost:{port}/page")
        runs = [
            (
                *push(app, demo, next(numbers)),
                *(push_with_pouchdb(peer, one, numbers) for one in ADAPTERS),
            )
            for _ in range(RUNS)
        ]
        shown, settled, *theirs = map(median, zip(*runs, strict=True))
        working = f"PouchDB {min(theirs):.0f} ms / Kastone {shown:.0f} ms; medians of {RUNS}"
        yield Figure("push_vs_pouchdb", min(theirs) / shown, working, least=4)
        working = f"over {settled:.0f} ms, until each event is also marked as sent"
        yield Figure("push_settled_vs_pouchdb", min(theirs) / settled, working)

        with Meter(demo.port) as meter:
            app.join(demo.players["Ed"].replace(demo.url, meter.url))
            (holder,) = (seat["holder"] for seat in app.stored()["seats"])
            ours = [idle_bytes(app, holder, meter) for _ in range(2)][-1]
        with Meter(port) as meter:
            peer.open(f"{meter.url}/page")
            best, usual = (pouchdb_bytes(peer, meter, one, numbers) for one in (_ON_THE_PHONE, {}))
    working = f"PouchDB {best:,} B with checkpoints on the phone alone / Kastone {ours:,} B"
    yield Figure("idle_bytes_vs_pouchdb", best / ours, working, least=6)
    working = f"PouchDB {usual:,} B with checkpoints at both ends, which a restored server needs"
    yield Figure("idle_bytes_vs_its_default", usual / ours, working)


@cache
def queued():
    """The first 1,000 things that the busiest player of a campaign did."""
    log = from_scratch(campaign(9)).log
    events = max(log.by_seat.values(), key=len)[:ACTIONS]
    assert len(events) == ACTIONS
    return events


def push(app, server, number):
    """Milliseconds until the server's view is stored and shown, and until the sync has ended."""
    staged = afternoon().lines[: afternoon().staged]
    game = from_scratch(in_another_game([*staged, *(event.line for event in queued())], number))
    events = max(game.log.by_seat.values(), key=len)
    holder, secret = f"{game.id}/{events[0].seat}", game.log.keyring[events[0].key].secret
    upload(server, game.founding.secret, [event.line for event in game.log.events[: len(staged)]])
    app.page.goto("about:blank")
    app.join(link(server, secret)).button("Challenge").wait_for()
    app.page.evaluate(_HOLD, holder)
    kept = ("id", "line", "seat", "device", "count", "order")
    unsent = {"holder": holder, "status": "unsent", "reason": ""}
    rows = [{name: getattr(event, name) for name in kept} | unsent for event in events]
    view = view_for(game, game.seat_of(secret))
    app.page.evaluate(_QUEUE, records.as_json({"holder": holder, "view": view, "rows": rows}))

    app.page.evaluate('dispatchEvent(new Event("online"))')
    times = app.page.evaluate(_SYNC, holder)

    app.sees("0 unsent")
    (held,) = (one for one in app.stored()["seats"] if one["holder"] == holder)
    assert held["view"] == server.view(invitation_code(secret))
    assert held["tag"] == server.call("exchange", invitation_code(secret), {})[1]["tag"]
    assert 0 < times[0] <= times[1]
    return times


def documents(how_many):
    return json.dumps([{"_id": event.id, "line": event.line} for event in queued()[:how_many]])


def push_with_pouchdb(peer, adapter, numbers):
    peer.page.evaluate(_POUCH_OPEN, [f"db{next(numbers)}", adapter, documents(ACTIONS)])
    written, time = peer.page.evaluate(_POUCH_PUSH)
    assert written == ACTIONS
    return time


def idle_bytes(app, holder, meter):
    app.page.evaluate(_HOLD, holder)
    meter.sizes.clear()
    app.page.evaluate(_SYNC, holder)
    return sum(meter.sizes)


def pouchdb_bytes(peer, meter, options, numbers):
    """Those of the third sync in a row, by when its checkpoints have settled."""
    peer.page.evaluate(_POUCH_OPEN, [f"db{next(numbers)}", ADAPTERS[0], documents(10)])
    for _ in range(3):
        meter.sizes.clear()
        peer.page.evaluate(_POUCH_SYNC, options)
    return sum(meter.sizes)
