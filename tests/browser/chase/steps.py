"""Steps on a chase's screens. In the demo, Wren adds 6, Ash 4, Bram 5 and Cleo 6."""

from playwright.sync_api import expect

FULL = {"Wren": 12, "Ash": 10, "Bram": 12, "Cleo": 10}


def choose(device, place, *names):
    for name in names:
        device.region(place).get_by_role("button", name=name, exact=True).click()


def enter(gm, what="Run dice", **totals):
    for name, total in totals.items():
        gm.region(name).get_by_label(what).fill(str(total))


def shows(device, place, *texts):
    for text in texts:
        expect(device.region(place)).to_contain_text(text)


def has_stress(device, **left):
    for name, stress in left.items():
        expect(device.region(name).locator(".stress b")).to_have_text(str(stress))
