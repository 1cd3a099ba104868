"""Steps on the screens of Nephilim Wars."""

import re

from playwright.sync_api import expect

from tests.support.at_table import last


def button(device, start):
    """In the dialog, if one is open. A name goes on with its cost and its note."""
    # One locator, so that each retry looks again: a dialog may be about to open or close.
    scope = device.page.locator("body, dialog[open]").last
    return scope.get_by_role("button", name=re.compile(f"^{re.escape(start)}")).first


def press(device, *starts):
    """Each but the last opens a dialog."""
    for start in starts[:-1]:
        button(device, start).click()
        expect(device.page.get_by_role("dialog").last).to_be_visible()
    button(device, starts[-1]).click()


def does(device, *starts, dice=(), says):
    device.rig(*(face - 1 for face in dice))
    press(device, *starts)
    last(device, says)


def bring_to_hand(device, name):
    device.page.locator(".lineup").get_by_role("button", name=name).click()
    expect(device.region(name)).to_be_visible()


def harm(gm, name, amount, kind="Bludgeoning"):
    bring_to_hand(gm, name)
    gm.tap("Harm or heal")
    gm.fill({"Amount or dice": amount, "Type": kind})
    if kind != "Bludgeoning":
        gm.check_screen("wars-harm")
    does(gm, "Deal it", says=str(amount))
    does(gm, "Apply", says="lands on")
