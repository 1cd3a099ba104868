"""How many frames the usual codes take, in the demo. A frame is shown for a fifth of a second."""

from functools import partial
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.figure import Figure
from tests.support.browser import PHONE, TABLET, Device, launch_options
from tests.support.camera import fit_camera, meet, saved_code
from tests.support.server import Server

HALF_AN_HOUR = 40  # Events.


def measure():
    with TemporaryDirectory() as data, Server(data) as demo, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options(light=True))

        def join(shape, link):
            return fit_camera(Device(partial(browser.new_context, **shape))).join(link)

        seats = demo.command(demo.gm, "invite", name="Noor", role="gm")["view"]["desk"]["seats"]
        mara, phil = join(TABLET, demo.gm), join(PHONE, demo.players["Phil"])
        noor = join(TABLET, f"{demo.url}/#join={seats[-1]['invitation']}")
        noor.context.set_offline(True)
        phil.context.set_offline(True)

        play_half_an_hour(demo)
        mara.sync()
        demo.stop()
        frames = meet(noor, mara)
        noor.sees("Last merged")
        yield figure("merge", sum(frames), 40, f"{HALF_AN_HOUR} events; codes of {frames}")
        yield from with_a_player(mara, phil)


def with_a_player(mara, phil):
    phil.go("/more/stones")
    yield figure("challenger", len(saved_code(phil)), 1, "Phil's stones")

    mara.go("/cast")
    mara.follow("Phil", "Sheet", "Edit the sheet")
    mara.fill({"Ka": 15})
    mara.tap("Save")
    mara.sees("Phil's sheet changed")
    frames = meet(phil, mara)
    yield figure("check_in", sum(frames), 10, f"a changed sheet; codes of {frames}")

    mara.go("/cast")
    mara.follow("Phil", "Invite")
    mara.tap("No signal? Send it by code")
    yield figure("character", len(saved_code(mara)), 25, "Phil: two lives, a secret, two items")

    phil.tap("Challenge")
    phil.fill({"Their Ka": 16, "Their name": "Danny"})
    phil.rig(0)
    phil.tap("Draw")
    phil.fill({"Knocked out": True, "Looted": True})
    phil.tap("Hand over")
    phil.fill({"Sealed letter": True})
    phil.tap("Take these")
    yield figure("receipt", len(saved_code(phil)), 1, "a knockout, and the letter with its text")


def play_half_an_hour(demo):
    """Spells, answers, damage and rulings in turn, for everyone but Phil."""
    cast = [one for one in demo.view(demo.gm)["play"]["cast"] if one["sheet"]["name"] != "Phil"]
    words = " ".join(secret for one in cast for secret in one["sheet"]["secrets"]).split()
    for turn in range(HALF_AN_HOUR):
        member = cast[turn % len(cast)]
        spell = member["sheet"]["lives"][turn % 2]["spells"][turn // 2 % 2]["name"]
        said = " ".join(words[turn * 7 % len(words) :: -3][:12])  # New text, not a repeat.
        kind, fields = [
            ("cast", {"spell": spell, "stones": 6}),
            ("answer_question", {"skill": member["skills"][0], "answer": said}),
            ("inflict_harm", {"cause": spell}),
            ("rule_story", {"minutes": 30, "ruling": said}),
            ("check_in", {}),
        ][turn % 5]
        demo.command(demo.gm, kind, character=member["id"], **fields)


def figure(name, frames, most, what):
    return Figure(f"{name}_frames", frames, f"{frames / 5:.1f} s a loop; {what}", most=most)
