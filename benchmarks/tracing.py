"""What a tap costs while a photo is traced, with few fields laid and with many."""

from statistics import median

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser_play import STOPWATCH
from benchmarks.report import Table
from prehistoric.site.files import site_files
from tests.support.browser import CONTEXT, Host, Tablet, chromium_options
from tests.support.parent import Parent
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
TIME_TAP = """async ([tap, number]) => {
  await new Promise((resolve) => setTimeout(resolve, 150));
  return untilDrawn(() => window[tap](number));
}"""


def measure(scale: float) -> dict[str, Table]:
    host = Host(site_files())
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        tablets = {count: _traced(browser, host, count) for count in (FEW, MANY)}
        times: dict[tuple[str, int], list[float]] = {}
        for _ in range(max(1, round(ROUNDS * scale))):
            for tap in ("lay", "undo"):
                for number in range(TAPS):
                    for count, tablet in tablets.items():
                        taken = tablet.page.evaluate(TIME_TAP, [tap, count + number])
                        times.setdefault((tap, count), []).append(taken)
    host.stop()
    rows = [["Tap", f"At {FEW} fields", f"At {MANY} fields", "Ratio (target 1×)"]]
    for tap, name in (("lay", "Laying a field"), ("undo", "Undo")):
        few, many = (median(times[tap, count]) for count in tablets)
        rows.append([name, f"{few:.1f} ms", f"{many:.1f} ms", f"{many / few:.2f}×"])
    return {"tracing": rows}


def _traced(browser: Browser, host: Host, count: int) -> Tablet:
    page = browser.new_page(**CONTEXT, service_workers="block")
    page.add_init_script(f"{STOPWATCH};{LAY}")
    tablet = Tablet(page, host.url)
    tablet.start().open_game("clovece").go("#/boards/clovece")  # The game is for its instant pace.
    parent = Parent(tablet)
    parent.pick("photo", photo((500, 500)), ".bench")
    parent.tap("usual-colours")
    page.evaluate("async count => { for (let n = 0; n < count; n++) await lay(n) }", count)
    assert f"Fields: {count}" in tablet.main.inner_text(), tablet.problems
    return tablet
