"""The GM's desk for the park game."""

import re
import time
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.support.browser import MINUTE, clock

# As a release with other records would have left it.
EMPTY_THE_STORED_VIEW = """() => new Promise((resolve) => {
    indexedDB.open("kastone").onsuccess = ({ target: { result: database } }) => {
        const views = database.transaction("views", "readwrite").objectStore("views");
        views.openCursor().onsuccess = ({ target: { result: row } }) => {
            const json = JSON.stringify({ ...JSON.parse(row.value.json), play: {} });
            row.update({ ...row.value, json });
        };
        views.transaction.oncomplete = () => resolve(database.close());
    };
})"""


def scanned_invitation(gm):
    picture = gm.page.get_by_role("img", name="invitation, as a QR code").screenshot()
    return zxingcpp.read_barcode(Image.open(BytesIO(picture))).text


def unlock(gm, button="Return to the GM"):
    gm.tap(button)
    gm.fill({"PIN": "4711"})
    gm.tap("Unlock")


def tab_to(gm, control):
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return
        gm.page.keyboard.press("Tab")
    raise AssertionError(f"The keyboard never reached {control}")


def add_a_rule_breaker(mara):
    mara.follow("Add")
    mara.fill({"Name": "Ana", "Ka": "abc", "Element": "Earth", "Metamorphosis": "Elf"})
    mara.tap("Save")
    mara.is_told("Ka must be a whole number")
    mara.fill({"Ka": 12, "Tribe": "15 Devil (closed)"})
    mara.follow("Timeline", "Cast", "Add")
    mara.sees("You left this unsaved")
    expect(mara.field("Name")).to_have_value("Ana")
    life = mara.page.get_by_role("group", name="Past life 1")
    life.get_by_label("Skills").fill("Geology")
    life.get_by_label("Spells").fill("Burrow; Call the Moles")
    life.get_by_text("Discipline, element and difficulty").click()
    life.get_by_label("Discipline").nth(0).select_option(label="Sorcery")
    life.get_by_label("Discipline").nth(1).select_option(label="Summoning")
    life.get_by_label("Of the element").nth(1).select_option(label="Fire")
    mara.sees(
        "Tribe 15 (Devil) is closed to players.",
        "should give 2 skills, and gives 1.",
        "Spells should share one discipline, not Sorcery and Summoning.",
        "Call the Moles is a spell of Fire",
    )
    mara.check_screen("gm-phone-character")
    mara.tap("Save anyway")


def add_and_remove_a_paper_player(mara):
    mara.follow("Add")
    mara.fill({"Name": "Gus", "Played on": "Paper"})
    mara.tap("Save anyway")
    mara.follow("Invite")
    mara.sees("This character plays on paper")
    mara.check_screen("gm-phone-paper")
    mara.follow("Sheet", "Edit the sheet")
    mara.tap("Remove from the cast", "Remove them")
    mara.sees("No longer counts: Gus joined the cast")
    expect(mara.region("Cast list")).not_to_contain_text("Gus")


def lock_the_desk(mara):
    mara.follow("Game")
    mara.tap("Lock the desk")
    mara.fill({"New PIN": "4711"})
    mara.check_screen("gm-phone-new-pin")
    mara.tap("Save and lock")
    mara.sees("Locked")
    mara.go("/cast")
    mara.misses("Brother Tom", "Timeline")
    mara.fill({"PIN": "4711"})
    mara.tap("Unlock")


def change_the_rules(mara):
    mara.follow("Game")
    mara.check_screen("gm-phone-game")
    mara.follow("House rulings")
    mara.fill({"Minutes out of action": 3, "Round an ally's half up": True})
    mara.check_screen("gm-phone-rulings")
    mara.tap("Save")
    mara.follow("Elements and tribes")
    mara.unfold("Tribes")
    mara.unfold("15 Devil")
    mara.fill({"What everyone knows of them": "They keep no promises."})
    mara.unfold("Elements and their days")
    mara.check_screen("gm-phone-lists")
    mara.tap("Save")


