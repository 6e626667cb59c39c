"""A page of the app with instruments in it: a stopwatch, and gauges of its work and its memory."""

from playwright.sync_api import Browser, CDPSession

from tests.support.browser import CONTEXT, Tablet

# A timer set in an animation frame runs once that frame has been drawn.
STOPWATCH = """window.drawn = Promise.resolve();
window.untilDrawn = async (work) => {
  const start = performance.now();
  await work();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""
KEEP_WASM_MEMORY = """{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    window.wasmMemory = made.instance.exports.memory ?? imports.env.memory;
    return made;
  };
}"""


def probed_tablet(browser: Browser, url: str) -> tuple[Tablet, CDPSession]:
    context = browser.new_context(**CONTEXT, service_workers="block")
    context.add_init_script(STOPWATCH)
    context.add_init_script(KEEP_WASM_MEMORY)
    tablet = Tablet(context.new_page(), url).start()
    return tablet, context.new_cdp_session(tablet.page)


def python_memory(tablet: Tablet) -> int:
    return int(tablet.page.evaluate("wasmMemory.buffer.byteLength"))


def seconds_worked(devtools: CDPSession) -> float:
    """The main thread's processor time, which other work on the machine does not stretch."""
    devtools.send("Performance.enable")
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))
