"""Bad servers, bad clocks and bad invitations. None may lose a draw or fake one.

Here and in the files beside it, a link is to another app's report of the failure that is staged.
"""

import re
import time
from contextlib import nullcontext

from playwright.sync_api import expect

from tests.support.browser import MINUTE
from tests.support.forked import ForkedServer
from tests.support.park import challenge, events_on_server, knock_out, member, set_ka, take_out
from tests.support.server import wait_until
from tests.support.stand_in import answering

DAY = 24 * 60 * MINUTE
# Whatever carries an event gets to the server, and then its reply meets this fate.
LOSE_REPLIES = """fate => {
    const real = (window.realFetch ??= fetch);
    window.fetch = async (...request) => {
        const body = await new Request(...request).text();
        const reply = await real(...request);
        if (body.length < 200) return reply;
        // Only the knockout's own request hangs, or a retry just before it would hold it up.
        if (fate === "error" || !body.includes("harm.suffered"))
            return new Response("Gateway timeout", { status: 504 });
        return new Promise(() => {});
    };
}"""


def test_a_server_that_refuses_hangs_or_answers_rubbish_is_just_offline(demo, phone):
    """https://github.com/silverbulletmd/silverbullet/issues/1923"""
    sol = phone(demo.players["Sol"])
    demo.stop()
    stand_ins = [nullcontext(), *(answering(demo.port, status) for status in (502, 200, None))]
    for played, stand_in in enumerate(stand_ins, start=1):
        with stand_in:
            sol.cold_start().sees("Ready offline")
            challenge(sol)
            sol.follow("Ready offline")
            sol.sees("Out of reach", f"{2 * played} unsent")
            expect(sol.page.get_by_role("alert")).to_have_count(0)
    sol.check_screen("device")

    demo.start()
    take_out(sol)
    sol.sees("0 unsent · synced just now")
    assert events_on_server(demo, "Sol") == 8


def test_a_server_that_does_not_know_the_key_clears_nothing(demo, phone, tmp_path):
    """https://github.com/pubky/pubky-app/issues/2541"""
    sol = phone(demo.players["Sol"])
    sol.context.set_offline(True)
    challenge(sol.cold_start())
    before = sol.stored()
    demo.stop()
    sol.context.set_offline(False)

    stranger = ForkedServer(tmp_path / "stranger", "serve")
    stranger.port = demo.port
    with stranger:
        assert stranger.call("exchange", demo.players["Sol"], {})[0] == 401
        sol.cold_start().sees("2 unsent · cannot sync", "Ka 15")
    assert sol.stored() == before

    demo.start()
    take_out(sol)
    sol.sees("0 unsent")
    assert events_on_server(demo, "Sol") == 2


def test_events_whose_replies_are_lost_are_sent_again_and_count_once(demo, phone):
    """https://github.com/GoogleChrome/workbox/issues/2599"""
    ted = phone(demo.players["Ted"])
    ted.page.evaluate(LOSE_REPLIES, "error")
    challenge(ted)
    wait_until(lambda: events_on_server(demo, "Ted") == 2, "the challenge to arrive")
    ted.go("/device")
    ted.sees("Out of reach", "2 unsent")

    ted.page.evaluate(LOSE_REPLIES, "silence")
    knock_out(ted)
    sent = len(ted.events())
    wait_until(lambda: events_on_server(demo, "Ted") == sent, "the knockout to arrive")
    ted.sees(f"{sent} unsent")

    ted.cold_start().sees("0 unsent", "Free at")  # Closed while it waited for the reply.
    assert (events_on_server(demo, "Ted"), len(ted.events())) == (sent, sent)
    assert len(member(demo, "Ted")["conditions"]) == 1


def test_phones_a_day_fast_and_a_day_slow_sync_and_harm_nobody(demo, phone):
    """https://github.com/actualbudget/actual/issues/7106"""
    wrong = {"Ted": DAY, "Sol": -DAY}
    phones = {name: phone(demo.players[name]) for name in wrong}
    bystander = demo.view(demo.players["Una"])
    for name, player in phones.items():
        player.context.set_offline(True)
        player.context.clock.set_system_time(time.time() + wrong[name] / 1000)
        challenge(player.cold_start())
        knock_out(player)
        assert abs(player.events()[0]["time"] - wrong[name] - time.time() * 1000) < 10 * MINUTE
        player.context.set_offline(False)
        take_out(player)

        def time_left(name=name):
            ends = [condition["until"] for condition in member(demo, name)["conditions"]]
            return ends and 0 < ends[0] - time.time() * 1000 <= 5 * MINUTE

        wait_until(time_left, "the GMs to see the true end of the knockout")
        expect(player.page.get_by_role("timer")).to_have_text(re.compile(r"^[0-5]:\d\d$"))

    assert demo.view(demo.players["Una"]) == bystander
    for name, player in phones.items():
        set_ka(demo, name, 9)  # Stamped a day before Ted's draw, and still the later word.
        take_out(player)
        player.sees("Ka 9", "0 unsent")


def test_the_app_is_installable_and_asks_to_keep_its_storage(demo, phone):
    sol = phone(lasting=True, light=False)
    sol.context.add_init_script(
        "navigator.storage.persist = async () => { window.askedToPersist = true; return true; }"
    )
    sol.join(demo.players["Sol"])
    devtools = sol.context.new_cdp_session(sol.page)
    assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert sol.page.evaluate("window.askedToPersist")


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
