"""Each trap is staged by taking away what that browser lacks. No real iPhone is involved."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, Device, launch_options
from tests.support.forked import ForkedServer
from tests.support.park import challenge, draw

APPLE_TAB = "navigator.standalone = false"
INSTALLED = "navigator.standalone = true"
PRIVATE = "navigator.storage.getDirectory = () => Promise.reject(new DOMException('Private'))"
IN_A_CHAT_APP = "delete Navigator.prototype.serviceWorker"
LOCKDOWN = f"{IN_A_CHAT_APP}; delete globalThis.indexedDB; delete globalThis.WebAssembly"


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("demo")) as server:
        yield server


def staged(phone, script, **options):
    device = phone(**options)
    device.context.add_init_script(script)
    return device


def code_in(link):
    return link.partition("=")[2]


def test_an_iphones_tab_is_told_to_install_and_its_invitation_works_in_the_app(demo, phone):
    """https://github.com/voxxrin/voxxrin3/issues/120"""
    link = demo.players["Una"]
    tab = staged(phone, APPLE_TAB, permissions=["clipboard-read", "clipboard-write"]).open(link)
    tab.sees("Add to Home Screen", code_in(link))
    tab.check_screen("install-first")
    tab.tap("Copy the link")
    tab.sees("Copied")
    copied = tab.page.evaluate("navigator.clipboard.readText()")
    tab.tap("Carry on in this tab")
    tab.sees("Ready offline")
    challenge(tab)
    tab.sees("0 unsent")

    app = staged(phone, INSTALLED).open(demo.url)
    app.fill({"Invitation": f" {copied}. "})
    app.check_screen("welcome")
    app.tap("Join")
    app.sees("Ready offline", "Una")
    draw(app)
    expect(app.region("Stone drawn")).to_contain_text("draw 2")


def test_a_private_tab_is_warned_before_anything_is_stored(demo, phone):
    tab = staged(phone, PRIVATE).open(demo.players["Sol"])
    tab.sees("This looks like a private tab", code_in(demo.players["Sol"]))
    assert tab.stored()["seats"] == []
    tab.check_screen("private-tab")
    tab.tap("Carry on in this tab")
    tab.sees("Ready offline")


@pytest.mark.parametrize("script", [LOCKDOWN, IN_A_CHAT_APP], ids=["lockdown", "chat app"])
def test_a_browser_that_cannot_work_offline_is_explained(demo, phone, script):
    """https://github.com/actualbudget/actual/issues/4479"""
    tab = staged(phone, script).open(demo.players["Ted"])
    tab.sees("In Lockdown Mode?", "paper card", "Open the link in Safari or Chrome")
    tab.sees(code_in(demo.players["Ted"]))
    tab.misses("Ready offline")
    tab.check_screen("blocked")


def test_plain_http_under_a_name_is_explained(demo, chromium):
    options = launch_options()
    options["args"] += ["--host-resolver-rules=MAP games.test 127.0.0.1", "--no-proxy-server"]
    link = demo.players["Ed"].replace("localhost", "games.test")
    with chromium.launch(**options) as browser:
        tab = Device(lambda: browser.new_context(**PHONE)).open(link)
        tab.is_told("starts with https")
        way_on = tab.page.get_by_role("link", name="Try this address with https")
        assert way_on.get_attribute("href") == link.replace("http:", "https:")
        tab.check_screen("insecure")
    assert tab.errors == []
