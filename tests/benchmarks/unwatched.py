"""A browser that Playwright can let go of while something in it is timed.

Playwright has the browser copy out every request with its body, which costs a large upload more
than sending it does. No user's browser does that.
"""

import subprocess
import time
from contextlib import contextmanager

from tests.support.browser import PHONE, Device, launch_options
from tests.support.server import wait_until

REST = 1  # Seconds for the browser to finish what came before.
ALONE = 3  # Seconds. Any longer, and the end of the work would be watched.
_LATER = """([work, given, rest]) => {
    window.outcome = new Promise((go) => setTimeout(go, rest * 1000)).then(() => work(given));
}"""


class Unwatched(Device):
    def __init__(self, playwright, port):
        self._attach = lambda: playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}")
        super().__init__(lambda: self._attach().contexts[0])

    def alone(self, script, given=None):
        """What a function gives, when it is run with nothing attached to the browser."""
        address = self.page.url
        self.page.evaluate(f"given => ({_LATER})([{script}, given, {REST}])", given)
        self.context.browser.close()  # This only disconnects.
        time.sleep(REST + ALONE)
        self._start_browser()
        (self.page,) = (page for page in self.context.pages if page.url == address)
        return self.page.evaluate("outcome")


@contextmanager
def unwatched_phone(playwright, profile):
    options, size = launch_options(), PHONE["viewport"]
    command = [
        options["executable_path"] or playwright.chromium.executable_path,
        *options["args"],
        *("--headless", "--no-sandbox", "--no-first-run", "--disable-background-networking"),
        *("--disable-component-update", "--disable-background-timer-throttling"),
        f"--window-size={size['width']},{size['height']}",
        f"--user-data-dir={profile}",
        "--remote-debugging-port=0",
        "about:blank",
    ]
    told = profile / "DevToolsActivePort"
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            wait_until(lambda: told.exists() and told.read_text(), "the browser's port")
            yield Unwatched(playwright, told.read_text().split()[0])
        finally:
            browser.terminate()
