"""The manual's pictures, taken from the running demos."""

from contextlib import contextmanager
from functools import partial
from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import PHONE, TABLET, Device, launch_options
from tests.support.server import Server
from tests.support.working_tree import ROOT

GAP = 24


@contextmanager
def demo_of(ruleset):
    with TemporaryDirectory() as data, Server(data, "demo", "--ruleset", ruleset) as demo:
        yield demo


def shot(device):
    device.settle()
    device.page.evaluate("document.activeElement.blur(); scrollTo(0, 0)")
    return Image.open(BytesIO(device.page.screenshot(animations="disabled")))


def a_mugging(phil):
    yield shot(phil)
    phil.tap("Challenge")
    phil.fill({"Their Ka": 16, "Their name": "Danny"})
    phil.unfold("Stakes")
    phil.fill({"Their colour": "Red triangle"})
    phil.unfold("Stakes")
    phil.tap("My skills: one more")
    yield shot(phil)
    phil.rig(0)
    phil.tap("Draw")
    phil.fill({"Knocked out": True})
    yield shot(phil)
    phil.tap("Done", "Cover", "Throw the stones")
    yield shot(phil)


def a_spell(gm):
    gm.follow("Danny")
    gm.fill({"Mirage": True})
    gm.sees("%")
    yield shot(gm)


def a_table(gm, worked_out):
    gm.sees(worked_out)
    yield shot(gm)


def save(name, shots):
    shots = list(shots)
    width, height = shots[0].size
    picture = Image.new("RGBA", ((width + GAP) * len(shots) - GAP, height))
    for place, one in enumerate(shots):
        picture.paste(one, (place * (width + GAP), 0))
    picture.save(ROOT / f"docs/pictures/{name}.png", optimize=True)


with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
    phone, tablet = (partial(browser.new_context, **shape) for shape in (PHONE, TABLET))
    with demo_of("lives") as demo:
        save("player", a_mugging(phil := Device(phone).join(demo.players["Phil"])))
        phil.context.close()
        save("desk", a_spell(Device(tablet).join(demo.gm)))
    for ruleset, worked_out in {"pool": "%", "wars": "to hit", "chase": "%"}.items():
        with demo_of(ruleset) as demo:
            save(ruleset, a_table(Device(tablet).join(demo.gm), worked_out))
