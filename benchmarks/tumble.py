"""How soon after a finger comes down on the die it is seen to move, on a slowed processor."""

from collections import Counter

from playwright.sync_api import CDPSession, sync_playwright

from benchmarks.figures import quantile
from benchmarks.report import Table
from prehistoric.site.files import site_files
from tests.support.browser import CONTEXT, Host, Tablet, chromium_options

TOUCHES, THROTTLE = 40, 4
PRESSES_MS = {"A finger's tap, of 80 ms": 80, "A touch of no length": 0}
MODES = ("screen", "helper", "referee")
DIE = "[data-action=throw]"
# Counts frames from the touch's own time stamp, up to the first in which a die is turned.
STOPWATCH = """() => {
  window.tumbled = new Promise((resolve) => addEventListener("pointerdown", ({ timeStamp }) => {
    const isTurned = (cube) => getComputedStyle(cube).rotate !== "none";
    const look = (frames) => requestAnimationFrame(() =>
      [...document.querySelectorAll(".cube")].some(isTurned)
        ? resolve([frames, performance.now() - timeStamp])
        : look(frames + 1));
    look(1);
  }, { once: true, capture: true }));
}"""


def measure(scale: float) -> dict[str, Table]:
    host, rows = Host(site_files()), [["Touch", "Median", "95th percentile", "In the first frame"]]
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        tablet = Tablet(browser.new_page(**CONTEXT, service_workers="block"), host.url).start()
        devtools = tablet.page.context.new_cdp_session(tablet.page)
        for name, press in PRESSES_MS.items():
            touches = [_touch(tablet, devtools, n, press) for n in range(max(3, round(TOUCHES * scale)))]
            frames, times = Counter(frames for frames, _ in touches), [time for _, time in touches]
            figures = (quantile(times, part).written(".0f", " ms") for part in (0.5, 0.95))
            rows.append([name, *figures, f"{frames[1]} of {len(touches)}"])
    host.stop()
    assert not tablet.problems, tablet.problems
    return {"tumble": rows}


def _touch(tablet: Tablet, devtools: CDPSession, number: int, press_ms: int) -> tuple[int, float]:
    """Frames and milliseconds, for the first throw of a new game."""
    page = tablet.page
    tablet.open_game("clovece", mode=MODES[number % len(MODES)], pace="normal", seed=number)
    page.wait_for_timeout(1000)  # No finger is quicker, and a second tap so soon would not count.
    box = page.locator(DIE).bounding_box()
    assert box
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    page.evaluate(STOPWATCH)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    if press_ms:
        devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        page.wait_for_timeout(press_ms)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        page.touchscreen.tap(**finger)
    frames, milliseconds = page.evaluate("tumbled")
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return frames, milliseconds
