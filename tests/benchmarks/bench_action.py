"""A GM's action on an offline tablet, from the tap until its result is laid out.

One tablet holds an afternoon of 1,000 events, and the other a campaign of 10,000.
"""

from functools import partial

from tests.benchmarks.afternoon import EVENTS, afternoon, campaign
from tests.benchmarks.figure import Figure
from tests.benchmarks.rig import devices, in_turns, link, scratch, upload
from tests.support.browser import TABLET
from tests.support.server import Server
from webapp.engine.show.view import view_for

MANY, RUNS = 10_000, 7

# A button is busy until its command is saved and the new view is drawn.
STOPWATCH = """() => {
    window.lap = new Promise((resolve) => {
        let tapped, begun;
        addEventListener("click", () => { tapped = performance.now(); }, { capture: true });
        new MutationObserver((_, observer) => {
            const busy = document.querySelector("button[aria-busy=true]");
            begun ||= busy;
            if (busy || !begun) return;
            observer.disconnect();
            document.body.getBoundingClientRect();
            resolve(performance.now() - tapped);
        }).observe(document.body, { attributes: true, childList: true, subtree: true });
    });
}"""


def measure():
    played = afternoon()
    play, lines = view_for(played.game, played.game.seat_of(played.gm)).play, campaign(12)
    with scratch() as folder, devices(folder, TABLET) as device:
        tablets = []
        for events in (EVENTS, MANY):
            with Server(folder / f"server {events}") as demo:
                upload(demo, played.gm, lines[:events])
                tablets.append(device(f"tablet {events}").join(link(demo, played.gm)))
            assert len(tablets[-1].events()) == events
        times = {
            action.__name__: in_turns(
                RUNS, *(partial(lap, one, action, play, iter(range(RUNS))) for one in tablets)
            )
            for action in (spell, question, harm, headcount, item, sheet, challenge)
        }

    def told(name):
        return f"{name} {times[name][1]:.0f} ms over {times[name][0]:.0f}"

    growths = {name: many / few for name, (few, many) in times.items()}
    pairing = growths.pop("challenge")
    working = f"the worst of: {', '.join(map(told, growths))}; medians of {RUNS}"
    yield Figure("action_growth", max(growths.values()), working, most=1.5)
    working = f"an action that has every record paired again: {told('challenge')}"
    yield Figure("pairing_growth", pairing, working, most=1.5)


def lap(tablet, action, play, runs):
    button = action(tablet, play, next(runs))
    button.wait_for()
    tablet.page.wait_for_timeout(100)  # For the screen's own previews.
    tablet.page.evaluate(STOPWATCH)
    button.click()
    time = tablet.page.evaluate("window.lap")
    assert not tablet.page.get_by_role("alert").count()
    return time


def spell(tablet, play, run):
    tablet.go(f"/cast/{play.cast[run].id}/magic")
    tablet.unfold("real stones")
    tablet.fill({"Another spell": "Ka vision"})
    return tablet.button("Own stone came out")


def question(tablet, play, _run):
    asker = next(one for one in play.cast if one.skills)
    tablet.go(f"/cast/{asker.id}/question")
    tablet.fill({asker.skills[0]: True})
    return tablet.button("Log it")


def harm(tablet, play, run):
    tablet.go(f"/cast/{play.cast[run].id}/harm")
    return tablet.button("Start 5 minutes")


def headcount(tablet, _play, _run):
    tablet.go("/game/roll")
    return tablet.page.get_by_role("list", name="Headcount").get_by_role("button").last


def item(tablet, play, run):
    tablet.go(f"/items/{play.items[run].id}")
    return tablet.button("Put it there")


def sheet(tablet, play, run):
    tablet.go(f"/cast/{play.cast[run].id}/edit")
    tablet.fill({"Notes for GMs only": "Limps"})
    return tablet.page.get_by_role("button", name="Save")


def challenge(tablet, play, run):
    attacker, defender = play.cast[run - 1], play.cast[run]
    tablet.go(f"/cast/{defender.id}/harm")
    tablet.unfold("A challenge with real stones")
    tablet.fill({f"Who attacked {defender.sheet.name}?": attacker.sheet.name})
    return tablet.button("Record it")
