"""The built site in a real browser: a host to serve it, and a tablet to tap on."""

import shutil
from pathlib import Path
from threading import Thread
from typing import Any
from urllib.parse import urlencode

from playwright.sync_api import expect

from prehistoric.site.server import SiteServer
from tests.support.device import BEHIND_THE_MENU, digits_in

PATH = "family/games/"
LANDSCAPE = {"width": 1024, "height": 768}
PORTRAIT = {"width": 768, "height": 1024}
CONTEXT: dict[str, Any] = {"viewport": LANDSCAPE, "has_touch": True, "locale": "en-GB"}
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15"
PATIENCE_MS = 60_000  # It only limits how long a failure takes.
IN_PAGE = Path(__file__).with_name("in_page.js")
READY_TO_TAP = """async control => {
  control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = control.getBoundingClientRect();
  await testing.calm(x + width / 2, y + height / 2);
  testing.watch();
}"""
HAS_NUMPY = """async () => {
  const { numpy } = document.documentElement.dataset;
  while (!(await caches.match(numpy))) await new Promise(requestAnimationFrame);
}"""

expect.set_options(timeout=PATIENCE_MS)


def chromium_options():
    """Launch the Chromium on PATH, or else Playwright's own."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    return {"executable_path": next(found, None)}


class Host:
    """Serves a site under a sub-path of a free port on this machine."""

    def __init__(self, site):
        self.server = SiteServer({}, "127.0.0.1", 0)
        self.origin = f"http://127.0.0.1:{self.server.server_port}/"
        self.url = self.publish(site)
        Thread(target=self.server.serve_forever, args=(0.05,), daemon=True).start()

    def publish(self, site, path=PATH):
        """Put a site in place of whatever is at `path`, and return its address."""
        others = {name: content for name, content in self.server.files.items() if not name.startswith(path)}
        self.server.files = others | {path + name: content for name, content in site.items()}
        return self.origin + path

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


class Tablet:
    """One page of the app. `problems` collects errors, CSP violations and requests to other origins."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.problems = []
        self.main = page.locator("main")
        origin = "/".join(url.split("/")[:3]) + "/"
        page.set_default_timeout(PATIENCE_MS)
        page.add_init_script(path=IN_PAGE)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", lambda message: message.type == "error" and self.problems.append(message.text))
        page.on(
            "request",
            lambda request: (
                request.url.startswith((origin, "blob:", "data:")) or self.problems.append(request.url)
            ),
        )

    def start(self, address="#/"):
        """Load the page afresh, and wait for Python."""
        self.page.goto("about:blank")
        self.page.goto(self.url + address)
        return self._booted()

    def reload(self):
        self.page.reload()
        return self._booted()

    def _booted(self):
        self.page.wait_for_selector("html[data-ready], html[data-boot=failed]", state="attached")
        assert self.page.locator("html[data-ready]").count(), self.problems
        self.page.wait_for_selector("main[aria-busy]", state="detached")
        return self

    def wait_until_offline_ready(self):
        self.page.wait_for_selector("html[data-offline-ready]", state="attached")

    def wait_until_camera_is_offline_ready(self):
        self.wait_until_offline_ready()
        self.page.evaluate(HAS_NUMPY)

    def go(self, address):
        """Change the address, as a link would, and wait for its screen."""
        self.page.evaluate("address => testing.go(address)", address)
        return self

    def open_game(self, game, players="red,green", **query):
        """Start a game, seeded and with no pauses unless told otherwise. Options are keywords, or `**{…}`."""
        query = {"players": players, "seed": 1, "pace": "instant", **query}
        self.go(f"#/new/{game}?{urlencode(query)}")
        self.settle()
        assert self.main.get_attribute("data-game") == game, self.problems or self.main.inner_text()
        return self

    @property
    def address(self):
        return self.page.evaluate("location.hash")

    @property
    def step(self):
        return int(self.main.get_attribute("data-step"))

    @property
    def status(self):
        return self.main.get_attribute("data-status")

    @property
    def actions(self):
        return self.page.evaluate("testing.actions().map(control => control.dataset.action)")

    def settle(self):
        """Wait until the page is no longer busy."""
        self.page.evaluate("testing.settled()")

    def tap(self, selector):
        """Touch the first match, and wait until the page has answered and is no longer busy."""
        control = self.page.locator(selector).first
        control.evaluate(READY_TO_TAP)
        control.tap(force=True)
        self.page.evaluate("testing.answered()")

    def click(self, selector):
        """As `tap`, from inside the page: quicker, but blind to whatever covers the control."""
        self.page.evaluate("css => testing.press(document.querySelector(css))", selector)

    def act(self, action=None):
        self.tap("[data-action]" if action is None else f'[data-action="{action}"]')

    def command(self, name, value=None):
        if name in BEHIND_THE_MENU and not self.page.locator(f'[data-command="{name}"]').count():
            self.command("open", "more")
        wanted = f'[data-command="{name}"]' + ("" if value is None else f'[data-value="{value}"]')
        if not self.page.locator(wanted).count() and self.page.locator('[data-value="extras"]').count():
            self.command("open", "extras")  # a companion's second sheet
        self.tap(f"{wanted}:visible")

    @property
    def door_numbers(self):
        words = self.page.locator("#door-numbers span").text_content()
        return digits_in(words, self.page.get_attribute("html", "lang"))

    def pass_door(self):
        for digit in self.door_numbers:
            self.command("door", digit)

    def play(self, taps, seed=1):
        """Click that many actions at random, from inside the page. Stops early if the game ends."""
        return self.page.evaluate("([taps, seed]) => testing.play(taps, seed)", [taps, seed])

    def play_to_the_end(self, most=5000, seed=1):
        self.play(most, seed)
        assert self.status == "over", self.problems or f"not over after {most} taps"

    def python(self, code):
        """Run code in the page's own Python, and return the text or number that it calls `answer`."""
        return self.page.evaluate("code => testing.python(code)", code)

    def stored(self):
        """Everything in the app's storage."""
        return dict(self.page.evaluate("testing.stored()"))

    def store(self, changes):
        """Write behind the app's back; `None` deletes."""
        self.page.evaluate("changes => testing.store(changes)", changes)
