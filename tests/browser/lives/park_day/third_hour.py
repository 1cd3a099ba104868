"""From three o'clock to four."""

from playwright.sync_api import expect

from tests.browser.lives.park_day.day import PIN, check_in, desk, draw, scan_into_bag, standing
from tests.support.camera import meet, open_scanner, scan
from tests.support.sundial import COIN, LETTER


def at_the_pit(day):
    mara, noor, fay = day.at("15:00", "Mara", "Noor", "Fay")
    for gm, holder in ((mara, "Ana"), (noor, "Dee")):
        gm.go("/items")
        gm.follow("The only key")
        gm.fill({"Held by": holder})
        gm.tap("Put it there")
        expect(gm.region("Trail")).to_contain_text(f"With {holder}")
    draw(fay, 0, {"Their Ka": 18, "Their name": "Ben"})
    fay.tap("Done")
    check_in(fay, mara)
    meet(mara, noor)
    merged = {event["id"] for event in mara.stored()["events"]}
    meet(noor, mara)
    assert all({event["id"] for event in gm.stored()["events"]} == merged for gm in (mara, noor))

    mara.go("/rule")
    mara.sees("“The only key” was placed by a GM", "Ben played with Ka 18; the sheet says 16.")
    mara.unfold("Ben challenged Fay")
    mara.fill({"Reason": "He typed 18"})
    mara.tap("Void this")
    mara.misses("Ben played with Ka 18")
    mara.tap("Let it stand")
    mara.sees("Nothing waits for you")

    jo, ben = day.at("15:12", "Jo", "Ben")
    jo.tap("Challenge")
    jo.follow("Back")
    ben.follow("Items")
    for item in (LETTER, COIN):
        ben.region(item["name"]).get_by_text("Give, hide or drop").click()
        ben.tap("Give it")
        assert scan(jo, ben) == 1
        jo.tap("Take it")
        expect(jo.region(item["name"])).to_contain_text(item["text"])
        ben.tap("Close")
    assert jo.events("challenge.drawn") == []


def rain(day):
    mara, ana = day.at("15:15", "Mara", "Ana")
    ana.tap("Cover", "Throw the stones", "Put them away", "Safety")
    ana.sees("Lantern")
    ana.tap("Close")
    ana.follow("More")
    ana.tap("Pause my timers", "Resume play")
    mara.go("/game/day")
    mara.fill({"Game ends": "2026-06-05T17:10"})
    mara.tap("Save")
    expect(standing(mara, "Ana")).to_contain_text("To pass on: settings, magic, items")
    check_in(ana, mara)
    expect(ana.page.get_by_role("link", name="Game ends")).to_contain_text("17:10")


def the_templar(day):
    noor, kit = day.at("15:42", "Noor", "Kit")
    desk(noor, "Tom", "Invite")
    noor.check_screen("gm-npc-invitation")
    noor.tap("Play as Tom")
    expect(noor.button("Challenge")).to_be_visible()
    noor.cold_start().follow("Ready offline")
    noor.sees("Seats on this device", "Player in")
    noor.misses("Noor", "GM of", "NPC")

    kit.tap("Challenge")
    scan_into_bag(kit, noor)
    kit.unfold("Stakes, real stones")
    kit.fill({"Orichalka is declared": True})
    kit.rig(0)
    kit.tap("Draw")
    kit.fill({"Destroyed": True})
    kit.tap("Done", "Yes, destroyed")
    kit.sees("Go to the pit and find a GM.")
    type_as_a_code(noor, "desk")
    noor.sees("Locked")
    noor.check_screen("gm-behind-a-face")
    noor.tap("Back to the game")
    expect(noor.button("Challenge")).to_be_visible()
    type_as_a_code(noor, PIN)
    noor.sees("Timeline")

    mara, kit = day.at("15:50", "Mara", "Kit")
    desk(mara, "Rufus", "Sheet", "Edit the sheet")
    mara.fill({"Played on": "Kit's phone"})
    mara.tap("Save")
    mara.sees("Rufus's sheet changed")
    check_in(kit, mara)
    kit.sees("Rufus", "Ka 12")
    expect(standing(mara, "Kit")).to_contain_text("Destroyed")


def type_as_a_code(device, text):
    open_scanner(device)
    device.type_instead()
    device.fill({"Code or invitation": text})
    device.tap("Read it")
