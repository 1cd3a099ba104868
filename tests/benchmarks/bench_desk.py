"""A GM's offline start on a 1,000-event game, against bare Pyodide with its library precompiled."""

import shutil
from functools import partial
from pathlib import Path

from tests.benchmarks.afternoon import EVENTS, afternoon
from tests.benchmarks.figure import Figure
from tests.benchmarks.rig import devices, in_turns, link, scratch, upload
from tests.support.browser import TABLET
from tests.support.server import Server
from tests.support.stand_in import serving_files
from webapp.api.pages import STATIC

RUNS = 7
FLOOR = Path(__file__).with_name("bare_pyodide")

# A command waits for its seat's lock, which is held until the engine has replayed the game and its
# view of the desk is stored. The floor's page sets `ready` for itself.
STOPWATCH = """
window.ready = new Promise((resolve) => {
    window.MessageChannel = class extends MessageChannel {
        constructor() {
            super();
            this.port1.addEventListener("message", async ({ data }) => {
                if (!data.result?.desk) return;
                const seat = `kastone ${data.result.game.id}/${data.result.seat.id}`;
                navigator.locks.request(seat, () => resolve(performance.now()));
            });
        }
    };
});
"""


def measure():
    played = afternoon()
    with scratch() as folder, devices(folder, TABLET) as tablet:
        (runtime,) = STATIC.glob("engine/pyodide-*")
        for files in (FLOOR, runtime):
            shutil.copytree(files, folder / "floor", dirs_exist_ok=True)
        # The app's own library lacks what its saved memory holds.
        (library,) = STATIC.parents[1].glob("node_modules/.cache/kastone/library/*.zip")
        shutil.copy(library, folder / "floor/stdlib.zip")
        with Server(folder / "demo") as demo, serving_files(folder / "floor") as address:
            upload(demo, played.gm, played.lines)
            app, bare = tablet("app").join(link(demo, played.gm)), tablet("bare").join(address)
        assert len(app.events()) == EVENTS
        for device in (app, bare):
            device.page.close()
        ours, floor = in_turns(RUNS, partial(start, app), partial(start, bare))
    working = f"{ours:.0f} ms over {floor:.0f} ms; medians of {RUNS}"
    yield Figure("desk_vs_pyodide", ours / floor, working, most=1.5)


def start(device):
    """Milliseconds from navigation, in a new tab, with the service worker stopped."""
    page = device.context.new_page()
    page.add_init_script(STOPWATCH)
    devtools = device.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")
    page.goto(device.home)
    time = page.evaluate("window.ready")
    page.close()
    return time
