"""WebKitGTK, the nearest that Linux has to an iPhone's browser, on a display of its own."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 180  # Seconds. With few cores to spare, WebKit is slow to compile Pyodide.
_FOLDERS = ("/usr/lib", "/usr/libexec")
_WITHOUT_A_GPU = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_DISABLE_DMABUF_RENDERER": "1"}
# On a busy machine the page can shift between the driver's aim and its click.
_AIM = """window.missed = true;
arguments[0].addEventListener("click", () => { window.missed = false; });
arguments[0].scrollIntoView({ block: "center" });"""


@contextmanager
def _display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(home):
    """`home` is a folder for whatever the browser writes."""
    options = WebKitGTKOptions()
    patterns = ("webkit2gtk-*/MiniBrowser", "*/webkit2gtk-*/MiniBrowser")
    found = [path for top in _FOLDERS for one in patterns for path in Path(top).glob(one)]
    assert found, "WebKitGTK is not installed. scripts/find-tools says what is needed."
    options.binary_location = str(found[0])
    options.add_argument("--automation")
    with _display() as display:
        plain = {"PATH": os.environ["PATH"], "HOME": str(home), "TZ": "UTC", "NO_AT_BRIDGE": "1"}
        service = WebKitGTKService(env={**plain, **_WITHOUT_A_GPU, "DISPLAY": display})
        with WebKitGTK(options, service) as driver:
            yield Window(driver)


class Window:
    """The few of a Device's ways that the WebKit tests need."""

    def __init__(self, driver):
        self.driver = driver
        # A click is intercepted for a moment where the last one fell.
        passing = [StaleElementReferenceException, ElementClickInterceptedException]
        self._wait = WebDriverWait(driver, PATIENCE, 0.1, passing)

    def open(self, address):
        """As a new page, even if only the fragment differs."""
        self.driver.get("about:blank")
        self.driver.get(address)

    def text(self, xpath="//body"):
        return self._find(xpath).get_property("innerText")

    def sees(self, *texts):
        for text in texts:
            self._until(lambda _, text=text: text in self.text(), text)

    def tap(self, *names):
        """Buttons and links, by the start of their words."""
        for name in names:
            named = f'[starts-with(normalize-space(), "{name}")][not(@aria-busy="true")]'
            self._click(f"//*[self::button or self::a or self::label]{named}")

    def fill(self, values):
        for label, value in values.items():
            field = self._find(f'//*[@id=//label[normalize-space()="{label}"]/@for]')
            # clear() sends no input event, so the app's next render would put the old value back.
            field.send_keys(Keys.CONTROL, "a")
            field.send_keys(str(value))

    def picture(self, name):
        if folder := os.environ.get("KASTONE_SHOTS"):
            self.driver.save_screenshot(Path(folder, f"{name}.png"))

    def _click(self, xpath):
        def click(_):
            control = self._find(xpath)
            self.driver.execute_script(_AIM, control)
            control.click()
            return not self.driver.execute_script("return window.missed")

        self._until(click, xpath)

    def _find(self, xpath):
        def shown(driver):
            found = driver.find_elements(By.XPATH, xpath)
            return next((one for one in found if one.is_displayed()), None)

        return self._until(shown, xpath)

    def _until(self, condition, what):
        try:
            return self._wait.until(condition)
        except TimeoutException:
            shown = self.driver.execute_script("return document.body.innerText")
            raise AssertionError(f"Gave up waiting for {what}. The page says:\n{shown}") from None
