"""A whole day in the park with no network. Every code is read from a screenshot, by a camera."""

import re
from random import Random

from playwright.sync_api import expect

from tests.support import sundial
from tests.support.camera import fit_camera, issue, meet, open_scanner, photograph, read, scan
from tests.support.server import wait_until
from tests.support.sundial import COIN, LETTER, time_of

# The app reads the time from Date.now alone. Here it runs on from wherever the test last put it.
CLOCK = """
const realNow = Date.now;
Date.now = () => realNow() + Number(localStorage.shift ?? 0);
window.setClock = (time) => { localStorage.shift = time - realNow(); };
"""
PIN = "4711"


class Day:
    def __init__(self, devices):
        self.devices = devices

    def at(self, reading, *names):
        """The devices in a scene, set to its time and showing their first screen."""
        for name in names:
            self.devices[name].page.evaluate("time => setClock(time)", time_of(reading))
            self.devices[name].go("/")
        return [self.devices[name] for name in names]


def check_in(player, gm, button="They have it"):
    frames = meet(player, gm)
    gm.tap(button)
    expect(gm.button(button)).to_have_count(0)
    return frames


def desk(gm, *links):
    gm.go("/cast")
    gm.follow(*links)


def standing(gm, name):
    gm.go("/cast")
    return gm.region("Roster").get_by_role("link", name=re.compile(f"^{name}"))


def draw(player, pick, fields, *fates):
    player.tap("Challenge")
    player.fill(fields)
    player.rig(pick)
    player.tap("Draw")
    player.fill(dict.fromkeys(fates, True))


def cast(gm, name, bag, *picks):
    desk(gm, name)
    gm.fill(bag)
    gm.page.get_by_role("button", name="Hand over").last.click()
    gm.rig(*picks)
    gm.tap("Draw")


def unlock(gm, button="Return to the GM"):
    gm.page.get_by_role("button", name=button).click()
    gm.fill({"PIN": PIN})
    gm.tap("Unlock")
    gm.sees("Timeline")


def scan_into_bag(player, other):
    other.go("/more/stones")
    pictures = photograph(other)
    assert len(pictures) == 1
    player.tap("Scan")
    read(player, pictures)


def take_back(player):
    player.hold("Owner: hold to unlock")
    expect(player.button("Challenge")).to_be_visible()
    player.page.mouse.up()


def before_the_start(day):
    mara, kit, ana, lou = day.at("12:30", "Mara", "Kit", "Ana", "Lou")
    check_in(kit, mara)
    desk(mara, "Kit", "Sheet", "Edit the sheet")
    mara.fill({"Spells": "Calling, The Clay Porter"})
    mara.tap("Save anyway")
    expect(standing(mara, "Kit")).to_contain_text("To pass on: sheet")
    assert sum(check_in(kit, mara)) <= 10
    expect(standing(mara, "Kit")).not_to_contain_text("To pass on")
    kit.follow("Sheet")
    kit.sees("The Clay Porter")

    day.at("12:11", "Ana")  # Her clock is twenty minutes slow.
    meet(ana, mara)
    mara.sees(re.compile(r"Its clock is about \d\d minutes slow"))
    mara.check_screen("codes-answer")
    mara.tap("They have it")
    ana.follow("Ready offline")
    ana.sees(re.compile(r"clock is \d\d minutes slow"))
    ana.tap("Use this device's own time")

    desk(mara, "Lou", "Invite")  # His phone has the app, and nothing else.
    assert issue(mara, lou) <= 25
    lou.sees("Ready offline", "Ka 10", "Orange flame")
    lou.follow("More", "Practice draw")
    lou.fill({"Their Ka": 12})
    lou.tap("Draw", "Done")
    assert lou.events("challenge.drawn") == []

    mara.go("/game/roll")
    mara.fill({"Gus": "Here"})
    mara.sees("3 here")
    mara.fill({"Hana": "Absent"})
    mara.sees("1 absent")
    mara.check_screen("codes-headcount")


def the_first_half_hour(day):
    mara, fay, ana = day.at("13:08", "Mara", "Fay", "Ana")
    fay.follow("Notes")
    fay.fill({"New note": "VII, on the plaque"})
    fay.tap("Keep it", "Show")
    scan(ana, fay)
    ana.tap("Keep it")
    ana.sees("From Fay: VII, on the plaque")
    fay.tap("Close")
    desk(mara, "Fay", "Question")
    mara.fill({"Numerology": True})
    mara.tap("Log it")
    mara.sees("Fay asked, with Numerology")

    day.at("13:20", "Mara")
    cast(mara, "Ana", {"Calling": True}, 0)
    mara.sees("12 in 20", "It works", "Next magic at 13:50")
    unlock(mara)
    desk(mara, "Lou")
    mara.fill({"Ka vision": True})
    mara.sees("Win or lose, the next magic is at 13:5")

    mara, noor = day.at("13:30", "Mara", "Noor")
    meet(noor, mara)
    expect(standing(noor, "Ana")).to_contain_text("Next magic 13:50")


