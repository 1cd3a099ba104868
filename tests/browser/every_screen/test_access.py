"""What every game inherits from the shared controls: the keyboard, a screen reader, and back."""

import re

from playwright.sync_api import expect

# As in a browser with no ariaNotify, whose screen reader hears what a live region gains.
LISTENER = """
delete Document.prototype.ariaNotify;
window.heard = [];
new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
        if (target.ariaLive) heard.push(...[...addedNodes].map((node) => node.textContent));
}).observe(document, { childList: true, subtree: true });
"""


def heading(device, name):
    return device.page.get_by_role("heading", name=name, exact=True)


def press(device, control, key="Enter"):
    """Reach a control by Tab alone, and work it."""
    expect(control).to_be_visible()
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return device.page.keyboard.press(key)
        device.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {control}")


def link(device, name):
    return device.page.get_by_role("link", name=re.compile(f"^{name}"))


def hears(device, text):
    device.page.wait_for_function("text => heard.some((one) => one.includes(text))", arg=text)


def test_a_keyboard_and_a_screen_reader_are_enough(demo, phone):
    phil = phone()
    phil.context.add_init_script(LISTENER)
    phil.join(demo.players["Phil"])
    keyboard = phil.page.keyboard

    press(phil, phil.button("Challenge"))
    expect(phil.field("Their Ka")).to_be_focused()
    keyboard.type("16")
    keyboard.press("Enter")  # As a phone's keypad sends it, before both sides have seen the bag.
    expect(phil.button("Draw")).to_be_focused()
    assert phil.events() == []
    phil.rig(0)
    keyboard.press("Enter")
    expect(phil.region("Stone drawn")).to_be_focused()
    press(phil, phil.field("Bound"), "Space")
    press(phil, phil.field("Looted"), "Space")
    press(phil, phil.button("Hand over"))
    expect(heading(phil, "Phil's pockets")).to_be_focused()
    press(phil, phil.button("Take nothing"))
    expect(heading(phil, "You took nothing")).to_be_focused()
    press(phil, phil.button("Owner: hold to unlock"), "Space")  # Too short to count.
    keyboard.down("Space")
    expect(heading(phil, "Phil")).to_be_focused()
    keyboard.up("Space")
    hears(phil, "Bound. Free at")

    press(phil, phil.button("Challenge"))
    keyboard.type("9")
    hears(phil, "You are out of action.")
    press(phil, link(phil, "Back"))
    press(phil, phil.button("Someone freed me"))
    hears(phil, "You are free")
    expect(heading(phil, "Phil")).to_be_focused()  # Since the button has gone.

    press(phil, phil.button("Safety"))
    expect(heading(phil, "Safety")).to_be_focused()
    keyboard.press("Escape")
    expect(phil.button("Safety")).to_be_focused()
    press(phil, phil.button("Cover"))
    expect(heading(phil, "Pebbles")).to_be_focused()
    press(phil, phil.button("Throw the stones"))
    hears(phil, "Behind you")
    press(phil, phil.button("Put them away"))
    expect(phil.button("Cover")).to_be_focused()
    read_a_long_secret(phil)


def read_a_long_secret(phil):
    """With large text in a small window, it is taller than the screen."""
    keyboard = phil.page.keyboard
    phil.page.set_viewport_size({"width": 320, "height": 220})
    phil.page.evaluate("document.documentElement.style.fontSize = '200%'")
    press(phil, link(phil, "Sheet"))
    press(phil, phil.button("Hold to read your secrets"), "Shift")
    keyboard.down("Space")
    hears(phil, "1666")
    phil.sees("slide up for more")
    for _ in range(20):
        keyboard.press("ArrowDown")
    words = phil.page.locator(".secret .card > .stack")
    assert words.evaluate("e => e.scrollTop > 0 && e.scrollTop + e.clientHeight >= e.scrollHeight")
    keyboard.up("Space")
    phil.misses("1666")


def test_back_closes_what_is_on_top_and_never_a_stone_or_a_lock(demo, phone):
    phil = phone(demo.players["Phil"])
    back = phil.page.go_back

    phil.follow("Sheet", "Items", "Notes", "More", "Rules", "Back", "Journal")
    phil.tap("Safety")
    phil.page.get_by_role("dialog").get_by_role("button", name="Cover").click()
    phil.sees("Throw the stones")
    back()
    phil.sees("Lantern")
    back()
    phil.misses("Lantern")
    expect(heading(phil, "Journal")).to_be_visible()
    phil.page.reload()
    expect(heading(phil, "Journal")).to_be_visible()
    back()
    expect(heading(phil, "More")).to_be_focused()
    back()  # Past every tab that was looked at on the way.
    phil.tap("Challenge")

    phil.fill({"Their Ka": 16})
    phil.tap("Cover")
    phil.sees("Throw the stones")
    back()
    expect(phil.field("Their Ka")).to_have_value("16")
    phil.rig(0)
    phil.tap("Draw")
    phil.settle()
    for _ in range(3):
        back()
        expect(phil.region("Stone drawn")).to_contain_text("draw 1")
    phil.fill({"Looted": True})
    phil.tap("Hand over")
    for _ in range(3):
        phil.sees("Phil's pockets")
        back()
    phil.tap("Take nothing")
    phil.sees("You took nothing")
    phil.hold("Owner: hold to unlock")
    expect(phil.button("Challenge")).to_be_visible()
    phil.page.mouse.up()
    assert len(phil.events("challenge.drawn")) == 1

    back()  # From the home screen, at most one press does nothing.
    phil.page.wait_for_function("() => history.state.depth === 0")
    back()
    assert phil.page.url == "about:blank"
