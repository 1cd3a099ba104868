"""A screen follows the clock and the news, and takes old news calmly."""

import time

from playwright.sync_api import expect

from tests.support.at_table import syncs
from tests.support.browser import MINUTE
from tests.support.camera import saved_code, type_code
from tests.support.park import member, set_clock


def test_the_magic_screen_drops_a_spells_difficulty_and_a_lapsed_try(demo, tablet):
    ed = member(demo, "Ed")["id"]
    lives = [{"spells": [{"name": "Calling"}]}]  # With no difficulty of its own.
    demo.command(demo.gm, "edit_character", character=ed, sheet={"lives": lives})
    demo.command(demo.gm, "cast", character=ed, spell="Calling", stones=8, entered="neutral")
    gm = tablet()
    gm.context.clock.install()
    gm.join(demo.gm).context.set_offline(True)
    gm.follow("Ed")
    gm.sees("Try it again")

    chosen = gm.page.get_by_role("group", name="Difficulty, in neutral stones").locator(":checked")
    gm.fill({"Ka vision": True})
    expect(chosen).to_have_accessible_name("3")
    gm.fill({"Calling": True})
    expect(chosen).to_have_accessible_name("6")

    set_clock(gm, time.time() * 1000 + 25 * MINUTE)
    gm.sees("Calling failed on try 1")
    gm.misses("Try it again")


def test_a_gift_that_a_sync_delivered_is_no_error_and_a_long_note_says_what_to_do(demo, phone):
    thing = {"name": "Lead seal", "text": "It is warm"}
    demo.command(demo.gm, "create_item", thing=thing, holder=member(demo, "Phil")["id"])
    phil, una = (phone(demo.players[name]) for name in ("Phil", "Una"))
    phil.follow("Items")
    seal = phil.page.locator(".card", has_text="Lead seal")
    seal.locator("summary").click()
    seal.get_by_label("To whom").fill("Una")
    seal.get_by_role("button", name="Give it").click()
    gift = saved_code(phil)
    phil.tap("Close")
    syncs(phil, una)
    type_code(una, gift)
    una.sees("You have it already")
    una.tap("See my items")
    expect(una.page.get_by_role("heading", name="Lead seal")).to_have_count(1)
    assert una.events("item.taken") == []

    una.follow("Notes")
    una.fill({"New note": "é" * 3_002})
    una.tap("Keep it")
    una.is_told("2 characters too long to show or share. Cut it in two")
    expect(una.field("New note")).to_have_value("é" * 3_002)


def test_a_check_in_file_that_is_read_later_blames_no_clock(demo, phone, tablet):
    ed, gm = phone(demo.players["Ed"]), tablet()
    gm.context.clock.install()
    gm.join(demo.gm).context.set_offline(True)
    ed.go("/codes/meet")
    check_in = saved_code(ed)
    set_clock(gm, time.time() * 1000 + 4 * MINUTE)
    type_code(gm, check_in)
    gm.sees("Now let them scan this")
    gm.misses("Its clock")