def ben_mugs_cy(day):
    ben, cy = day.at("13:41", "Ben", "Cy")
    cy.tap("Challenge")
    scan_into_bag(cy, ben)
    cy.tap("My skills: one more")
    cy.rig(0)
    cy.tap("Draw")
    expect(cy.region("Stone drawn")).to_contain_text(
        re.compile("Red triangle.*Ben wins.*14 against 14")
    )
    cy.fill({"Knocked out": True, "Looted": True})
    cy.tap("Hand over")
    cy.fill({COIN["name"]: True, LETTER["name"]: True})
    day.devices["Cy"].page.evaluate("time => setClock(time)", time_of("13:42"))
    cy.tap("Take these")
    scan(ben, cy)
    cy.check_screen("codes-receipt")
    ben.tap("Take them")
    expect(ben.region(COIN["name"])).to_contain_text(COIN["text"])
    take_back(cy)
    cy.cold_start().sees("Free at 13:47")
    cy.misses("Someone freed me")
    cy.go("/more/rules")
    cy.unfold("Losing")
    cy.sees("only a GM or magic wakes them early")

    noor, hana = day.at("13:50", "Noor", "Hana")  # She is lent the spare phone.
    desk(noor, "Hana", "Invite")
    issue(noor, hana)
    hana.sees("Ka 11")

    mara, cy = day.at("14:00", "Mara", "Cy")
    check_in(cy, mara)
    mara.go("/items")
    expect(mara.page.get_by_role("link", name=COIN["name"])).to_contain_text(
        re.compile(r"With Ben, looted from Cy, 1\d min ago")
    )


def dee_betrays_eli(day):
    ben, dee, eli, fay = day.at("14:10", "Ben", "Dee", "Eli", "Fay")
    ben.tap("Challenge")
    scan_into_bag(ben, eli)
    scan_into_bag(ben, dee)
    ben.fill({"Promises to help": "The attacker"})
    ben.rig(12 + 16)
    ben.tap("Draw", "Ben wins")
    ben.fill({"Bound": True})
    ben.tap("Done")
    ben.follow("Receipt")
    assert scan(eli, ben) == 1
    eli.tap("Done")
    expect(eli.region("Your state")).to_contain_text("Bound")
    eli.sees("Free at 14:15")
    day.at("14:12", "Eli")
    eli.tap("Someone freed me")
    eli.misses("Free at")

    eli.tap("Challenge")
    eli.fill({"Their Ka": 16})
    scan_into_bag(eli, fay)
    expect(eli.region("The bag").get_by_role("listitem").last).to_have_text(
        re.compile(r"^Fay\D+618%")
    )


def kit_carries_his_wait(day):
    noor, kit = day.at("14:21", "Noor", "Kit")
    cast(noor, "Kit", {"Calling": True}, 15, 15)
    noor.tap("Try again now")
    noor.is_told("your magic is gone for the rest of the game")
    noor.sees("Wait until 14:51")
    unlock(noor, "Wait until")
    check_in(kit, noor)
    expect(kit.page.get_by_role("link", name="Next magic")).to_contain_text("14:51")

    mara, kit = day.at("14:34", "Mara", "Kit")
    mara.sees(re.compile(r"Last merged with Noor 6\d min ago"))
    expect(standing(mara, "Kit")).not_to_contain_text("Next magic")
    check_in(kit, mara)
    mara.fill({"Calling": True})
    mara.sees("Next magic 14:51", "min left to wait")
    expect(kit.page.get_by_role("link", name="Next magic")).to_contain_text("14:51")


def paper_and_a_flat_battery(day):
    mara, ivo, lou = day.at("14:40", "Mara", "Ivo", "Lou")
    ivo.follow("More")
    ivo.fill({"Sunlight theme": True})
    ivo.follow("Home")
    ivo.tap("Challenge", "Scan", "Type it instead")
    ivo.go("/")
    draw(ivo, 0, {"Their Ka": 15, "Their name": "Gus"}, "Bound")
    ivo.tap("Done")
    ivo.sees("Free at 14:45")
    draw(lou, 10, {"I attack": True, "Their Ka": 15, "Their name": "Gus"})
    lou.sees("Gus wins")
    lou.tap("Done")
    desk(mara, "Gus", "Harm")
    mara.unfold("A challenge with real stones")
    mara.fill({"Who attacked Gus?": "Dee"})
    mara.tap("Record it")
    mara.sees("Dee challenged Gus: 14 against 15")

    mara, spare = day.at("14:55", "Mara", "Spare")
    desk(mara, "Ivo", "Invite")
    issue(mara, spare)
    spare.follow("Items")
    spare.sees("It points at the lake.")


