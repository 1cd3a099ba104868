"""The demo chase in real browsers: on the GM's tablet with no server, and with players' phones.

Wren (12 stress) adds 6, Ash (10) adds 4, Bram (12) adds 5 and Cleo (10) adds 6.
"""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, TABLET
from tests.support.server import Server

FULL = {"Wren": 12, "Ash": 10, "Bram": 12, "Cleo": 10}


@pytest.fixture
def market(tmp_path):
    with Server(tmp_path / "market", "demo", "--ruleset", "chase") as server:
        yield server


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


def at_both_sizes(gm, name):
    gm.page.evaluate("scrollTo(0, 0)")
    gm.check_screen(name)
    gm.page.set_viewport_size(PHONE["viewport"])
    gm.check_screen(f"{name}-narrow")
    gm.page.set_viewport_size(TABLET["viewport"])


def first_sequence(gm):
    gm.sees("Exchange 1 of 4", "4dF (four Fate dice) is only a guess")
    # Ash needs +2 on 4dF, which 15 rolls in 81 give, and falls short by 168 / 81 on average.
    shows(gm, "Ash", "Dex +2 · Athletics +2", "19% to make it · 2.1 stress expected")
    gm.rig(*[1] * 8, 0, 1, 1, 1, 2, 1, 1, 1)  # 0, 0, -1 and +1.
    gm.tap("Roll the exchange")
    has_stress(gm, Wren=12, Ash=8, Bram=10, Cleo=10)
    shows(gm, "Last exchange", "4dF −1 · Dex +3 · Athletics +2")
    gm.button("Roll the exchange").dispatch_event("click", {"detail": 2})  # Of a double tap.
    gm.check_screen("chase-rolled")
    gm.sees("Exchange 2 of 4")

    gm.fill({"Difficulty": 10})
    choose(gm, "Ash", "Flight against 7")
    enter(gm, Wren=2, Ash=0, Bram="two", Cleo=2)
    gm.tap("Run the exchange")
    gm.is_told("A total must be a whole number")
    enter(gm, Bram=-2)
    gm.tap("Run the exchange")
    has_stress(gm, Wren=10, Ash=7, Bram=3, Cleo=8)
    gm.tap("Undo this exchange")
    has_stress(gm, Wren=12, Ash=8, Bram=10, Cleo=10)
    enter(gm, Bram=2)  # All else is as it was typed.
    gm.tap("Run the exchange")
    has_stress(gm, Wren=10, Ash=7, Bram=7, Cleo=8)

    gm.sees("Exchange 3 of 4")
    gm.fill({"Difficulty": 6})
    gm.tap("Indoors: no Flight", "Hamper")
    expect(gm.button("Flight against 7")).to_have_count(0)
    choose(gm, "Bram", "Shoot")
    choose(gm, "Cleo", "Shoot")
    enter(gm, "Shot dice", Bram=2, Cleo=3)
    shows(gm, "Bram", "Rods 4, capped at Athletics +2", "Obstructed route −1 · Shooting −1")
    shows(gm, "Wren", "Hampering −1 · Hit 2 times −2")
    at_both_sizes(gm, "chase-shots")
    enter(gm, Wren=1, Ash=1, Bram=2, Cleo=2)
    gm.tap("Run the exchange")
    has_stress(gm, Wren=8, Ash=5, Bram=6, Cleo=8)

    gm.sees("Everyone loses 1 more when this exchange ends")
    gm.tap("Harder", "Use Teleport")
    choose(gm, "Bram", "Lower the surcharge")
    choose(gm, "Cleo", "Raise the surcharge", "Sprinter +1")
    enter(gm, Wren=0, Ash=0, Bram=0, Cleo=1)
    shows(gm, "Cleo", "Run of 8 against 10", "Improvised +3")
    gm.check_screen("chase-teleport")
    gm.tap("Run the exchange")
    has_stress(gm, Wren=7, Ash=3, Bram=2, Cleo=5)
    gm.sees("Sequence 1 is over", "quanta recover", "Exchange 1 of 4")


