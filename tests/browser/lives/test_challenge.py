"""A whole challenge on one phone."""

import re

from playwright.sync_api import expect

from tests.support.park import member


def bag(player):
    return player.region("The bag").get_by_role("listitem")


def name_two_skills(player, skills):
    """One was counted already. The opponent is looking, so the rest show only while choosing."""
    player.misses(*skills)
    for place, skill in enumerate(skills[:2]):
        player.tap("See my skills")
        player.sees(*skills)
        if place:
            player.check_screen("challenge-skills")
        player.field(skill).click()
        player.misses(*skills[place + 1 :])


def test_a_plain_challenge_is_three_taps_and_a_number_with_no_python(demo, phone):
    phil = phone()
    fetched = []
    phil.context.on("request", lambda request: fetched.append(request.url))
    phil.join(demo.players["Phil"])

    phil.sees(demo.view(demo.gm)["game"]["name"])

    # By the stable names, and loosely, as a check from outside would find them.
    phil.page.get_by_role("button", name="Challenge").click()
    expect(phil.page.get_by_label("Their Ka")).to_be_focused()
    phil.page.keyboard.type("16")
    phil.page.evaluate("window.doubleTaps = true")
    phil.page.get_by_role("button", name="Draw").dblclick()
    result = phil.page.get_by_label("Stone drawn")
    expect(result).to_contain_text("16 against 14 · draw 1")
    shown = result.inner_text()
    phil.page.go_back()
    phil.go("/challenge")
    phil.cold_start()
    expect(phil.region("Stone drawn")).to_have_text(shown, use_inner_text=True)
    phil.tap("Done")

    expect(phil.button("Challenge")).to_be_visible()
    assert [event["type"] for event in phil.events()] == ["challenge.drawn", "challenge.settled"]
    assert any(url.endswith("/sw.js") or "/assets/" in url for url in fetched)
    assert not [url for url in fetched if "pyodide" in url or url.endswith(".zip")]


def test_bad_numbers_and_practice_leave_no_mark(demo, phone):
    phil = phone(demo.players["Phil"])
    for ka in ("", "0", "abc", "1000000", "12.5", "-3"):
        phil.go("/")
        phil.tap("Challenge")
        phil.fill({"Their Ka": ka})
        phil.tap("Draw")
        phil.is_told("Ka must be a whole number from 1 to 100,000.")
    phil.check_screen("challenge-refused")

    phil.go("/more")
    phil.follow("Practice draw")
    phil.fill({"Their Ka": 12})
    phil.rig(12)
    phil.tap("Draw")
    expect(phil.region("Stone drawn")).to_contain_text("Gold sun: Phil's stonePhil wins")
    phil.check_screen("practised")
    phil.tap("Done")
    assert phil.events() == []


def test_skills_allies_real_stones_and_a_void_that_shows(demo, phone):
    ted = phone(demo.players["Ted"])
    ted.tap("Challenge")
    ted.fill({"I attack": True, "Their Ka": 5, "Their name": "Sol"})
    ted.tap("My skills: one more", "Their skills: one more")
    name_two_skills(ted, member(demo, "Ted")["skills"])
    ted.tap("My skills: one more")
    for place, ka in enumerate((13, 14)):
        ted.tap("Add an ally")
        ted.page.get_by_label("Ally's Ka").nth(place).fill(str(ka))
    # 13 - 2; 5 - 6, but never none; half of 13, rounded down; half of 14.
    expect(bag(ted).locator("b")).to_have_text(["1144%", "14%", "624%", "728%"])
    ted.sees("Sol draws.")
    ted.unfold("Stakes, real stones")
    ted.check_screen("challenge-rarer")
    ted.tap("Sol's stone came out")
    expect(ted.region("Stone drawn")).to_contain_text(re.compile("Sol wins.*real stones · draw 1"))
    ted.unfold("Drawn by mistake?")
    ted.tap("Void it", "Challenge")

    ted.fill({"I attack": True, "Their Ka": 15, "Their name": "Sol"})
    ted.rig(13)
    ted.tap("Draw")
    expect(ted.region("Stone drawn")).to_contain_text("draw 2")
    ted.fill({"Bound": True})  # The attacker's fate, this time.
    ted.tap("Done")
    expect(ted.region("Your state")).to_contain_text("Bound")
    ted.tap("Someone freed me")
    ted.misses("Free at")

    ted.tap("Challenge")
    ted.fill({"I watch": True, "Attacker's Ka": 15, "Defender's Ka": 11, "Defender's name": "Gus"})
    ted.rig(15)
    ted.tap("Draw")
    expect(ted.region("Stone drawn")).to_contain_text("Gus wins")
    ted.tap("Done")
    ted.follow("More", "Journal")
    expect(ted.page.locator(".struck")).to_have_text(re.compile("^Draw 1"))
    ted.check_screen("journal")


def test_the_loot_view_is_safe_to_hand_over_and_orichalka_asks_twice(demo, phone):
    phil = phone(demo.players["Phil"])
    phil.follow("Items")
    letter = phil.region("Sealed letter")
    letter.get_by_text("Give, hide or drop").click()
    letter.get_by_label("Hide", exact=True).check()
    letter.get_by_label("Where").fill("the hollow oak")
    phil.tap("Hide it")
    phil.sees("Hidden: the hollow oak")

    phil.follow("Home")
    phil.tap("Challenge")
    phil.fill({"Their Ka": 14})
    phil.unfold("Stakes, real stones")
    phil.fill({"Orichalka is declared": True})
    phil.rig(0)
    phil.tap("Draw")
    phil.fill({"Destroyed": True, "Looted": True, "Winner's name": "Ted"})
    phil.tap("Hand over")
    phil.sees("Destroy this character?")
    phil.check_screen("destroy")
    phil.tap("Not yet")
    assert phil.events("challenge.settled") == []
    phil.tap("Hand over", "Yes, destroyed")
    phil.sees("Phil's pockets")

    for address in ("/sheet", "/notes", "/device", "/join", demo.players["Ed"].partition("#")[2]):
        phil.go(address)
        phil.page.reload()
        expect(phil.page.get_by_role("listitem")).to_have_text(["Silver coin"])
        expect(phil.page.get_by_role("link")).to_have_count(0)
    phil.go("/")
    phil.misses("Sealed letter", "1666", "Cinder to Gold")
    phil.tap("Owner: hold to unlock", "Take nothing")  # A tap is not a hold.
    phil.hold("Owner: hold to unlock")
    phil.sees("This part is over", "Go to the barbecue pit")
    phil.page.mouse.up()
    phil.check_screen("home-destroyed")
    phil.tap("Safety")
    phil.sees("Lantern")
