"""Watching 40 memory cards in Chromium, on a 720p stream: how fast it is, and how much memory it takes."""

from statistics import median
from time import perf_counter

from playwright.sync_api import CDPSession, expect, sync_playwright

from benchmarks.browser_play import KEEP_WASM_MEMORY
from benchmarks.report import Table
from prehistoric.site.files import site_files
from tests.support.browser import CONTEXT, Host, Tablet, chromium_options
from tests.support.card_scenes import CardScene
from tests.support.shown_camera import ShownCamera

ATTEMPTS, IDLE_SECONDS = 20, 10


def measure(scale: float) -> dict[str, Table]:
    host, scene = Host(site_files()), CardScene(20, seed=1_000_001, slant=35)
    with sync_playwright() as playwright, playwright.chromium.launch(**chromium_options()) as browser:
        context = browser.new_context(**CONTEXT, service_workers="block")
        context.add_init_script(KEEP_WASM_MEMORY)
        tablet = Tablet(context.new_page(), host.url).start()
        camera, devtools = ShownCamera(tablet.page, scene.frame()), context.new_cdp_session(tablet.page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        tablet.open_game("pexeso", mode="referee", watch="true")
        expect(tablet.main).to_have_attribute("data-watching", "steady")
        delays, work, memory = [], [], []
        for first in range(max(round(ATTEMPTS * scale), 2)):
            other = next(n for n in range(40) if n not in (first, scene.twin_of(first)))
            for up in ((first,), (first, other), ()):
                picture, step = scene.frame(scene.turned(*up)), tablet.step
                camera.show(picture)
                began, worked = perf_counter(), _worked(devtools)
                tablet.page.wait_for_selector(f"main:not([data-step='{step}'])")
                delays.append(perf_counter() - began)
                work.append(_worked(devtools) - worked)
            memory.append(_memory(tablet, devtools))
        frames, worked = _idle(tablet, camera, devtools)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        throttled = _idle(tablet, camera, devtools)[0]
    host.stop()
    return {
        "card-speed": [
            ["Measure", "Result"],
            ["From a card lying still to its entry", f"{median(delays):.2f} s"],
            ["The main thread's work in that time", f"{median(work):.2f} s"],
            ["The main thread, while nothing moves", f"{worked / frames * 5:.0%} busy"],
            ["Frames looked at, at 4× throttle", f"{throttled / IDLE_SECONDS:.1f} a second"],
            ["Memory after the first attempt, and the last", f"{memory[0]:.0f} MB, {memory[-1]:.0f} MB"],
        ]
    }


def _worked(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))


def _idle(tablet: Tablet, camera: ShownCamera, devtools: CDPSession) -> tuple[int, float]:
    """The frames taken while nothing moves, and the main thread's seconds of work."""
    frames, worked = camera.frames_taken, _worked(devtools)
    tablet.page.wait_for_timeout(1000 * IDLE_SECONDS)
    return camera.frames_taken - frames, _worked(devtools) - worked


def _memory(tablet: Tablet, devtools: CDPSession) -> float:
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["totalSize"]
    return float(tablet.page.evaluate("wasmMemory.buffer.byteLength") + heap) / 1e6
