"""Bad servers, bad storage, bad invitations and updates. None may lose a draw or fake one."""

import re
import shutil

from playwright.sync_api import expect

from tests.support.stand_in import answering, serving_files
from webapp.api.pages import STATIC


def draw(player):
    player.go("/challenge")
    player.fill({"Their Ka": 12})
    player.tap("Draw")


def test_a_server_that_hangs_or_answers_rubbish_is_just_offline(demo, phone):
    sol = phone(demo.players["Sol"])
    demo.stop()
    for played, status in enumerate((502, 200, None), start=1):
        with answering(demo.port, status):
            sol.cold_start().sees("Ready offline")
            draw(sol)
            sol.tap("Done")
            sol.follow("Ready offline")
            sol.sees("Out of reach", f"{2 * played} unsent")
            expect(sol.page.get_by_role("alert")).to_have_count(0)
    sol.check_screen("device")

    demo.start()
    sol.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sol.sees("0 unsent · synced just now")
    (seat,) = (seat for seat in demo.view(demo.gm)["desk"]["seats"] if seat["name"] == "Sol")
    assert seat["events"] == 6


def test_an_update_waits_for_a_tap_and_keeps_unsent_events(demo, phone, tmp_path):
    sol = phone(demo.players["Sol"])
    demo.stop()
    draw(sol)
    sol.tap("Done")
    newer = shutil.copytree(STATIC, tmp_path / "newer", ignore=shutil.ignore_patterns("engine"))
    page, worker = newer / "index.html", newer / "sw.js"
    page.write_text(page.read_text().replace("<title>Pebbles", "<title>Newer"))
    script, renamed = re.subn(r"(name:\s*.)[0-9a-f]{12}", r"\1newer", worker.read_text())
    assert renamed
    worker.write_text(script)

    with serving_files(newer, demo.port):
        sol.cold_start().sees("Update")
    sol.cold_start().sees("Update")
    assert sol.page.title() == "Pebbles"
    sol.follow("Ready offline")
    sol.tap("Update now")
    expect(sol.page).to_have_title("Newer")
    sol.sees("Ready offline", "2 unsent")


def test_the_app_is_installable_and_asks_to_keep_its_storage(demo, phone):
    sol = phone(lasting=True, light=False)
    sol.context.add_init_script(
        "navigator.storage.persist = async () => { window.askedToPersist = true; return true; }"
    )
    sol.join(demo.players["Sol"])
    devtools = sol.context.new_cdp_session(sol.page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert sol.page.evaluate("window.askedToPersist")


def test_a_full_disk_shows_no_stone_and_loses_nothing(demo, phone):
    sol = phone(demo.players["Sol"], lasting=True)
    demo.stop()
    draw(sol)
    sol.tap("Done")
    sol.sees("2 unsent")
    sol.cold_start()
    devtools, origin = sol.context.new_cdp_session(sol.page), {"origin": demo.url}
    devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    draw(sol)
    sol.is_told("storage is full, so nothing was saved")
    expect(sol.region("Stone drawn")).to_have_count(0)
    assert len(sol.events()) == 2

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    sol.tap("Draw")
    expect(sol.region("Stone drawn")).to_contain_text("draw 2")


def test_blocked_storage_is_named_and_never_called_ready(demo, phone):
    sol = phone()
    sol.context.add_init_script(
        "indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); }"
    )
    sol.open(demo.players["Sol"])
    sol.sees(re.compile("blocking storage|private browsing", re.I))
    sol.misses("Ready offline")


def test_a_mistyped_invitation_is_named_and_a_sloppy_one_works(demo, phone):
    code = demo.players["Sol"].rpartition("=")[2]
    sol = phone().open(f"{demo.url}/")
    sol.fill({"Invitation": code[:-1]})
    sol.check_screen("welcome")
    sol.tap("Join")
    sol.is_told("An invitation has 28 letters and digits; this has 27.")
    # The last letter is all check digits, so changing it is always caught.
    sol.fill({"Invitation": code[:-1] + ("2" if code[-1] != "2" else "3")})
    sol.tap("Join")
    sol.is_told("That invitation has a mistake in it.")
    sol.fill({"Invitation": " " + code.lower().replace("-", " ").replace("0", "o")})
    sol.tap("Join")
    sol.sees("Ready offline", "Ka 15")
