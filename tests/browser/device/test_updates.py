"""A newer release arrives. It waits for a tap, is never half taken, and loses nothing."""

import shutil

from playwright.sync_api import expect

from tests.support.park import challenge, events_on_server, take_out
from tests.support.stand_in import newer_release, serving_files
from webapp.api.pages import STATIC

LOOK_FOR_UPDATE = """async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    }
}"""


def test_an_update_waits_for_a_tap_and_spares_unsent_events_and_open_pages(demo, phone, tmp_path):
    """https://github.com/vitejs/vite/issues/11804"""
    sol = phone(demo.players["Sol"])
    demo.stop()
    challenge(sol)
    with serving_files(newer_release(tmp_path / "newer"), demo.port):
        sol.cold_start().sees("Update")
    sol.cold_start().sees("Update")
    old_tab, before = sol.page, sol.stored()
    assert old_tab.title() == "Pebbles"

    sol.page = sol.context.new_page()
    sol.go("/device")
    sol.tap("Update now")
    expect(sol.page).to_have_title("Newer")
    sol.sees("Ready offline", "2 unsent")
    assert sol.stored() == before

    # The old tab has yet to load the script for this screen, and no server has it any more.
    new_tab, sol.page = sol.page, old_tab
    sol.follow("Sheet")
    sol.sees("Hold to read your secrets")
    assert old_tab.title() == "Pebbles"
    old_tab.close()

    sol.page = new_tab
    demo.start()
    take_out(sol)
    sol.sees("0 unsent")
    assert events_on_server(demo, "Sol") == 2


def test_half_a_release_is_never_taken_and_a_stranded_app_is_offered_the_whole(
    demo, phone, tmp_path
):
    gm = phone().open(f"{demo.url}/")
    gm.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    gm.page.evaluate(LOOK_FOR_UPDATE)
    demo.stop()
    newer = newer_release(tmp_path / "newer")
    page = (newer / "index.html").read_bytes()
    with serving_files(newer, demo.port):
        shutil.copy(STATIC / "index.html", newer)  # As a host's cache might give it.
        gm.page.evaluate(LOOK_FOR_UPDATE)
        (newer / "index.html").write_bytes(page)
        gm.cold_start().sees("It will wait until you ask for it")

        gm.go("/join/new")
        gm.fill({"Name of the game": "Picnic", "Your name": "Mara"})
        gm.tap("Make the game")
        gm.sees("This device needs it now")
        gm.check_screen("update-needed")
        gm.tap("Update now")
        gm.is_told("Part of the update has yet to be fetched")

        shutil.copytree(STATIC / "engine", newer / "engine")
        gm.tap("Update now")
        expect(gm.page).to_have_title("Newer")
    gm.cold_start().sees("Run a game")
