"""From a player's tap on Draw to the GM's screen, each in a browser of its own."""

from random import Random
from statistics import median

from tests.benchmarks.figure import Figure
from tests.benchmarks.rig import devices, scratch
from tests.support.browser import TABLET
from tests.support.server import Server

MOVES = 7
# Both browsers read this machine's clock.
TAP = """() => {
    addEventListener("click", () => (window.tapped = Date.now()), { capture: true, once: true });
}"""
SHOWN = """(words) => {
    window.shown = new Promise((resolve, reject) => {
        setTimeout(reject, 30_000, new Error(`Never shown: ${words}`));
        new MutationObserver((_, observer) => {
            if (!document.querySelector("main").textContent.includes(words)) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        }).observe(document, { childList: true, characterData: true, subtree: true });
    });
}"""


def measure():
    with scratch() as folder, devices(folder, TABLET) as device:
        for key, workers in (("live_seconds", 1), ("live_workers_seconds", 3)):
            with Server(folder / key, "demo", "--workers", workers) as demo:
                gm = device(f"{key} gm").join(demo.gm)
                times = moves(gm, device(f"{key} ed").join(demo.players["Ed"]))
            working = f"--workers {workers}; median of {MOVES}, the slowest {max(times):.2f}"
            yield Figure(key, median(times), working, most=1)


def moves(gm, player):
    gm.go("/timeline")
    pauses = Random(1)
    times = [move(player, gm, 41 + turn, pauses.random()) for turn in range(MOVES)]
    for one in (gm, player):
        one.context.close()
    return times


def move(player, gm, ka, pause):
    """The pause keeps the moves out of step with any timer."""
    player.go("/challenge")
    player.fill({"Their Ka": ka})
    player.page.wait_for_timeout(500 + 500 * pause)
    gm.page.evaluate(SHOWN, f"{ka} against")
    player.page.evaluate(TAP)
    player.tap("Draw")
    seconds = (gm.page.evaluate("window.shown") - player.page.evaluate("window.tapped")) / 1000
    player.tap("Done")
    return seconds
