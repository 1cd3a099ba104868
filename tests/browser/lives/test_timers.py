"""A player's timers, whatever the app and the clock do."""

import re
import time

from playwright.sync_api import expect

from tests.browser.lives.steps import knock_out
from tests.support.browser import MINUTE, clock
from tests.support.park import set_clock

DAY = 24 * 60 * MINUTE


def test_timers_run_while_the_app_is_closed_and_stop_for_a_pause(demo, phone):
    ted = phone(demo.players["Ted"])
    demo.stop()
    start = knock_out(ted)
    set_clock(ted, start + 2 * MINUTE)
    ted.cold_start().sees(f"Free at {clock(start + 5 * MINUTE)}")

    ted.follow("More")
    ted.tap("Pause my timers")
    ted.sees("Paused")
    ted.check_screen("paused")
    set_clock(ted, start + 12 * MINUTE)
    ted.cold_start().tap("Resume play")
    ted.sees("Free at")
    paused, resumed = (ted.events(kind)[0]["time"] for kind in ("play.paused", "play.resumed"))
    free = start + 5 * MINUTE + resumed - paused
    ted.sees(f"Free at {clock(free)}")

    set_clock(ted, free + 1000)
    ted.misses("Free at")

    ted.follow("Next magic")
    ted.fill({"Next magic": clock(free + 20 * MINUTE)})
    ted.check_screen("typed-times")
    ted.tap("Set next magic")
    expect(ted.page.get_by_role("link", name="Next magic")).to_contain_text(
        clock(free + 20 * MINUTE)
    )


def test_a_phone_that_stamps_tomorrow_and_is_put_right_is_free_in_five_minutes(demo, phone):
    ted = phone(demo.players["Ted"])
    demo.stop()
    set_clock(ted, time.time() * 1000 + DAY)
    ted.cold_start()
    knock_out(ted)
    set_clock(ted, time.time() * 1000)
    ted.cold_start()
    expect(ted.page.get_by_role("timer")).to_have_text(re.compile(r"^[1-5]:\d\d$"))

    demo.start()
    ted.sync()
    cast = demo.view(demo.gm)["play"]["cast"]
    ((condition,),) = (member["conditions"] for member in cast if member["conditions"])
    # The phone follows the server's clock only to within two seconds.
    assert 0 < condition["until"] - time.time() * 1000 <= 5 * MINUTE + 2_000
