"""Questions, harm, items and clashes at the GM's desk."""

import re

from playwright.sync_api import expect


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
