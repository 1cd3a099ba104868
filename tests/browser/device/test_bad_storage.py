"""Storage that fails, fills, empties or goes back in time. None may lose a draw or fake one."""

from playwright.sync_api import expect

from tests.support.camera import open_scanner, saved_code
from tests.support.park import challenge, draw, events_on_server, set_ka, take_out

# `sabotage(transaction, database)` is called as each write begins.
SABOTAGE = """{
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...wanted) {
        const transaction = begin.apply(this, wanted);
        if (wanted[1] === "readwrite") window.sabotage?.(transaction, this);
        return transaction;
    };
}"""
# The next `times` writes after the `spared` ones are lost with their connection, when half done.
LOSE_CONNECTION = """([spared, times]) => {
    window.lost = 0;
    window.sabotage = (transaction, database) => {
        if (spared-- > 0 || times-- <= 0) return;
        window.lost++;
        const seats = transaction.objectStore("seats");
        const put = IDBObjectStore.prototype.put;
        seats.put = (seat) => {
            const request = put.call(seats, seat);
            request.addEventListener("success", () => (transaction.abort(), database.close()));
            return request;
        };
    };
}"""
NO_WRITES = """window.sabotage = () => {
    throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
}, null"""
FORGETFUL = """IDBObjectStore.prototype.put = function () { return this.count(); }"""
THROWING = """IDBObjectStore.prototype.put = () => {
    throw new DOMException("The object could not be cloned", "DataCloneError");
}"""
SPOIL_THE_VIEW = """() => new Promise((resolve) => {
    indexedDB.open("kastone").onsuccess = ({ target }) => {
        const transaction = target.result.transaction("views", "readwrite");
        transaction.oncomplete = () => resolve(target.result.close());
        transaction.objectStore("views").openCursor().onsuccess = ({ target: { result } }) => {
            const view = JSON.parse(result.value.json);
            delete view.play.characters[0].sheet;
            result.update({ ...result.value, json: JSON.stringify(view) });
        };
    };
})"""
BLOCKED = "indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); }"
SILENT = """indexedDB.open = () =>
    Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } })"""


def sabotaged(phone, invitation):
    player = phone()
    player.context.add_init_script(SABOTAGE)
    return player.join(invitation)


def test_a_lost_connection_is_reopened_and_never_fakes_a_draw(demo, phone):
    """https://github.com/dexie/Dexie.js/issues/2008"""
    sol = sabotaged(phone, demo.players["Sol"])
    sol.context.set_offline(True)
    sol.page.evaluate(LOSE_CONNECTION, [0, 1])
    challenge(sol)
    assert (sol.page.evaluate("lost"), len(sol.events())) == (1, 2)

    sol.page.evaluate(NO_WRITES)
    draw(sol)
    sol.is_told("storage has stopped answering, so nothing was saved")
    expect(sol.region("Stone drawn")).to_have_count(0)
    sol.context.set_offline(False)
    take_out(sol)
    sol.sees("2 unsent · cannot sync")

    sol.cold_start().sees("0 unsent")
    assert (events_on_server(demo, "Sol"), len(sol.events())) == (2, 2)


def test_news_is_not_marked_as_had_until_it_is_stored(demo, phone):
    """https://github.com/apache/pouchdb/issues/1240

    An exchange with news writes twice: the page, then the view with its tag. Each is cut off.
    """
    sol = sabotaged(phone, demo.players["Sol"])
    for spared, ka in enumerate((7, 8)):
        sol.sync()
        sol.context.set_offline(True)
        parcels = len(sol.stored()["parcels"])
        set_ka(demo, "Sol", ka)
        sol.page.evaluate(LOSE_CONNECTION, [spared, 1_000])
        sol.context.set_offline(False)
        take_out(sol)
        sol.sees("cannot sync")
        sol.misses(f"Ka {ka}")

        sol.cold_start().sees(f"Ka {ka}")
        assert len(sol.stored()["parcels"]) == parcels + 1


