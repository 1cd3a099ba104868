"""The README's picture: Danny mugs Phil."""

from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser import PHONE, Device, launch_options
from tests.support.server import Server

GAP = 24


def scenes(phil):
    yield
    phil.tap("Challenge")
    phil.fill({"Their Ka": 16, "Their name": "Danny"})
    phil.unfold("Stakes")
    phil.fill({"Their colour": "Red triangle"})
    phil.unfold("Stakes")
    phil.tap("My skills: one more")
    phil.page.evaluate("scrollTo(0, 0)")
    yield
    phil.rig(0)
    phil.tap("Draw")
    phil.fill({"Knocked out": True})
    phil.page.evaluate("scrollTo(0, 0)")
    yield


with TemporaryDirectory() as data, Server(data) as demo, sync_playwright() as playwright:
    browser = playwright.chromium.launch(**launch_options())
    phil = Device(partial(browser.new_context, **PHONE)).join(demo.players["Phil"])
    shots = [Image.open(BytesIO(phil.page.screenshot(animations="disabled"))) for _ in scenes(phil)]

width, height = shots[0].size
picture = Image.new("RGBA", ((width + GAP) * len(shots) - GAP, height))
for place, shot in enumerate(shots):
    picture.paste(shot, (place * (width + GAP), 0))
target = Path(__file__).parents[2] / "docs/pictures/player.png"
target.parent.mkdir(exist_ok=True)
picture.save(target, optimize=True)
