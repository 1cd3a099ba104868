"""A phone must last the afternoon. These run on a fake clock."""

from playwright.sync_api import expect

from tests.support.browser import MINUTE
from tests.support.park import challenge, knock_out, put_away, take_out

SECONDS = 30
# Installed after the fake clock, so that it wraps that clock's timers.
WATCH = """{
    window.seen = { timers: 0, requests: 0, stores: 0, redraws: 0 };
    window.waiting = 0;
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
        const real = window[name];
        window[name] = (work, delay) => real((time) => (seen.timers++, work(time)), delay);
    }
    const [ask, begin] = [fetch, IDBDatabase.prototype.transaction];
    window.fetch = (...request) => {
        seen.requests++, waiting++;
        return ask(...request).finally(() => waiting--);
    };
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (poll) {
        seen.requests++;
        send.call(this, poll);
    };
    IDBDatabase.prototype.transaction = function (...wanted) {
        seen.stores++;
        return begin.apply(this, wanted);
    };
    const changes = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => seen.redraws++).observe(document, changes);
}"""
AT_REST = """async () => {
    for (let calm = 0; calm < 5; ) {
        const { held } = await navigator.locks.query();
        calm = waiting || held.some(({ name }) => !name.startsWith("engine")) ? 0 : calm + 1;
    }
}"""


def watched(phone):
    device = phone()
    device.context.clock.install()
    device.context.add_init_script(WATCH)
    return device


def stop_the_clock(device):
    device.context.clock.pause_at(device.page.evaluate("Date.now()") / 1000 + 2)


def doings(device, seconds, step=1):
    """What the page does in that time, once what it had begun is over."""
    for _ in range(2):
        device.page.evaluate(AT_REST)
        device.context.clock.run_for(200)
    device.page.evaluate("for (const kind in seen) seen[kind] = 0")
    for _ in range(seconds // step):
        device.context.clock.run_for(step * 1000)
        device.page.evaluate(AT_REST)
    return device.page.evaluate("seen")


def doings_when_hidden(device):
    put_away(device)
    device.page.evaluate("dispatchEvent(new Event('online'))")
    done = doings(device, 60, step=20)
    take_out(device)
    return {kind: times for kind, times in done.items() if times}


def test_a_warning_goes_when_its_time_is_up_with_no_tap_and_no_signal(demo, phone):
    ted = watched(phone).join(demo.players["Ted"])
    ted.context.set_offline(True)
    start = knock_out(ted)
    ted.tap("Challenge")
    ted.fill({"Their Ka": 12})
    warning = ted.page.locator("form").get_by_text("You are out of action.")
    expect(warning).to_be_visible()
    ted.context.clock.fast_forward(start + 5 * MINUTE - ted.page.evaluate("Date.now()"))
    expect(warning).to_have_count(0)


def test_a_screen_redraws_once_a_second_at_most_and_a_locked_one_does_nothing(demo, phone):
    """https://github.com/davi-mbatista/polytimer/issues/6"""
    # Each poll puts the fake clock back, so it could pass a meeting's time over and over.
    demo.command(demo.gm, "edit_settings", changes={"meeting_minutes": 0})
    ted = watched(phone).join(demo.players["Ted"])
    ted.context.set_offline(True)  # Or the server would put the fake clock right.
    challenge(ted)
    start = knock_out(ted)
    stop_the_clock(ted)
    counting_down = doings(ted, SECONDS)
    assert SECONDS - 1 <= counting_down["redraws"] <= SECONDS
    assert counting_down["requests"] <= SECONDS / 5
    assert ted.page.evaluate("document.getAnimations().length") == 0
    assert doings_when_hidden(ted) == {}

    # A locked phone's scripts stand still while the time goes on.
    put_away(ted)
    ted.context.clock.set_system_time((start + 4 * MINUTE) / 1000)
    take_out(ted)
    expect(ted.page.get_by_role("timer")).to_have_text("1:00")

    # The screens that repeat something of their own: a looped code, and tries to join.
    for path, sign in (("/codes/meet", "Part 1 of"), (demo.players["Una"].split("#")[1], "Trying")):
        ted.context.clock.resume()
        ted.go(path)
        ted.sees(sign)
        stop_the_clock(ted)
        assert doings_when_hidden(ted) == {}

    ted.context.set_offline(False)
    ted.context.clock.resume()
    ted.sees("Una", "synced just now")
    stop_the_clock(ted)
    assert doings(ted, SECONDS)["redraws"] <= 1  # Nothing on it moves, but perhaps a minute.
    assert doings_when_hidden(ted) == {}
