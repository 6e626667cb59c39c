"""How much longer the menu takes to open when many games are saved."""

from itertools import cycle
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.browser_start import STOPWATCH
from benchmarks.report import Table
from prehistoric.core.match import Match
from prehistoric.games.catalogue import GAMES
from prehistoric.site.files import site_files
from prehistoric.storage.games import game_texts
from tests.support.browser import CONTEXT, Host, Tablet, chromium_options
from tests.support.games import make_setup

SAVED, VISITS, STARTS = 500, 21, 7
OPENING = """(wanted) => new Promise((resolve) => {
  const began = performance.now();
  const look = () =>
    document.querySelector(wanted) ? resolve(performance.now() - began) : requestAnimationFrame(look);
  location.hash = "#/";
  requestAnimationFrame(look);
})"""


def measure(scale: float) -> dict[str, Table]:
    host = Host(site_files())
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        tablets = [Tablet(browser.new_page(**CONTEXT), host.url).start() for _ in range(2)]
        tablets[1].store(_shelf())
        for tablet in tablets:
            tablet.wait_until_offline_ready()
            tablet.page.add_init_script(STOPWATCH)
        visits = [[_visit(tablet) for tablet in tablets] for _ in range(max(1, round(VISITS * scale)))]
        shelves = [_visit(tablets[1], ".carry-on") for _ in visits]
        starts = [[_start(tablet) for tablet in tablets] for _ in range(max(1, round(STARTS * scale)))]
    host.stop()
    rows = [["The menu opens", "No games", f"{SAVED} games", "Ratio"]]
    for name, times in (("from Settings", visits), ("at a warm start", starts)):
        none, many = (median(each) for each in zip(*times, strict=True))
        rows.append([name, f"{none:.0f} ms", f"{many:.0f} ms", f"{many / none:.2f}×"])
    return {"shelf": [*rows, ["“Carry on” has followed, from Settings", "", f"{median(shelves):.0f} ms", ""]]}


def _shelf() -> dict[str, str]:
    texts: dict[str, str] = {}
    for number, match in zip(range(SAVED), cycle([Match(make_setup(game), 1) for game in GAMES])):
        texts |= game_texts(f"{number:08x}", match, number >= SAVED / 2, number)
    return texts


def _visit(tablet: Tablet, wanted: str = "#menu") -> float:
    return float(tablet.go("#/settings").page.evaluate(OPENING, wanted))


def _start(tablet: Tablet) -> float:
    return float(tablet.start().page.evaluate("started"))