def second_sequence(gm):
    enter(gm, Wren=0, Ash=-1, Bram=2, Cleo=0)
    gm.tap("Run the exchange")
    has_stress(gm, Wren=6, Ash=0, Bram=2, Cleo=4)
    enter(gm, Wren=-1, Bram=0, Cleo=0)
    gm.tap("Run the exchange")
    has_stress(gm, Wren=4, Bram=0, Cleo=3)
    shows(gm, "Bram", "Spent")
    gm.fill({"Difficulty": 10})
    enter(gm, Wren=-1, Cleo=-1)
    gm.tap("Run the exchange")
    gm.sees("Wren escapes", "After 7 exchanges. Both sides were spent together", "Cleo ended at −2")
    expect(gm.page.get_by_role("img", name="Chart of stress by exchange")).to_be_visible()
    at_both_sizes(gm, "chase-over")
    gm.unfold("As a table")
    gm.sees("12, 12, 10, 8, 7, 6, 4, −1", "10, 10, 8, 8, 5, 4, 3, −2")


def another_chase(gm):
    gm.go("/game/settings")
    gm.fill({"Dice that I name": True, "Dice expression": "2d"})
    gm.tap("Save the settings")
    gm.is_told("“2d” is not a dice expression")
    gm.fill({"Dice expression": "2d6"})
    gm.check_screen("chase-settings")
    gm.tap("Save the settings")

    gm.follow("Start another chase")
    wren = gm.page.get_by_role("group", name="Wren")
    wren.get_by_role("button", name="Prey").click()
    gm.tap("Start the chase")
    gm.is_told("A chase needs a prey")
    gm.check_screen("chase-new")
    wren.get_by_role("button", name="Prey").click()
    gm.tap("Start the chase")
    has_stress(gm, **FULL)

    gm.follow("Runners")
    gm.tap("Add a movement talent or mode")
    gm.fill({"Name": "Hound", "Body": 5, "Talent": "Dig", "Movement mode": "burrow", "How many": 2})
    gm.check_screen("chase-runner")
    gm.tap("Save the runner")
    gm.sees("Hound 2")
    gm.follow("Chase")
    gm.unfold("Someone joins")
    gm.tap("Join the chase")
    shows(gm, "Hound 1", "14 of 14", "Burrow against 7")
    gm.tap("More for Ash")
    gm.fill({"Modifier": -2})
    gm.tap("Take away")
    shows(gm, "Ash", "9 of 10", "GM’s modifier −2")
    gm.tap("More for Ash")
    gm.check_screen("chase-rulings")
    gm.tap("Drop out")
    shows(gm, "Ash", "Dropped out")

    gm.tap("Show the table")
    gm.fill({"New PIN": "4711"})
    gm.tap("Save and hand over")
    gm.sees("Return to the GM")
    has_stress(gm, Wren=12)
    gm.misses("Athletics", "Hound 2")
    gm.check_screen("chase-table")


def test_the_tablet_runs_a_whole_chase_alone_and_starts_another(market, tablet):
    gm = tablet(market.gm)
    market.stop()
    gm.context.set_offline(True)
    gm.cold_start()
    first_sequence(gm)
    second_sequence(gm)
    another_chase(gm)


def test_players_name_a_manoeuvre_and_roll_on_their_phones(market, tablet, phone):
    assert list(market.players) == list(FULL)
    gm, wren = tablet(market.gm), phone(market.players["Wren"])
    wren.tap("Harder", "Harder", "Hamper")
    shows(wren, "Your manoeuvre", "Run at +5 against 8", "6% to make it")  # 5 rolls in 81.
    wren.check_screen("chase-phone-prey")
    wren.tap("Name it")
    wren.sees("Waiting for the GM")
    wren.sync()
    gm.sync()
    gm.tap("Accept")
    gm.sync()
    wren.sync()
    wren.sees("Your roll")

    wren.context.set_offline(True)
    wren.tap("Roof running +1")
    wren.check_screen("chase-phone-roll")
    wren.fill({"Run dice": -1})
    wren.tap("Send my total")
    shows(wren, "You have rolled", "Run of 5 against 8")
    wren.context.set_offline(False)
    wren.sync()

    gm.sync()
    shows(gm, "Wren", "Run of 5 against 8", "already rolled")
    gm.check_screen("chase-announced")
    enter(gm, Ash=4, Bram=4, Cleo=0)
    gm.tap("Run the exchange")
    has_stress(gm, Wren=9)
    gm.sync()
    wren.sync()
    has_stress(wren, Wren=9, Ash=9, Bram=12, Cleo=7)
    wren.misses("Wings", "Rods")
    wren.check_screen("chase-phone-result")
