"""The first download, and a warm start against PyScript's own hello-world page."""

import gzip
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.report import Table
from prehistoric.site.checkout import NODE_MODULES, Files
from prehistoric.site.files import site_files
from tests.support.browser import CONTEXT, Host, Tablet, chromium_options

STARTS = 15
NEW_GAME = "#/new/clovece?players=red,green&seed=1"
# Named like the site's own folders, so that the server lets the browser cache it just as well.
STOCK = f"runtime-{'0' * 16}"
HELLO = f"""<!doctype html>
<link rel="stylesheet" href="{STOCK}/core.css">
<script type="module" src="{STOCK}/core.js"></script>
<script type="py" config='{{"interpreter": "{STOCK}/pyodide.mjs"}}'>
from pyscript import display
display("Hello, world!")
</script>"""
# The first frame after Python has run the page's script.
STOPWATCH = """window.started = new Promise((resolve) =>
  addEventListener("py:done", () => requestAnimationFrame(() => resolve(performance.now()))))"""
FIRST_PAINT = """new Promise((resolve) => new PerformanceObserver((list) => {
  for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
}).observe({ type: "paint", buffered: true }))"""

# The end of the first frame with a table in it, once the page's pictures have arrived too.
TABLE_STOPWATCH = """window.tableShown = new Promise((resolve) => {
  const isShown = () => ["script[type=py]", "main[data-game]"].every((css) => document.querySelector(css));
  const look = () => (isShown() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
  requestAnimationFrame(look);
})"""
TABLE_SHOWN = f"Promise.all([tableShown, {FIRST_PAINT}]).then((times) => Math.max(...times))"


def measure(scale: float) -> dict[str, Table]:
    site = site_files()
    stock, resumed, still, new, menu = _median_starts(site, max(1, round(STARTS * scale)))
    megabytes = {path: len(gzip.compress(content, 6)) / 1e6 for path, content in site.items()}
    numpy = sum(size for path, size in megabytes.items() if path.endswith(".whl"))
    return {
        "start": [
            ["Measure", "Result"],
            ["Stock PyScript hello-world page", f"{stock:.0f} ms"],
            ["Warm offline start into a saved game", f"{resumed:.0f} ms, {resumed / stock:.2f}×"],
            ["Its table on screen", f"{still:.0f} ms, {still / stock:.2f}×"],
            ["A start by `#/new/…`", f"{new:.0f} ms, {new / stock:.2f}×"],
            ["The menu on screen", f"{menu:.0f} ms, {menu / stock:.2f}×"],
            ["The first download, gzipped", f"{sum(megabytes.values()) - numpy:.1f} MB"],
            ["NumPy, which follows in the background", f"{numpy:.1f} MB"],
        ]
    }


def _median_starts(site: Files, count: int) -> list[float]:
    """Milliseconds to the stock page, a saved game, its still, a new game, and the menu. They take turns."""
    stock_host = Host(_stock_site())
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        profile = Path(folder)
        url, game = install_with_a_game(playwright, profile, site)
        starts = (
            (stock_host.url, "started", "text=Hello, world!"),
            (url + game, "started", "main[data-game]"),
            (url + game, TABLE_SHOWN, "main[data-game]:visible"),
            (url + NEW_GAME, "started", "main[data-game]"),
            (url, FIRST_PAINT, "#game-clovece"),
        )
        # The first round only fills the browser's caches.
        _warming, *rounds = (
            [time_start(playwright, profile, *start) for start in starts] for _ in range(count + 1)
        )
    stock_host.stop()
    return [median(times) for times in zip(*rounds, strict=True)]


def install_with_a_game(playwright: Playwright, profile: Path, site: Files) -> tuple[str, str]:
    """Store the site for use offline, with a game under way. Returns its URL and the game's address."""
    host = Host(site)
    with _new_browser(playwright, profile) as page:
        tablet = Tablet(page, host.url).start().open_game("clovece")
        tablet.play(20)
        tablet.wait_until_offline_ready()
        game = tablet.address
        page.goto("about:blank")
    host.stop()
    return host.url, game


def time_start(playwright: Playwright, profile: Path, url: str, clock: str, selector: str) -> float:
    with _new_browser(playwright, profile) as page:
        page.add_init_script(STOPWATCH)
        page.add_init_script(TABLE_STOPWATCH if clock == TABLE_SHOWN else "")
        page.goto(url, wait_until="commit")
        milliseconds = float(page.evaluate(clock))
        assert page.locator(selector).count(), f"{url} shows: {page.inner_text('body')}"
        return milliseconds


@contextmanager
def _new_browser(playwright: Playwright, profile: Path) -> Iterator[Page]:
    with playwright.chromium.launch_persistent_context(profile, **chromium_options(), **CONTEXT) as context:
        page = context.pages[0]
        page.wait_for_timeout(700)  # The browser's own start would otherwise compete for the processor.
        yield page


def _stock_site() -> Files:
    paths = [*NODE_MODULES.glob("@pyscript/core/dist/*"), *NODE_MODULES.glob("pyodide/*")]
    return {"index.html": HELLO.encode(), **{f"{STOCK}/{path.name}": path.read_bytes() for path in paths}}
