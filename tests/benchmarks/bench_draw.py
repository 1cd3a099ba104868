"""A draw in the running app, from the tap to the commit, against one strict IndexedDB write."""

from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.figure import Figure
from tests.support.browser import PHONE, Device, launch_options
from tests.support.server import Server

DRAWS = 31  # More than a player makes in a day. Each makes the stored view larger.

# Both sides start on a tap of a resting page, and stop when their strict transaction completes.
STOPWATCH = """
window.laps = [];
let tapped;
addEventListener("click", () => { tapped = performance.now(); }, { capture: true });
const begin = IDBDatabase.prototype.transaction;
IDBDatabase.prototype.transaction = function (stores, mode, options) {
    const transaction = begin.call(this, stores, mode, options);
    if (options?.durability === "strict") {
        transaction.addEventListener("complete", () => laps.push(performance.now() - tapped));
    }
    return transaction;
};
"""
FLOOR = """() => new Promise((ready) => {
    const opening = indexedDB.open("floor");
    opening.onupgradeneeded = () => opening.result.createObjectStore("rows", {autoIncrement: true});
    opening.onsuccess = () => {
        const button = document.body.appendChild(document.createElement("button"));
        button.textContent = "Write";
        button.style = "position: fixed; top: 0; left: 0; z-index: 99";
        button.onclick = () => {
            const transaction = opening.result.transaction("rows", "readwrite", {
                durability: "strict",
            });
            transaction.objectStore("rows").add("x".repeat(200));
        };
        ready();
    };
})"""


def measure():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context  # On disk, or no write would wait.
        phone = Device(partial(launch, Path(folder, "phone"), **launch_options(), **PHONE))
        phone.page.add_init_script(STOPWATCH)
        with Server(Path(folder, "demo")) as demo:
            phone.join(demo.players["Ed"])
        phone.page.evaluate(FLOOR)
        runs = [draw_and_write(phone) for _ in range(DRAWS)]
        assert len(phone.events("challenge.drawn")) == DRAWS

    ours, floor = map(median, zip(*runs, strict=True))
    working = f"{ours:.1f} ms over {floor:.1f} ms; medians of {DRAWS}"
    yield Figure("draw_vs_floor", ours / floor, working, most=3)


def draw_and_write(phone):
    phone.tap("Challenge")
    phone.fill({"Their Ka": 14})
    floor, draw = lap(phone, "Write"), lap(phone, "Draw")
    phone.tap("Done")
    return draw, floor


def lap(phone, button):
    phone.page.wait_for_timeout(200)
    phone.page.evaluate("laps.length = 0")
    phone.tap(button)
    phone.page.wait_for_timeout(100)  # So that nothing is asked of the page while it works.
    return phone.page.wait_for_function("() => laps[0]").json_value()
