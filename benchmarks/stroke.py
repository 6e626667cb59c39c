"""How soon Chromium answers a finger's stroke along a track of 130 fields."""

from itertools import cycle, islice
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.report import Table
from prehistoric.core.colours import DIE_COLOURS
from prehistoric.games.nocni_souboj.layout import lay_out
from prehistoric.site.files import site_files
from tests.support.browser import CONTEXT, Host, Tablet, chromium_options
from tests.support.camera import printed
from tests.support.parent import Parent
from tests.support.teacher import BoardPhoto, BrowserHands, Teacher

FIELDS, RUNS = 130, 5
# From the finger's lifting to the end of the frame that shows the fields.
TIME_THE_ANSWER = """() => {
  window.answered = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const look = () => document.querySelector(".spacing")
      ? setTimeout(() => resolve(performance.now() - timeStamp))
      : requestAnimationFrame(look);
    look();
  }, { once: true }));
}"""


def measure(scale: float) -> dict[str, Table]:
    site, board = site_files(), lay_out(list(islice(cycle(DIE_COLOURS), FIELDS)))
    host, times, counts = Host(site), [], []
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        photo = BoardPhoto.of(board, printed(browser, site, board), fill=0.9)
        tablet = Tablet(browser.new_page(**CONTEXT, service_workers="block"), host.url)
        tablet.start().open_game("clovece").go("#/photo/nocni-souboj")  # The game is for its instant pace.
        Parent(tablet).pick("photo", photo.content, "#onward")
        teacher = Teacher(BrowserHands(tablet), photo).teach(until="start")
        for _ in range(max(1, round(RUNS * scale))):
            tablet.page.evaluate(TIME_THE_ANSWER)
            teacher.draw(board.walk("start"))
            times.append(tablet.page.evaluate("answered") / 1000)
            counts.append(len(teacher.tracing.taps["track"]))
            teacher.press("undo")
    host.stop()
    return {
        "stroke": [
            ["Measure", "Result"],
            ["The first stroke", f"{times[0]:.2f} s"],
            ["The median stroke", f"{median(times):.2f} s"],
            [f"Fields found, of {FIELDS}", f"{median(counts):.0f}"],
        ]
    }
