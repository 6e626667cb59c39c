"""What a tap costs while a photo is traced, with few fields laid and with many."""

from collections.abc import Iterable
from itertools import product
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser_play import STOPWATCH
from benchmarks.report import Table
from prehistoric.site.files import site_files
from tests.support.browser import CONTEXT, Host, Tablet, chromium_options
from tests.support.parent import ON, Parent
from tests.support.workshop import photo

FEW, MANY = 60, 600
TAPS, ROUNDS = 10, 5
# The fields lie in rows of thirty. A click with no `detail` would be a key press, which has no point.
LAY = """window.lay = (number) => {
  const svg = document.getElementById("tracing");
  const at = new DOMPoint(20 + (number % 30) * 32, 20 + Math.floor(number / 30) * 32);
  const { x: clientX, y: clientY } = at.matrixTransform(svg.getScreenCTM());
  testing.watch();
  const click = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
  svg.querySelector("[data-command=photo]").dispatchEvent(click);
  return testing.painted();
};
window.undo = () => testing.press(document.querySelector("[data-command=undo]"));"""
COLOUR_MOST = "async count => { for (let n = 12; n < count; n++) await lay(n) }"
TIME_TAP = """async ([tap, number]) => {
  await new Promise((resolve) => setTimeout(resolve, 150));
  return untilDrawn(() => window[tap](number));
}"""


def measure(scale: float) -> dict[str, Table]:
    host, rounds = Host(site_files()), max(1, round(ROUNDS * scale))
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        rings = {count: _traced(browser, host, "clovece", count) for count in (FEW, MANY)}
        laying = _medians(rings, rounds, first=(FEW, MANY))
        tracks = {count: _traced(browser, host, "nocni-souboj", count) for count in (FEW, MANY)}
        for count, tablet in tracks.items():
            Parent(tablet).tap(ON)
            tablet.page.evaluate(COLOUR_MOST, count)
        colouring = _medians(tracks, rounds, first=(2, 2))
    host.stop()
    rows = [["Tap", f"At {FEW} fields", f"At {MANY} fields", "Ratio"]]
    taps = {"Laying a field": laying["lay"], "Undo": laying["undo"], "Colouring a field": colouring["lay"]}
    for name, (few, many) in taps.items():
        rows.append([name, f"{few:.1f} ms", f"{many:.1f} ms", f"{many / few:.2f}×"])
    return {"tracing": rows}


def _medians(tablets: dict[int, Tablet], rounds: int, first: Iterable[int]) -> dict[str, list[float]]:
    """Each page is tapped from its `first` place on, and the taps are undone. The pages take turns."""
    times: dict[tuple[str, int], list[float]] = {}
    for _, tap, number in product(range(rounds), ("lay", "undo"), range(TAPS)):
        for (count, tablet), place in zip(tablets.items(), first, strict=True):
            times.setdefault((tap, count), []).append(tablet.page.evaluate(TIME_TAP, [tap, place + number]))
    return {tap: [median(times[tap, count]) for count in tablets] for tap in ("lay", "undo")}


def _traced(browser: Browser, host: Host, game: str, count: int) -> Tablet:
    page = browser.new_page(**CONTEXT, service_workers="block")
    page.add_init_script(f"{STOPWATCH};{LAY}")
    tablet = Tablet(page, host.url)
    tablet.start().open_game("clovece").go(f"#/boards/{game}")  # The game is for its instant pace.
    parent = Parent(tablet)
    parent.pick("photo", photo((500, 500)), ".bench")
    parent.tap("usual-colours")
    page.evaluate("async count => { for (let n = 0; n < count; n++) await lay(n) }", count)
    assert page.locator(".sheets [id^=fields] circle").count() == count, tablet.problems
    return tablet
