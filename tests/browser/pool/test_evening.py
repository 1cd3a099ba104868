"""An evening of the d6 pool game on the GM's tablet, with no server."""

import re

from playwright.sync_api import expect

from tests.browser.pool.steps import button, keeps, press, rolls, turn_to
from tests.support.at_table import by_keyboard, last, return_to_the_gm, show_the_table, tab


def before_the_evening(gm):
    tab(gm, "Game")
    gm.check_screen("table-game")
    gm.follow("House rulings")
    gm.fill({"Splitting divides the dice": True})
    gm.check_screen("pool-rulings")
    gm.tap("Save")
    last(gm, "Settings changed: splits divide dice")
    gm.tap("Undo")
    gm.follow("Weapons")
    gm.tap("Add a weapon")
    gm.page.get_by_role("group", name="Weapon 6").get_by_label("Name").fill("Sling")
    gm.check_screen("pool-lists")
    gm.tap("Save")
    last(gm, "Settings changed: weapons")
    tab(gm, "Cast")
    gm.follow("Add")
    gm.fill({"Name": "Tam", "Dexterity": 13, "Divinity": 1, "Stealth": 2, "Sling": True})
    gm.tap("Save")
    gm.is_told("A Talent must be a whole number from 1 to 12")
    gm.check_screen("pool-sheet-form")
    gm.follow("your own lists", "Back")  # Nothing typed is lost.
    gm.fill({"Dexterity": 3})
    gm.tap("Save")
    gm.sees("Divinity of 1 or more needs a Patron Deity")
    gm.tap("Leave it")
    gm.fill({"Patron Deity": "The Ferryman"})
    gm.tap("Save")
    gm.sees("It is for Tam alone")
    gm.check_screen("table-invite")
    gm.follow("Sheet")
    gm.sees("33 yards, or 16 attacking")
    gm.check_screen("pool-cast")
    gm.follow("Bandit 2", "Harm")
    gm.tap("Blind")
    last(gm, "Bandit 2 is now: blind")
    gm.check_screen("pool-harm")
    gm.follow("Invite")
    gm.tap("Make an invitation")
    gm.sees("It is for Bandit 2 alone")

    turn_to(gm, "Awards", "Wren")
    gm.fill({"Came less than": True, "Travelled": True, "Brought the food": True})
    gm.sees("Approve 3 Experience")


def a_purse_and_a_lie(gm):
    tab(gm, "Roll")
    by_keyboard(gm, button(gm, "Stealth"))
    expect(gm.button("Take 1 success at 2")).to_be_visible()
    press(gm, "Sleight of Hand")
    expect(gm.button("Take 1 success at 2")).to_be_hidden()
    rolls(gm, "41235", "Roll at 3")
    dice = "4 counts, 1 counts against, 2, 3 cancelled, 5 counts"
    expect(gm.region("Wren’s roll").get_by_role("img")).to_have_accessible_name(dice)
    last(gm, "Dexterity + Sleight of Hand at difficulty 3: 2 successes")

    rolls(gm, "422233", "Subterfuge", "Roll at 4")
    last(gm, "Influence + Subterfuge at difficulty 4: 1 success")
    gm.tap("Oppose", "In secret")
    gm.fill({"Bandit 1": True})
    rolls(gm, "4232", "Roll at 4")
    last(gm, "Bandit 1 rolls Awareness + Empathy against Wren")
    gm.tap("In secret")
    rolls(gm, "6452235", "Reroll for 1 Soul")
    gm.sees("Keep the first")
    gm.check_screen("pool-reroll")
    gm.tap("Keep the second")
    last(gm, "With 4 against Bandit 1’s 1, Wren succeeds by 3")

    show_the_table(gm)
    gm.sees("Wren keeps 4 successes")
    gm.misses("Bandit", "Empathy", "Harrow")
    gm.check_screen("pool-safe")
    return_to_the_gm(gm)


def herbs_and_a_potion(gm):
    turn_to(gm, "Camp", "Isaude")
    gm.unfold("Gather herbs")
    gm.tap("Doses: one more", "Start gathering", "Real dice")
    for successes, total in ((12, 12), (8, 20)):
        press(gm, "Spend an hour")
        gm.fill({"Successes": successes})
        gm.tap("Use these dice")
        keeps(gm, f"has {total} successes in all")
    press(gm, "Brew a Potion of Healing")
    gm.fill({"Faces": "5562223"})
    gm.tap("4", "Use these dice")
    gm.is_told("8d6 takes 8, and 1 more for its bonus dice")
    gm.check_screen("pool-real-dice")
    gm.tap("2", "Use these dice")
    keeps(gm, "bottles a Potion of Healing of strength 3")
    gm.tap("Real dice")
    gm.check_screen("pool-camp")


