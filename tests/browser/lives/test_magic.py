"""Magic at the GM's desk."""

import re
import time

from playwright.sync_api import expect

from tests.browser.lives.steps import unlock
from tests.support.browser import MINUTE, clock
from tests.support.camera import saved_code, type_code


def backdate_for_sol(gm, missed):
    gm.follow("Sol")
    gm.fill({"Those Who Creep and Nibble": True})
    gm.unfold("Backdate, another spell")
    gm.tap(f"Use {clock(missed)}, when a GM was needed")
    gm.sees(f"the next magic is at {clock(missed + 30 * MINUTE)}")
    gm.tap("Own stone came out")
    gm.sees(f"Next magic {clock(missed + 30 * MINUTE)} (noted 1")
    gm.follow("To rule")
    gm.tap("Seen to")
    gm.sees("Nothing waits for you")


def cast_for_ed_by_keyboard(gm):
    tab_to(gm, gm.page.get_by_role("link", name=re.compile("^Ed")))
    gm.page.keyboard.press("Enter")
    tab_to(gm, gm.field("Drill of Pluto"))
    gm.page.keyboard.press("Space")
    expect(gm.region("The bag")).to_be_in_viewport(ratio=1)
    gm.follow("Danny")
    gm.fill({"Ka vision": True})
    gm.tap("Adjustment: one fewer")
    gm.sees("16 in 20")  # 3 for difficulty, 2 for Fire on a Friday, less 1.
    gm.follow("Ed")
    gm.sees("12 in 20")  # The half-built bag was kept.
    tab_to(gm, gm.button("Hand over to draw"))
    gm.page.keyboard.press("Enter")
    expect(gm.field("New PIN")).to_be_focused()
    gm.page.keyboard.type("4711\n")
    gm.rig(12, 19)
    tab_to(gm, gm.button("Draw"))
    gm.page.keyboard.press("Enter")


def tell_the_phone(gm, ed, sol, older):
    (code,) = saved_code(gm)
    gm.check_screen("gm-burnt-out")
    type_code(sol, [code])
    sol.is_told("sealed for someone else")
    type_code(ed, [code])
    ed.sees("Drill of Pluto failed, and you are burnt out")
    ed.check_screen("spell-read")
    ed.tap("Done")
    expect(ed.page.get_by_role("link", name="Next magic")).to_contain_text("Burnt out")
    type_code(ed, older)
    ed.is_told("the result of a later draw")


def tab_to(gm, control):
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return
        gm.page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard never reached {control}")


def test_magic_from_the_first_failure_to_burnout_and_back(demo, phone, tablet):
    missed = int(time.time() * 1000) - 13 * MINUTE
    demo.command(demo.players["Sol"], "need_gm", at=missed)
    gm = tablet(demo.gm)
    ed, sol = phone(demo.players["Ed"]), phone(demo.players["Sol"])
    demo.stop()
    gm.sees("Before the start")
    gm.check_screen("gm-before-the-start")
    cast_for_ed_by_keyboard(gm)
    expect(gm.region("Stone drawn")).to_contain_text(re.compile("Clear ring.*It fails.*try 1"))
    gm.misses("Fail this one")
    first_try = saved_code(gm)
    gm.check_screen("gm-magic-fails")
    gm.tap("Try again now")
    gm.is_told("your magic is gone for the rest of the game. The chance of that is 40%.")
    gm.check_screen("gm-last-chance")

    gm.go("/timeline")
    gm.page.reload()
    expect(gm.button("Risk it and draw")).to_be_visible()
    gm.misses("Timeline", "Danny")
    gm.page.get_by_role("button", name="Wait until").click()
    gm.fill({"PIN": "0000"})
    gm.tap("Unlock")
    gm.is_told("That is not the PIN.")
    gm.check_screen("gm-enter-pin")
    gm.tap("Cancel")
    gm.rig(15)
    gm.tap("Risk it and draw")
    gm.sees("You have no magic left")
    tell_the_phone(gm, ed, sol, first_try)
    unlock(gm)

    gm.follow("Cast", "Ed")
    gm.fill({"Ka vision": True})
    gm.sees("Ed is burnt out")
    expect(gm.button("Hand over anyway")).to_be_visible()
    gm.tap("Override the wait or burnout")
    gm.fill({"Burnt out": False})
    gm.check_screen("gm-override")
    gm.tap("Override")
    expect(gm.button("Hand over to draw")).to_be_visible()

    backdate_for_sol(gm, missed)
