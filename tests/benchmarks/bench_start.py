"""A player's offline start, against a bare cached page that reads one record."""

import gzip
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.figure import Figure
from tests.support.browser import PHONE, Device, launch_options
from tests.support.server import Server
from tests.support.stand_in import serving_files

RUNS = 31
SLOWDOWN = 4
FLOOR = Path(__file__).with_name("bare_page")
STATIC = Path(__file__).parents[2] / "webapp/static"

# From the start of navigation until the frame that holds the button has been drawn.
STOPWATCH = """
window.usable = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
        const buttons = [...document.querySelectorAll("button")];
        if (!buttons.some((button) => button.textContent === "Challenge")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    }).observe(document, { childList: true, subtree: true });
});
"""


def measure():
    with TemporaryDirectory() as folder, sync_playwright() as playwright:

        def phone(name):
            launch = playwright.chromium.launch_persistent_context
            return Device(partial(launch, Path(folder, name), **launch_options(), **PHONE))

        with Server(Path(folder, "demo")) as demo, serving_files(FLOOR) as address:
            app, bare = phone("app").join(demo.players["Ed"]), phone("bare").join(address)
        for device in (app, bare):
            device.page.close()
        # In turns, so that both feel the same load on the machine.
        runs = [(start(app), start(bare)) for _ in range(RUNS)]

    ours, floor = (median(time for time, _ in side) for side in zip(*runs, strict=True))
    working = f"{ours:.0f} ms over {floor:.0f} ms; CPU slowed {SLOWDOWN}×; medians of {RUNS}"
    yield Figure("start_vs_floor", ours / floor, working, most=2)
    scripts = {STATIC / "sw.js", *(STATIC / path for (_, paths), _ in runs for path in paths)}
    size = sum(len(gzip.compress(script.read_bytes())) for script in scripts) / 1000
    yield Figure("player_js_kb", size, f"{len(scripts)} scripts, with the service worker", most=60)


def start(device):
    """Milliseconds to a usable button, with the service worker stopped, and the scripts read."""
    page, scripts = device.context.new_page(), []
    page.on("request", lambda request: scripts.append(request.url.removeprefix(device.home)))
    page.add_init_script(STOPWATCH)
    devtools = device.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.goto(device.home, wait_until="commit")
    time = page.evaluate("window.usable")
    page.close()
    return time, [path for path in scripts if path.endswith((".js", ".mjs"))]
