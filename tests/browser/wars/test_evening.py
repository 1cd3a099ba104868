"""An evening of Nephilim Wars on the GM's tablet, with no server."""

from playwright.sync_api import expect

from tests.browser.wars.steps import bring_to_hand, button, does, harm, press
from tests.support.at_table import by_keyboard, last, return_to_the_gm, show_the_table, tab


def finish_a_monster_and_build_a_giant(gm):
    tab(gm, "Cast")
    gm.follow("Seraph")
    gm.sees("Missing: HP, AC, Initiative, Fortitude, Reflex, Will.")
    gm.check_screen("wars-being")
    gm.follow("Edit the sheet")
    gm.fill({"Maximum HP": 250, "AC": 38, "Initiative": -30, "Fortitude": 28})
    gm.fill({"Reflex": 27, "Will": 30})
    gm.check_screen("wars-creature-form")
    gm.tap("Save")
    gm.sees("250 of 250")
    gm.follow("Add")
    gm.fill({"Name": "Arba", "Anakim": True, "Class HP a level": 10, "AC": 17})
    gm.fill({"Add a weapon": "Anakim Chain"})
    gm.tap("Save")
    gm.sees("The Anakim have one free boost")
    gm.tap("Leave it")
    gm.fill({"Constitution": True})
    gm.sees("Max HP 21")
    gm.unfold("Spells (0)")
    gm.tap("Add a spell")
    gm.fill({"Spell’s name": "Thunder"})
    gm.unfold("Feats and powers")
    gm.check_screen("wars-builder")
    gm.tap("Save")
    gm.sees("It is for Arba alone")
    gm.follow("Sheet")
    gm.sees("21 of 21", "Anakim Chain +4, 1d8+1 bludgeoning")
    gm.check_screen("wars-sheet")


def a_natural_one_calls_for_judgment(gm):
    tab(gm, "Fight")
    expect(gm.region("Zillah").get_by_label("3 of 3 actions left")).to_be_visible()
    gm.check_screen("wars-table")
    does(gm, "Composite Longbow", "Raider 1", dice=[1], says="Will save against judgment")
    gm.sees("Next Strike −5")
    gm.check_screen("wars-judgment")
    does(gm, "Roll it", dice=[4], says="failure")
    does(gm, "Let it stand", says="Judgment falls on Zillah")
    does(gm, "Frightened 1", says="Zillah: Frightened 1")
    by_keyboard(gm, button(gm, "Search"))
    last(gm, "Zillah Searches")
    press(gm, "Step")
    gm.sees("Zillah has used all 3 actions.")
    does(gm, "Do it anyway", says="Steps 5 ft")
    does(gm, "Next turn", says="Frightened ends")


def a_surge_changes_everything_at_once(gm):
    expect(gm.region("Ohya")).not_to_contain_text("Desperation")
    harm(gm, "Ohya", 35)
    press(gm, "Surge: Extra Strike")
    gm.sees("Marked 2. Corruption makes initiative −10. Tremor Stomp opens.")
    does(gm, "Go ahead", says="Net −10")
    gm.check_screen("wars-desperate")
    press(gm, "Tremor Stomp")
    gm.fill({"Raider 1": True, "Raider 2": True})
    does(gm, "Go ahead", dice=[12], says="Raider 2: Prone")
    gm.tap("Real dice")
    press(gm, "Extra Strike: Giant’s Maul")
    gm.check_screen("wars-aiming")
    press(gm, "Raider 1")
    gm.fill({"Faces": 21})
    gm.tap("Use these dice")
    gm.is_told("A d20 shows 1 to 20, not 21.")
    gm.fill({"Faces": 15})
    does(gm, "Use these dice", says="28, a critical hit")
    press(gm, "Roll the dice")
    gm.fill({"Faces": "6 5 9"})
    does(gm, "Use these dice", says="39 bludgeoning")
    gm.tap("Real dice")
    does(gm, "Apply 39 damage", says="Raider 1 is defeated")
    does(gm, "Next turn", says="Shed of the Pass’s turn")


def reactions_interrupt_and_mercy_saves(gm):
    does(gm, "Talons", "Ohya", dice=[20, 8, 8, 1], says="46 slashing and 2 spirit")
    gm.check_screen("wars-pending")
    does(gm, "Edna: Divine Shield", says="Edna uses Divine Shield")
    gm.sees("Apply 23 damage and 1 to SI")
    does(gm, "Undo", says="46 slashing")
    does(gm, "Apply 46 damage", says="Ohya is Dying 1")
    harm(gm, "Ohya", 1)
    gm.sees("Ohya is Dying 2")
    does(gm, "Edna: Mercy", says="Ohya is stable")
    does(gm, "Next turn", says="Jared’s turn")


def the_swords_bearer_is_warned(gm):
    does(gm, "Sword of Enoch", "Shed of the Pass", dice=[3], says="a miss")
    press(gm, "Reroll (1 RP)")
    gm.sees("From Blessed 3 to Blessed 2. Below the 15 RP that the Sword of Enoch needs.")
    gm.tap("Cancel")
    does(gm, "Let it stand", says="stands")
    does(gm, "Raise a Shield", says="Shield raised")
    does(gm, "Stride", says="Attack of Opportunity")
    does(gm, "Raider 2: Spear", dice=[15, 10], says="14 piercing")
    does(gm, "Jared: Shield Block", says="uses Shield Block")
    does(gm, "Apply 9 damage", says="Jared takes 9 damage")


