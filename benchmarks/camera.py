"""Reading a 12-megapixel photo in Chromium: how long it takes, and how much memory."""

from io import BytesIO
from statistics import median
from time import perf_counter

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.page_probes import probed_tablet, python_memory
from benchmarks.report import Table
from prehistoric.core.boardfile import our_board
from prehistoric.games.checking import engine_on
from prehistoric.games.clovece.board_builder import lay_out
from prehistoric.site.files import site_files
from tests.support.browser import Host, chromium_options
from tests.support.camera import Shot, jpeg, mid_game, printed, with_pawns
from tests.support.parent import Parent

SIZE, RUNS = (4032, 3024), 5
DECODED = 4 * SIZE[0] * SIZE[1]


def measure(scale: float) -> dict[str, Table]:
    site, ours, other = site_files(), our_board("clovece"), lay_out([11] * 4)
    host, game, finding, reading = Host(site), engine_on(ours), [], []
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        tablet, devtools = probed_tablet(browser, host.url)
        tablet.open_game("clovece")
        parent, empty = Parent(tablet), Shot(printed(browser, site, other), turn=5)
        pieces = game.pieces(mid_game(game, 1))
        table = _enlarged(Shot(with_pawns(printed(browser, site, ours), ours, pieces), turn=100))
        for _ in range(max(1, round(RUNS * scale))):
            tablet.go("#/boards/clovece")
            photo, began = _enlarged(empty), perf_counter()
            parent.pick("photo", photo, "#tracing")
            finding.append(perf_counter() - began)
            tablet.open_game("clovece", "red,blue,green,yellow", mode="referee").command("fix")
            began = perf_counter()
            parent.pick("table", table, "#findings")
            reading.append(perf_counter() - began)
        memory = python_memory(tablet) + devtools.send("Runtime.getHeapUsage")["totalSize"] + DECODED
    host.stop()
    return {
        "camera": [
            ["Measure", "Result"],
            ["Finding the fields", f"{median(finding):.1f} s"],
            ["Reading a position", f"{median(reading):.1f} s"],
            ["Memory", f"{memory / 1e6:.0f} MB"],
        ]
    }


def _enlarged(shot: Shot) -> bytes:
    content: bytes = jpeg(Image.open(BytesIO(shot.content)).resize(SIZE))
    return content
