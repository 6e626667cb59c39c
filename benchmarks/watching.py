"""Watching a table in Chromium, on a 720p stream: speed, the main thread's load, taps and memory."""

import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.sync_api import CDPSession, sync_playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

from benchmarks.browser_play import KEEP_WASM_MEMORY, STOPWATCH, TIME_TAPS
from benchmarks.report import Table
from prehistoric.core.boardfile import our_board
from prehistoric.games.checking import engine_on
from prehistoric.site.files import site_files
from tests.support.browser import CONTEXT, Host, Tablet
from tests.support.camera import printed
from tests.support.clips import BoardClip, random_actions
from tests.support.live_camera import LiveCamera
from tests.support.scenes import Scene

BOARD = our_board("clovece")
GAME = engine_on(BOARD)
MOVES, TAPS, MINUTES, STILL_SECONDS = 40, 60, 30, 10
REST_SECONDS, PATIENCE_SECONDS = 2, 30
# For each frame: the seconds from getting it to having acted on it, and whether it held a move.
RECORD_LOOKS = """import json, time
from prehistoric.screens.table.camera.board import BoardObserver
looks, look, play = [], BoardObserver.look, BoardObserver._play
async def timed(observer, frame, at):
    looks.append(record := [time.monotonic(), False])
    await look(observer, frame, at)
    record[0] = time.monotonic() - record[0]
def noted(observer, played):
    looks[-1][1] = True
    play(observer, played)
BoardObserver.look, BoardObserver._play, answer = timed, noted, 0"""


class WatchedTable:
    """Four players with a real die, who play one game of Člověče after another before the camera."""

    def __init__(self, tablet: Tablet, camera: LiveCamera, scene: Scene) -> None:
        self.tablet, self.camera, self.scene = tablet, camera, scene
        self.moves, self.followed = self._moves(), list[bool]()

    def start(self) -> BoardClip:
        clip = BoardClip(self.scene, GAME.pieces(GAME.start()))
        self.camera.play(clip.wait(0.2))
        self.tablet.open_game("clovece", ",".join(GAME.seats), mode="referee", first="red", watch="true")
        self.tablet.page.wait_for_selector("main[data-watching=steady]")
        return clip

    def looks(self) -> list[tuple[float, bool]]:
        """Those since the last call, except one that is still under way."""
        looks: list[tuple[float, bool]] = json.loads(
            self.tablet.python("answer = json.dumps(looks[:-1]); del looks[:-1]")
        )
        return looks

    def _moves(self) -> Iterator[None]:
        for seed in count():
            clip, state = self.start(), GAME.start()
            for action in random_actions(GAME, state, seed):
                before, state = GAME.pieces(state), GAME.apply(state, action)
                if GAME.pieces(state) == before:
                    continue
                is_followed = self._show(clip.arrange(GAME.pieces(state)).wait(0.2))
                self.followed.append(is_followed)
                yield
                if not is_followed:
                    break

    def _show(self, clip: BoardClip) -> bool:
        page, step = self.tablet.page, self.tablet.step
        self.camera.play(clip)
        page.wait_for_timeout(1000 * REST_SECONDS)
        try:
            page.wait_for_selector(f'main:not([data-step="{step}"])', timeout=1000 * PATIENCE_SECONDS)
        except PlaywrightTimeoutError:
            return False
        return True


def measure(scale: float) -> dict[str, Table]:
    site = site_files()
    host, moves = Host(site), max(4, round(MOVES * scale))
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        camera = LiveCamera(Path(folder) / "camera.y4m", Scene(BOARD).frame(), fps=30)
        with camera.launch(playwright.chromium) as browser:
            context = browser.new_context(**CONTEXT, service_workers="block")
            context.add_init_script(STOPWATCH)
            context.add_init_script(KEEP_WASM_MEMORY)
            tablet = Tablet(context.new_page(), host.url).start()
            tablet.python(RECORD_LOOKS)
            devtools = context.new_cdp_session(tablet.page)
            table = WatchedTable(
                tablet, camera, Scene(BOARD, printed(browser, site, BOARD), slant=40, turn=15)
            )
            rows = [
                ["Measure", "Result"],
                ["Judging a table that has come to rest", _judging(table, moves)],
                ["The main thread, while nothing moves", _load(table, devtools)],
                ["Frames looked at, at 4× throttle", _frame_rate(table, devtools, moves)],
                *_memory(table, devtools, MINUTES * scale),
                [
                    "A tap's answer while watching, against not watching",
                    _taps(table, max(10, round(TAPS * scale))),
                ],
                ["Moves followed meanwhile", f"{sum(table.followed)} of {len(table.followed)}"],
            ]
    host.stop()
    assert not tablet.problems, tablet.problems
    return {"watching": rows}


def _judging(table: WatchedTable, moves: int) -> str:
    for _ in range(moves):
        next(table.moves)
    times = [seconds for seconds, has_move in table.looks() if has_move]
    return f"{median(times):.2f} s"


def _load(table: WatchedTable, devtools: CDPSession) -> str:
    """In the thread's own processor time, which other work on the machine does not stretch."""

    def busy() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))

    devtools.send("Performance.enable")
    before, began = busy(), monotonic()
    table.tablet.page.wait_for_timeout(1000 * STILL_SECONDS)
    return f"{(busy() - before) / (monotonic() - began):.0%} busy"


def _frame_rate(table: WatchedTable, devtools: CDPSession, moves: int) -> str:
    def rate(began: float) -> float:
        return len(table.looks()) / (monotonic() - began)

    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    rate(began := monotonic())
    table.tablet.page.wait_for_timeout(1000 * STILL_SECONDS)
    at_rest, began = rate(began), monotonic()
    for _ in range(moves):
        next(table.moves)
    in_play = rate(began)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return f"{at_rest:.1f} a second at rest, {in_play:.1f} in play"


def _memory(table: WatchedTable, devtools: CDPSession, minutes: float) -> Table:
    rows, began = [], monotonic()
    for share in (1 / 3, 2 / 3, 1):
        while monotonic() - began < 60 * minutes * share:
            next(table.moves)
        table.looks()
        devtools.send("HeapProfiler.collectGarbage")
        heaps = devtools.send("Runtime.getHeapUsage")
        python = table.tablet.page.evaluate("wasmMemory.buffer.byteLength")
        size = python + heaps["totalSize"] + heaps["embedderHeapUsedSize"] + heaps["backingStorageSize"]
        rows.append([f"Memory after {minutes * share:.2g} minutes", f"{size / 1e6:.0f} MB"])
    return rows


def _taps(table: WatchedTable, taps: int) -> str:
    """The same taps from the same start, with the camera on and off by turns."""
    times: dict[bool, list[float]] = {True: [], False: []}
    for is_watching in (False, True, True, False):
        table.start()
        if not is_watching:
            table.tablet.command("open", "watch")
            table.tablet.command("stop-watching")
        times[is_watching] += table.tablet.page.evaluate(TIME_TAPS, taps)
    watched, unwatched = median(times[True]), median(times[False])
    return f"{watched / unwatched:.1f}× ({watched:.0f} against {unwatched:.0f} ms)"