def test_a_game_made_offline_on_a_phone_is_joined_once_it_syncs(demo, phone, tablet):
    mara = phone(demo.gm)
    mara.sees("Sandy")
    demo.stop()
    mara.page.evaluate(EMPTY_THE_STORED_VIEW)
    mara.cold_start().sees("Sandy")
    mara.go("/join/new")
    mara.fill({"Name of the game": "The Sundial Key", "Your name": "Mara"})
    mara.tap("Make the game")
    mara.sees("Nobody is in the cast yet")

    add_a_rule_breaker(mara)
    invitation = scanned_invitation(mara)
    mara.sees(invitation.rpartition("=")[2])
    mara.check_screen("gm-phone-invitation")
    mara.tap("No signal? Send it by code")
    mara.sees("Ana's whole seat")
    mara.check_screen("gm-phone-whole-seat")
    mara.tap("Close")

    mara.follow("Cast", "Add")
    mara.fill({"Name": "Brother Tom", "An NPC": True, "Stone colour": "Red triangle"})
    mara.sees("Ana already has Red stones.")
    mara.tap("Save anyway")
    mara.sees("It is for Brother Tom alone")
    mara.follow("Cast")
    mara.check_screen("gm-phone-cast")

    add_and_remove_a_paper_player(mara)
    lock_the_desk(mara)
    change_the_rules(mara)
    mara.follow("Seats and invitations")
    mara.fill({"Name": "Noor"})
    mara.tap("Make the invitation")
    mara.unfold("Noor")
    second_gm = scanned_invitation(mara)

    demo.start()
    mara.sees(re.compile("^0 unsent"))
    ana = phone(invitation)
    ana.go("/more/rules")
    ana.unfold("Losing")
    ana.unfold("The tribes")
    ana.sees("3 real minutes", "They keep no promises.")
    tablet(second_gm).sees("Ana", "Brother Tom", "NPC")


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


def test_magic_from_the_first_failure_to_burnout_and_back(demo, tablet):
    missed = int(time.time() * 1000) - 13 * MINUTE
    demo.command(demo.players["Sol"], "need_gm", at=missed)
    gm = tablet(demo.gm)
    demo.stop()
    gm.sees("Before the start")
    gm.check_screen("gm-before-the-start")
    cast_for_ed_by_keyboard(gm)
    expect(gm.region("Stone drawn")).to_contain_text(re.compile("Clear ring.*It fails.*try 1"))
    gm.misses("Fail this one")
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


def see_to_the_items(gm):
    gm.follow("Items", "Rock")
    gm.fill({"Held by": "Phil"})
    gm.tap("Put it there")
    expect(gm.region("Trail")).to_contain_text("With Phil")
    gm.check_screen("gm-items")
    gm.follow("A pebble")
    gm.sees("Which item is this?")
    gm.check_screen("gm-typed-item")
    gm.follow("Add")
    gm.fill({"Item's name": "Lantern", "Lying at": "the gate"})
    gm.check_screen("gm-new-item")
    gm.tap("Save")
    gm.sees("At the gate")


def test_questions_damage_clashes_and_taking_things_back(demo, phone, tablet):
    boast = {"opponent": {"ka": 18, "name": "Danny"}, "entered": 0}
    (drawn,) = demo.command(demo.players["Phil"], "challenge", **boast)["events"]
    demo.command(demo.players["Phil"], "settle", challenge=drawn["id"], fates=["knocked_out"])
    demo.command(demo.players["Una"], "take_item", name="A pebble")
    (character,) = demo.view(demo.players["Phil"])["play"]["characters"]
    demo.command(demo.gm, "check_in", character=character["id"])
    gm, phil = tablet(demo.gm), phone(demo.players["Phil"])
    expect(gm.region("Cast list")).to_contain_text(re.compile(r"Knocked out until \d\d:\d\d \(\w"))

    gm.follow("To rule")
    gm.sees("Danny played with Ka 18; the sheet says 16.")
    gm.unfold("Danny challenged Phil")
    gm.sees("Danny: Ka 18, 18 of 32 stones", "entered from real stones")
    gm.fill({"Reason": "A slip of the thumb"})
    gm.check_screen("gm-to-rule")
    gm.tap("Rule for the defender")
    gm.sees("Nothing waits for you")
    phil.misses("Free at")

    gm.follow("Cast", "Phil", "Question")
    gm.fill({"Numerology": True, "Question": "Why seven?", "Answer": "Seven gates."})
    gm.tap("Log it")
    gm.follow("Harm")
    gm.fill({"Cause": "A ward on the door"})
    gm.tap("Start 5 minutes")
    expect(gm.region("Hurt")).to_be_visible()
    gm.tap("Undo")
    expect(gm.region("Hurt")).to_have_count(0)
    gm.follow("Timeline")
    gm.fill({"Find": "ward"})
    gm.unfold("Voided")
    gm.tap("Take this back")
    expect(phil.region("Your state")).to_contain_text("Hurt")

    see_to_the_items(gm)
    gm.follow("Cast", "Phil", "Sheet", "Edit the sheet")
    gm.fill({"Ka": 15})
    gm.tap("Save")
    phil.sees("Ka 15")
    gm.sees("To pass on: sheet, rulings, items")
    gm.check_screen("gm-sheet")
    gm.tap("Passed on")
    gm.misses("To pass on")
    phil.follow("Items")
    phil.sees("It fits the hand")
    phil.follow("More", "Journal")
    phil.sees("Seven gates.", "A slip of the thumb")
