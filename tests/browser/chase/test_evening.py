"""The demo chase on the GM's tablet, with no server."""

from playwright.sync_api import expect

from tests.browser.chase.steps import FULL, choose, enter, has_stress, shows
from tests.support.at_table import by_keyboard, last, show_the_table


def first_sequence(gm):
    gm.sees("Exchange 1", "1 of 4 in sequence 1", "4dF (four Fate dice) is only a guess")
    # Ash needs +2 on 4dF, which 15 rolls in 81 give, and falls short by 168 / 81 on average.
    shows(gm, "Ash", "Dex +2 · Athletics +2", "19% to make it · 2.1 stress expected")
    gm.rig(*[1] * 8, 0, 1, 1, 1, 2, 1, 1, 1)  # 0, 0, -1 and +1.
    by_keyboard(gm, gm.button("Roll the exchange"))
    has_stress(gm, Wren=12, Ash=8, Bram=10, Cleo=10)
    shows(gm, "Last exchange", "4dF −1 · Dex +3 · Athletics +2")
    gm.button("Roll the exchange").dispatch_event("click", {"detail": 2})  # Of a double tap.
    gm.check_screen("chase-rolled")
    gm.sees("2 of 4 in sequence 1")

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

    gm.sees("3 of 4 in sequence 1")
    gm.fill({"Difficulty": 6})
    gm.tap("Indoors: no Flight", "Hamper the route")
    expect(gm.button("Flight against 7")).to_have_count(0)
    choose(gm, "Bram", "Shoot")
    choose(gm, "Cleo", "Shoot")
    enter(gm, "Shot dice", Bram=2, Cleo=3)
    shows(gm, "Bram", "Rods 4, capped at Athletics +2", "Obstructed route −1 · Shooting −1")
    shows(gm, "Wren", "Hampering −1 · Hit 2 times −2")
    gm.check_screen("chase-shots")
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
    gm.sees("Sequence 1 is over", "quanta recover", "Exchange 5", "1 of 4 in sequence 2")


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
    gm.check_screen("chase-over")
    gm.unfold("As a table")
    gm.sees("12, 12, 10, 8, 7, 6, 4, −1", "10, 10, 8, 8, 5, 4, 3, −2")


def another_chase(gm):
    gm.follow("Start another chase", "Change the dice")
    gm.fill({"Dice that I name": True, "Dice expression": "2d"})
    gm.tap("Save")
    gm.is_told("“2d” is not a dice expression")
    gm.fill({"Dice expression": "2d6"})
    gm.check_screen("chase-settings")
    gm.tap("Save")

    wren = gm.page.get_by_role("group", name="Wren")
    wren.get_by_role("button", name="Prey").click()
    gm.tap("Start the chase")
    gm.is_told("A chase needs a prey")
    gm.check_screen("chase-new")
    wren.get_by_role("button", name="Prey").click()
    gm.tap("Start the chase")
    has_stress(gm, **FULL)

    gm.follow("Cast", "Add")
    gm.tap("Add a movement talent or mode")
    gm.fill({"Name": "Hound", "Body": 5, "Talent": "Dig", "Movement mode": "burrow", "How many": 3})
    gm.check_screen("chase-runner")
    gm.tap("Save")
    gm.sees("Hound 3")
    gm.follow("Edit the sheet")
    gm.fill({"Dex": 1})
    gm.tap("Save")
    last(gm, "Hound 1’s sheet changed: dex")
    gm.check_screen("chase-cast")
    gm.follow("Chase")
    gm.unfold("Join or split off")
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


def two_prey_part_ways(gm):
    gm.fill({"Who joins": "Hound 2", "Prey": True})
    gm.tap("Join the chase")
    choose(gm, "Bram", "Shoot")
    gm.fill({"Hound 2": True, "Shoots at": "Wren"})
    gm.check_screen("chase-two-prey")
    enter(gm, "Shot dice", Bram=12)
    enter(gm, **dict.fromkeys(("Wren", "Hound 2", "Bram", "Cleo", "Hound 1"), 12))
    gm.tap("Run the exchange")
    last(gm, "Hound 2 names difficulty 6. Bram hits Wren. Everyone makes it.")

    gm.follow("Split off a new chase")
    for name, side in (("Hound 2", "Prey"), ("Cleo", "Hunter")):
        gm.page.get_by_role("group", name=name).get_by_role("button", name=side).click()
    gm.tap("Start the chase")
    last(gm, "Cleo after Hound 2")
    gm.unfold("End it by a ruling")
    gm.check_screen("chase-split")
    gm.tap("The prey is caught")
    gm.sees("The GM ruled it", "Hound 2’s chase (over)")
    gm.unfold("Rule otherwise")
    gm.tap("The prey escapes")
    last(gm, "Hound 2 escapes")
    gm.follow("Wren’s chase")
    shows(gm, "Cleo", "Split off")


def the_table_looks_on(gm):
    show_the_table(gm)
    has_stress(gm, Wren=12)
    gm.misses("Athletics", "Hound 3")
    gm.check_screen("chase-table")


def test_the_tablet_runs_a_whole_chase_alone_and_starts_another(market, tablet):
    gm = tablet(market.gm)
    market.stop()
    gm.context.set_offline(True)
    gm.cold_start()
    first_sequence(gm)
    second_sequence(gm)
    another_chase(gm)
    two_prey_part_ways(gm)
    the_table_looks_on(gm)