def at_the_pit(day):
    mara, noor, ben, fay = day.at("15:00", "Mara", "Noor", "Ben", "Fay")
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
    ana.tap("Cover", "Cast the stones", "Put them away", "Safety")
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
    open_scanner(noor)
    noor.unfold("Type it")
    noor.fill({"Code or invitation": PIN})
    noor.tap("Read it")
    noor.sees("Timeline")

    mara, kit = day.at("15:50", "Mara", "Kit")
    desk(mara, "Rufus", "Sheet", "Edit the sheet")
    mara.fill({"Played on": "Kit's phone"})
    mara.tap("Save")
    mara.sees("Rufus's sheet changed")
    check_in(kit, mara)
    kit.sees("Rufus", "Ka 12")
    expect(standing(mara, "Kit")).to_contain_text("Destroyed")


def the_last_hour(day):
    mara, ana = day.at("16:05", "Mara", "Ana")
    ana.go("/more/gm")
    ana.fill({"I needed a GM at": "15:52"})
    ana.tap("Note it")
    check_in(ana, mara)
    mara.fill({"Calling": True})
    mara.unfold("Backdate, another spell")
    mara.tap("Use 15:52, when a GM was needed", "Own stone came out")
    mara.sees("Next magic 16:22")

    mara, cy = day.at("16:20", "Mara", "Cy")
    draw(cy, 0, {"Their Ka": 16, "Their name": "Ben"}, "Knocked out")
    cy.tap("Done")
    desk(mara, "Cy", "Harm")
    mara.tap("Rule it")
    mara.sees("Cy was out for 30 minutes")
    check_in(cy, mara)
    cy.sees("Free at 16:25", "30 minutes")

    day.at("16:28", "Mara")
    cast(mara, "Ana", {"Calling": True, "18": True}, 12, 31, 11)
    mara.tap("Try again now", "Risk it and draw")
    mara.sees("It works", "12 in 32 · try 3")
    unlock(mara)

    (jo,) = day.at("16:35", "Jo")
    jo.tap("Challenge")
    jo.fill({"Their Ka": 16, "Their name": "Ben"})
    for ka in (14, 14, 12, 13):
        jo.tap("Add an ally")
        expect(jo.page.get_by_label("Ally's Ka").last).to_be_focused()
        jo.page.keyboard.type(str(ka))
    jo.rig(16 + 13 + 7 + 7 + 6 + 5)  # The last stone in the bag.
    jo.tap("Draw", "Jo wins", "Done")

    mara, hana, lou = day.at("17:01", "Mara", "Hana", "Lou")
    hana.sees("Time is up. Go back to the pit.")
    for player in (hana, lou):
        check_in(player, mara, "Check them out")
    mara.sees("2 checked out")


def test_a_whole_day_is_played_by_code_and_every_copy_agrees_at_home(demo, phone, tablet):
    links = sundial.stage(demo)
    names = ["Mara", "Noor", *(name for name in sundial.PLAYERS if name != "Gus"), "Spare"]
    devices = {name: fit_camera(tablet() if name == "Mara" else phone()) for name in names}
    for name, device in devices.items():
        device.context.add_init_script(CLOCK)
        if name in ("Lou", "Hana", "Spare"):
            device.open(f"{demo.url}/").page.evaluate(
                "navigator.serviceWorker.ready.then(() => {})"
            )
        else:
            device.join(links[name])
    for gm in (devices["Mara"], devices["Noor"]):
        gm.go("/game")
        gm.tap("Set this device's PIN")
        gm.fill({"New PIN": PIN})
        gm.tap("Save")
    demo.stop()
    for device in devices.values():
        device.context.set_offline(True)

    day = Day(devices)
    for scenes in (
        before_the_start,
        the_first_half_hour,
        ben_mugs_cy,
        dee_betrays_eli,
        kit_carries_his_wait,
        paper_and_a_flat_battery,
        at_the_pit,
        rain,
        the_templar,
        the_last_hour,
    ):
        scenes(day)

    homecoming = {name: device for name, device in devices.items() if name != "Ivo"}
    day.at("19:00", *homecoming)  # Every timer has run out.
    written = {event["id"] for one in homecoming.values() for event in one.stored()["events"]}
    demo.start()
    for name in Random(7).sample(sorted(homecoming), len(homecoming)):
        homecoming[name].context.set_offline(False)
        homecoming[name].sync()
    for name, device in homecoming.items():
        device.sync()
        if name in ("Mara", "Noor"):
            device.go("/timeline")
            device.sees("Dee chose Ben, having promised to help Eli", "Eli was set free")
            device.misses("Ivo is bound")  # That was only ever on the phone that died.
            assert {event["id"] for event in device.stored()["events"]} == written
        link = links["Ivo" if name == "Spare" else name]
        wait_for_the_same_view(device, demo.view(link))

    items = demo.view(links["Mara"])["play"]["items"]
    (coin,) = (item for item in items if item["thing"]["name"] == COIN["name"])
    assert [step["how"] for step in coin["trail"]] == ["placed", "looted", "given"]


def wait_for_the_same_view(device, view):
    def held():
        return next(s["view"] for s in device.stored()["seats"] if s["seat"] == view["seat"])

    wait_until(lambda: held()["play"] == view["play"], f"{view['seat']['name']}'s view to agree")
