"""The park game in WebKit, the engine under every iPhone, with the server stopped."""

import sys

import pytest

from tests.support.park import events_on_server, member
from tests.support.webkit import webkit

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="WebKitGTK is for Linux"),
    pytest.mark.filterwarnings("ignore:setting remote_server_addr"),  # Selenium's, about itself.
]
STONE = '//*[@aria-label="Stone drawn"]'


@pytest.fixture(scope="module")
def window(tmp_path_factory):
    """Each test's server has its own port, and so its own storage."""
    with webkit(tmp_path_factory.mktemp("webkit")) as window:
        yield window


def join(window, invitation):
    window.open(invitation)
    window.sees("Ready offline")


def test_a_player_draws_offline(demo, window):
    window.driver.set_window_size(450, 850)
    join(window, demo.players["Phil"])
    demo.stop()
    window.open(demo.url)
    window.tap("Challenge")
    window.fill({"Their Ka": 16})
    window.tap("Draw")
    window.sees("16 against 14 · draw 1", "1 unsent")
    stone = window.text(STONE)
    window.open(demo.url)
    window.sees("Ready offline")
    assert window.text(STONE) == stone
    window.picture("webkit-stone")
    window.tap("Done")
    window.sees("2 unsent")

    demo.start()
    window.open(demo.url)
    window.sees("0 unsent")
    assert events_on_server(demo, "Phil") == 2


def test_a_gm_runs_the_desk_offline(demo, window):
    window.driver.set_window_size(1024, 850)
    join(window, demo.gm)
    demo.stop()
    window.open(demo.url)
    window.tap("Ed", "Drill of Pluto")
    window.sees("12 in 20")
    window.picture("webkit-desk")
    window.tap("Add")
    window.fill({"Name": "Zoë", "Ka": 11})
    window.tap("Save anyway")
    window.sees("It is for Zoë alone")

    demo.start()
    window.open(f"{demo.url}/#/device")
    window.sees("0 unsent")
    assert member(demo, "Zoë")["sheet"]["ka"] == 11