def a_spirit_breaks(gm):
    harm(gm, "Zillah", 20, "Spirit (SI)")
    does(gm, "Roll 1d10", dice=[9], says="a fracture")
    gm.sees("48 of 48")
    does(gm, "Confirm the loss", says="maximum HP changes by −10")
    gm.cold_start()
    bring_to_hand(gm, "Zillah")
    gm.sees("38 of 38", "Round 1")


def the_seraph_comes(gm):
    gm.tap("Join or leave")
    gm.fill({"Seraph": True, "Fallen Watcher": True, "Refa’im spirit": True})
    gm.check_screen("wars-joining")
    gm.tap("Roll initiative")
    gm.sees("Fallen Watcher’s Initiative is missing")
    does(gm, "Do it anyway", says="Seraph: initiative")
    bring_to_hand(gm, "Seraph")
    gm.sees("Goes for Ohya")
    press(gm, "Aura: Burning Presence")
    gm.fill({"Zillah": True})
    does(gm, "Go ahead", says="Inside Seraph’s aura: Zillah")
    show_the_table(gm)
    gm.sees("Round 1", "Seraph")
    gm.misses("250", "Goes for")
    gm.check_screen("wars-onlookers")
    return_to_the_gm(gm)
    does(gm, "End the fight", says="The fight is over")


def spells_and_a_stand(gm):
    bring_to_hand(gm, "Edna")
    press(gm, "Dawn Fire")
    gm.fill({"Raider 2": True})
    gm.check_screen("wars-spell")
    does(gm, "Go ahead", says="Edna casts Dawn Fire on Raider 2")
    does(gm, "Roll it", dice=[2, 4, 5, 6], says="15 radiant")
    does(gm, "Apply 15 damage", says="20 HP left")
    harm(gm, "Edna", 24)  # Half of her 48.
    press(gm, "Stand: heal")
    does(gm, "Go ahead", dice=[6], says="Edna makes a Righteous Stand")
    expect(gm.region("Edna")).to_contain_text("RP2")  # 6, less her Mercy and this


def the_watcher_bargains_and_the_spirit_reaches(gm):
    bring_to_hand(gm, "Fallen Watcher")
    does(gm, "Ultimate Bargain", "Ohya", says="offers Ohya all HP and SI back")
    gm.check_screen("wars-bargain")
    does(gm, "Take", says="Ohya is conscious again")
    bring_to_hand(gm, "Refa’im spirit")
    does(gm, "Possession", "Arba", says="reaches for Arba’s mind")
    does(gm, "Roll it", dice=[12], says="Arba: Possessed")
    bring_to_hand(gm, "Arba")
    gm.tap("Conditions")
    gm.check_screen("wars-conditions")
    does(gm, "End Possessed", says="Possessed ends")


def the_armies_meet(gm):
    tab(gm, "Battle")
    gm.fill({"Who acts": "Jared"})
    gm.sees("Heroic Charge: Sword of Enoch")
    does(gm, "Heroic Charge", "Host of Nod", dice=[15, 10, 10], says="40 soldiers fall")
    gm.check_screen("wars-battle")
    press(gm, "Resolve the round")
    gm.sees("A house ruling.")
    gm.check_screen("wars-orders")
    does(gm, "Roll the attacks", dice=[12, 2, 5, 5], says="Host of Nod: routed")
    gm.tap("Add a unit")
    gm.fill({"Name": "Slingers", "Size": 60})
    gm.check_screen("wars-unit")
    does(gm, "Put it on the field", says="Slingers")
    gm.region("Slingers").get_by_role("button", name="Adjust").click()
    gm.fill({"Size, by": -12})
    gm.check_screen("wars-unit-adjusted")
    does(gm, "Change", says="Slingers")
    gm.sees("48 of 60")


def awards_have_reasons(gm):
    tab(gm, "Story")
    gm.page.get_by_role("listitem", name="Edna").get_by_role("button").click()
    gm.fill({"Showed mercy": True})
    gm.check_screen("wars-award")
    does(gm, "Award", says="Edna, +1 RP: Showed mercy")
    does(gm, "A week passes", says="Day 8 dawns")
    gm.check_screen("wars-story")
    tab(gm, "Game")
    gm.follow("House rulings")
    gm.fill({"A natural 1 adds 2": True})
    gm.check_screen("wars-rulings")
    does(gm, "Save", says="house rulings")
    gm.follow("Timeline")
    gm.sees("Day 8 dawns")
    gm.check_screen("wars-timeline")


def test_the_evening_on_a_tablet_alone(hermon, tablet):
    gm = tablet(hermon.gm)
    gm.sees("Round 1")
    gm.context.set_offline(True)
    hermon.stop()
    finish_a_monster_and_build_a_giant(gm)
    a_natural_one_calls_for_judgment(gm)
    a_surge_changes_everything_at_once(gm)
    reactions_interrupt_and_mercy_saves(gm)
    the_swords_bearer_is_warned(gm)
    a_spirit_breaks(gm)
    the_seraph_comes(gm)
    spells_and_a_stand(gm)
    the_watcher_bargains_and_the_spirit_reaches(gm)
    the_armies_meet(gm)
    awards_have_reasons(gm)
