"""The socket for polls is only a short cut: news gets through whatever becomes of it."""

from tests.support.park import put_away, set_ka, take_out
from tests.support.server import wait_until

WATCH = """{
    window.seen = { sockets: [], answers: 0 };
    window.later = 0;
    const now = performance.now.bind(performance);
    performance.now = () => now() + later;
    const wait = setTimeout;
    window.setTimeout = (work, delay) => (delay >= 5_000 ? 0 : wait(work, delay));
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(window.blocked ? address.replace("polls", "blocked") : address);
            seen.sockets.push(this);
            this.addEventListener("message", () => seen.answers++);
        }
        send(poll) {
            if (!window.stalled) super.send(poll);
        }
    };
}"""
POLL = """async () => {
    dispatchEvent(new Event("online"));
    do await new Promise((resolve) => setTimeout(resolve, 20));
    while ((await navigator.locks.query()).held.some(({ name }) => name.includes("sync")));
    return [seen.answers, seen.sockets.map((socket) => socket.readyState === socket.OPEN)];
}"""


def polls_by_socket(device):
    before, _ = device.page.evaluate(POLL)

    def a_minute_later():
        device.page.evaluate("later += 60_000")
        return device.page.evaluate(POLL)[0] > before

    wait_until(a_minute_later, "an answer on the socket")


def test_news_arrives_over_an_open_a_stalled_and_a_blocked_socket(demo, phone):
    sol = phone()
    sol.context.add_init_script(WATCH)
    polls_by_socket(sol.join(demo.players["Sol"]))
    set_ka(demo, "Sol", 7)
    sol.sees("Ka 7")  # By a nudge, as its own timer never rings.
    polls_by_socket(sol)

    put_away(sol)
    sol.page.wait_for_function("() => seen.sockets.every((one) => one.readyState === one.CLOSED)")
    take_out(sol)
    polls_by_socket(sol)

    sol.page.evaluate("window.stalled = window.blocked = true")
    for ka in (8, 9):
        set_ka(demo, "Sol", ka)
        sol.page.evaluate(POLL)
        sol.sees(f"Ka {ka}", "synced just now")
    before = len(sol.page.evaluate(POLL)[1])
    *_, (_, sockets) = (sol.page.evaluate(POLL) for _ in range(5))
    assert not any(sockets)
    assert len(sockets) <= before + 1  # It tries again after a minute, and not at each poll.
    sol.page.evaluate("window.stalled = window.blocked = false")
    polls_by_socket(sol)