def the_fight(gm):
    tab(gm, "Fight")
    gm.fill({"Oswin": False, "Isaude": False, "Tam": False, "Captain Harrow": True})
    gm.unfold("Quick NPCs")
    gm.check_screen("pool-muster")
    gm.tap("Start the fight")
    last(gm, "Into the fight")
    rolls(gm, "33222" + "33222", "Roll for all of these")
    gm.tap("Move Captain Harrow up")
    last(gm, "moves to place 1")
    gm.check_screen("pool-initiative")
    by_keyboard(gm, gm.button("First turn"))
    by_keyboard(gm, gm.button("Split the Action"))
    gm.sees("2 split rolls at +1 difficulty")
    for faces, price, outcome in (
        ("442222", "the free Dodge", "avoids the blow"),
        ("222222", "next turn’s Action", "is hit for 2"),
    ):
        rolls(gm, "5522222", "Attack with Fists")
        keeps(gm, "unless Wren defends")
        expect(button(gm, "Dodge")).to_contain_text(f"uses {price}")
        rolls(gm, faces, "Dodge")
        keeps(gm, outcome)
    gm.check_screen("pool-fight")

    stored = gm.stored()["events"]
    gm.page.reload()
    gm.sees(
        "Wren faces 2 damage",
        "Captain Harrow’s turn",
        "Free Dodge used · Owes the next Action",
        "2 dice at 4",
    )
    assert gm.stored()["events"] == stored
    rolls(gm, "22", "Resist")
    keeps(gm, "Wren loses 2 Health")
    gm.sees("Health 4 of 6 · 1 die fewer")
    gm.tap("Next turn")
    expect(button(gm, "Attack with Dagger")).to_contain_text("it went on a Dodge or Parry")

    gm.tap("Next turn")
    last(gm, "Round 2")
    rolls(gm, "55222222", "Attack with Great axe")
    keeps(gm, "unless Wren defends")
    gm.tap("No defence", "No Resist")
    last(gm, "Wren dies")
    gm.tap("Undo")
    last(gm, "Wren is hit for 5")
    rolls(gm, "65", "Resist")
    keeps(gm, "Wren loses 3 Health")
    gm.tap("End the fight")
    turn_to(gm, "Roll", "Wren")
    gm.sees("Wren is at Health 1, and can make no rolls")
    press(gm, "Roll at 4")
    rolls(gm, "", "Do it anyway")
    last(gm, "Warning: Wren is at Health 1")


def the_temple_and_the_awards(gm):
    turn_to(gm, "Camp", "Isaude")
    gm.unfold("Give a potion away")
    gm.tap("Give it")
    last(gm, "gives Wren a potion")
    gm.fill({"Wren": True})
    gm.tap("Drink")
    expect(gm.region("Wren’s points")).to_contain_text("Health 4 of 6")

    turn_to(gm, "Roll", "Oswin")
    gm.unfold("Extra dice, Spells")
    rolls(gm, "44222", "Dawn Light")
    keeps(gm, "keeps 2 successes")
    tab(gm, "Camp")
    rolls(gm, "2233", "Meditate at the patron’s site")
    last(gm, "at difficulty 2: 4 successes")
    keeps(gm, "gains 2 Divinity")

    turn_to(gm, "Awards", "Wren")
    gm.fill({"Took part": True, "Nominate Oswin": True})
    gm.tap("Reached a personal goal (2 each): one more")
    gm.sees("Approve 6 Experience")
    gm.check_screen("pool-awards")
    gm.tap("Approve 6 Experience")
    last(gm, "Oswin gains 1 Experience")
    gm.unfold("Talents")
    gm.tap("Pay 12 for Dexterity 4")
    expect(gm.region("Ledger")).to_contain_text(re.compile("Dexterity to 4.*−12.*0 left"))


def test_the_evening_on_the_tablet_alone(bridge, tablet):
    gm = tablet(bridge.gm)
    bridge.stop()
    gm.context.set_offline(True)
    before_the_evening(gm)
    a_purse_and_a_lie(gm)
    herbs_and_a_potion(gm)
    the_fight(gm)
    the_temple_and_the_awards(gm)
