"""Watching 40 memory cards in Chromium, on a 720p stream: how fast it is, and how much memory it takes."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.sync_api import CDPSession, sync_playwright

from benchmarks.browser_play import KEEP_WASM_MEMORY
from benchmarks.report import Table
from prehistoric.site.files import site_files
from tests.support.browser import CONTEXT, Host, Tablet
from tests.support.card_scenes import CardClip, CardScene
from tests.support.live_camera import LiveCamera

ATTEMPTS, STILL_SECONDS = 20, 10
COUNT_LOOKS = """from prehistoric.screens.table.camera.cards import CardObserver
looks, look = [], CardObserver.look
CardObserver.look, answer = lambda *given: looks.append(0) or look(*given), 0"""


def measure(scale: float) -> dict[str, Table]:
    host, scene = Host(site_files()), CardScene(20, seed=1_000_001, slant=35)
    with sync_playwright() as playwright, TemporaryDirectory() as folder:
        camera = LiveCamera(Path(folder) / "camera.y4m", scene.frame())
        with camera.launch(playwright.chromium) as browser:
            context = browser.new_context(**CONTEXT, service_workers="block")
            context.add_init_script(KEEP_WASM_MEMORY)
            tablet = Tablet(context.new_page(), host.url).start()
            tablet.python(COUNT_LOOKS)
            rows = _rows(tablet, camera, CardClip(scene), max(round(ATTEMPTS * scale), 2))
    host.stop()
    return {"card-speed": [["Measure", "Result"], *rows]}


def _rows(tablet: Tablet, camera: LiveCamera, clip: CardClip, attempts: int) -> Table:
    devtools = tablet.page.context.new_cdp_session(tablet.page)
    devtools.send("Performance.enable")
    tablet.open_game("pexeso", mode="referee", watch="true")
    tablet.page.wait_for_selector("main[data-watching=steady]")
    work, memory = [], []
    for first in range(attempts):
        other = next(n for n in range(40) if n not in (first, clip.scene.twin_of(first)))
        for places in ((first,), (other,), (first, other)):
            frames, step = camera.prepare(clip.turn(*places).wait(0.2)), tablet.step
            camera.show(frames[:-1], clip.fps)
            worked = _worked(devtools)
            camera.show(frames[-1:], clip.fps)
            tablet.page.wait_for_selector(f"main:not([data-step='{step}'])")
            work.append(_worked(devtools) - worked)
        heap = devtools.send("Runtime.getHeapUsage")["totalSize"]
        memory.append((tablet.page.evaluate("wasmMemory.buffer.byteLength") + heap) / 1e6)
    _at_rest(tablet, devtools)  # Until it has surveyed the table.
    frames_a_second, busy = _at_rest(tablet, devtools)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return [
        ["The main thread's work from a card lying free to its entry", f"{median(work):.2f} s"],
        [
            "The main thread, while nothing moves",
            f"{busy:.0%} busy, at {frames_a_second:.1f} frames a second",
        ],
        ["Frames looked at, at 4× throttle", f"{_at_rest(tablet, devtools)[0]:.1f} a second"],
        [f"Memory after one attempt, and after {attempts}", f"{memory[0]:.0f} MB, {memory[-1]:.0f} MB"],
    ]


def _worked(devtools: CDPSession) -> float:
    """The main thread's processor time, which other work on the machine does not stretch."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))


def _at_rest(tablet: Tablet, devtools: CDPSession) -> tuple[float, float]:
    """The frames looked at in a second, and the share of the time that the main thread works."""
    looks, worked, began = tablet.python("answer = len(looks)"), _worked(devtools), monotonic()
    tablet.page.wait_for_timeout(1000 * STILL_SECONDS)
    looks, worked = tablet.python("answer = len(looks)") - looks, _worked(devtools) - worked
    return looks / (monotonic() - began), worked / (monotonic() - began)
