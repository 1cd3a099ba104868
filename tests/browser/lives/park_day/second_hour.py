"""From two o'clock to three."""

import re

from playwright.sync_api import expect

from tests.browser.lives.park_day.day import (
    cast,
    check_in,
    desk,
    draw,
    scan_into_bag,
    standing,
    unlock,
)
from tests.support.camera import issue, scan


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
    day.at("14:12", "Eli", "Fay")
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
    mara.check_screen("gm-reported-challenge")
    mara.tap("Record it")
    mara.sees("Dee challenged Gus: 14 against 15")

    mara, spare = day.at("14:55", "Mara", "Spare")
    desk(mara, "Ivo", "Invite")
    issue(mara, spare)
    spare.follow("Items")
    spare.sees("It points at the lake.")