def test_storage_that_throws_forgets_or_is_silent_is_named_and_never_called_ready(demo, phone):
    """https://github.com/open-chat-labs/open-chat/issues/9343"""
    sol = phone()
    for script, told in [
        (BLOCKED, "blocking storage"),
        (THROWING, "blocking storage"),
        (FORGETFUL, "the seat is not saved"),
    ]:
        sol.page = sol.context.new_page()
        sol.page.add_init_script(script)
        sol.open(demo.players["Sol"]).is_told(told)
        sol.misses("Ready offline")
        sol.page.close()

    sol.context.clock.install()
    sol.page = sol.context.new_page()
    sol.page.add_init_script(SILENT)
    sol.open(demo.players["Sol"])
    sol.context.clock.run_for(60_000)
    sol.is_told("storage has stopped answering")


def test_a_wiped_phone_is_made_whole_by_the_server_and_the_other_phone(demo, phone):
    """https://github.com/dexie/Dexie.js/issues/739

    test_site.py makes one whole from a GM's device.
    """
    ted, phil = phone(demo.players["Ted"]), phone(demo.players["Phil"])
    challenge(ted)
    ted.sync()
    phil.go("/challenge")
    phil.fill({"Their Ka": 13, "Their name": "Ted"})
    phil.rig(13)
    phil.context.set_offline(True)
    phil.tap("Draw")
    phil.fill({"Knocked out": True})
    phil.tap("Done")
    phil.follow("Receipt")
    receipt = saved_code(phil)

    wipe = {"origin": demo.url, "storageTypes": "all"}
    ted.context.new_cdp_session(ted.page).send("Storage.clearDataForOrigin", wipe)
    draw(ted)
    ted.is_told("has lost its copy of the seat. Open your invitation again")
    ted.cold_start().sees("Welcome")
    ted.join(demo.players["Ted"])
    assert [event["type"] for event in ted.events()] == ["challenge.drawn", "challenge.settled"]

    ted.page.evaluate("() => { navigator.mediaDevices.getUserMedia = () => Promise.reject({}) }")
    open_scanner(ted)
    ted.fill({"Code or invitation": "\n".join(receipt)})
    ted.tap("Read it", "Done")
    ted.sees("Free at")
    draw(ted)
    expect(ted.region("Stone drawn")).to_contain_text("draw 2")


def test_a_phone_restored_from_an_old_backup_loses_neither_history(demo, phone):
    """https://github.com/tursodatabase/turso/issues/8129"""
    sol = phone(demo.players["Sol"])
    backup = sol.context.storage_state(indexed_db=True)
    challenge(sol)
    sol.sync()
    sol.page.close()

    restored = phone(storage_state=backup)
    restored.context.add_init_script("window.realFetch = fetch; fetch = () => Promise.reject()")
    challenge(restored.open(f"{demo.url}/"))
    restored.page.evaluate("() => { window.fetch = realFetch }")
    restored.sync()
    written = [(event["device"], event["count"]) for event in restored.events()]
    assert (len(written), len(set(written))) == (4, 2)  # Each count was used twice.
    assert events_on_server(demo, "Sol") == 4


def test_a_full_disk_shows_no_stone_and_loses_nothing(demo, phone):
    sol = phone(demo.players["Sol"], lasting=True)
    demo.stop()
    challenge(sol)
    sol.sees("2 unsent")
    sol.cold_start()
    devtools, origin = sol.context.new_cdp_session(sol.page), {"origin": demo.url}
    devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    draw(sol)
    sol.is_told("storage is full, so nothing was saved")
    expect(sol.region("Stone drawn")).to_have_count(0)
    assert len(sol.events()) == 2

    # What it holds can still get out, by file and to the server.
    sol.go("/device/copy")
    with sol.page.expect_download() as saving:
        sol.tap("Save the file")
    assert all(one["line"] in saving.value.path().read_text() for one in sol.stored()["events"])
    demo.start()
    sol.go("/device")
    sol.tap("Sync now")
    sol.is_told("storage is full")
    assert events_on_server(demo, "Sol") == 2

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    draw(sol)
    expect(sol.region("Stone drawn")).to_contain_text("draw 2")


def test_a_screen_that_cannot_be_drawn_still_lets_the_game_be_saved(demo, phone):
    sol = phone(demo.players["Sol"])
    sol.context.set_offline(True)
    challenge(sol)
    sol.page.evaluate(SPOIL_THE_VIEW)
    sol.cold_start().is_told("Nothing that was saved is lost")
    sol.follow("Ready offline", "Copy or move")
    expect(sol.button("Save the file")).to_be_visible()
