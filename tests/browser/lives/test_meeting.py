"""A GM meeting, with real codes and no network."""

from playwright.sync_api import expect

from tests.support.camera import cameras_on, fit_camera, hold_up, photograph, read, swap


def test_players_step_up_in_turn_with_no_tap_from_the_gm(demo, phone, tablet):
    ed, una = (fit_camera(phone(), hurried=True).join(demo.players[name]) for name in ("Ed", "Una"))
    for player in (ed, una):
        player.context.set_offline(True)
    cast = {one["sheet"]["name"]: one["id"] for one in demo.view(demo.gm)["play"]["cast"]}
    demo.command(demo.gm, "check_in", character=cast["Ed"])
    demo.command(demo.gm, "edit_character", character=cast["Ed"], sheet={"ka": 13})
    demo.command(demo.gm, "rule_story", character=cast["Ed"], minutes=20, ruling="A deep sleep")
    demo.command(demo.gm, "create_item", thing={"name": "Brass key"}, holder=cast["Ed"])
    gm = fit_camera(tablet(), hurried=True).join(demo.gm)
    demo.stop()
    una.go("/more/gm")
    una.fill({"What for": "A locked door"})
    una.tap("Note it")
    una.go("/more/stones")
    stones = photograph(una)
    una.go("/")

    gm.follow("Codes", "Hold a meeting")
    to_come = gm.region("Still to come")
    expect(to_come).to_contain_text("Ed")
    ed.follow("Check in with a GM")
    eds_code = photograph(ed)
    ed.check_screen("meeting-check-in")
    read(gm, eds_code)
    expect(to_come).not_to_contain_text("Ed")
    answer, rolls = photograph(gm), gm.events("roll.taken")
    hold_up(gm, [*eds_code, *stones])  # He lingers, and she shows the wrong code.
    gm.is_told("That is not a check-in code")
    hold_up(gm, [])

    una.follow("Check in with a GM")  # She does not wait for him to read his answer.
    swap(una, gm)
    una.sees("Nothing has changed for you")
    gm.sees("Needed a GM")
    gm.check_screen("meeting")
    read(gm, eds_code)
    assert len(gm.events("roll.taken")) == len(rolls) + 1
    assert len(photograph(gm)) == len(answer)
    read(ed, photograph(gm))
    ed.sees("Your Ka is now 13. It was 12", "A deep sleep", "You now have: Brass key")
    ed.check_screen("meeting-changes")
    assert (cameras_on(ed), gm.page.evaluate("camera.streams.length")) == (0, 1)
    the_gm_has_the_last_word(gm)


def the_gm_has_the_last_word(gm):
    gm.tap("They missed it")
    expect(gm.button("They have it")).to_be_visible()
    gm.follow("Open their page")
    gm.sees("To pass on: sheet, rulings, items")
    gm.follow("Codes", "Hold a meeting")  # It is still the same meeting.
    gm.tap("Here: Sol")
    gm.sees("3 of")
    gm.tap("End the meeting")
    expect(gm.region("For the GMs")).to_contain_text("A locked door")
    expect(gm.region("What happened")).to_contain_text("A deep sleep")
    gm.check_screen("meeting-news")

    gm.follow("Codes", "Hold a meeting")
    gm.sees("0 of")
    gm.tap("End the meeting")
    gm.sees("Nothing new has come in")
