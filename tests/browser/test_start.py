"""The page before Python is up, and when it never is."""

import pytest
from playwright.sync_api import expect

from prehistoric.site.bytecode import app_sources
from tests.support.browser import CONTEXT, Tablet, chromium_options

RUNTIME = "**/pyodide.asm.wasm"


def test_the_menu_shows_in_the_browsers_language_and_an_early_tap_is_honoured(new_tablet):
    tablet = new_tablet(locale="cs-CZ")
    page, held = tablet.page, []
    page.route(RUNTIME, lambda route: held.append(route))
    with page.expect_request(RUNTIME):
        page.goto(tablet.url)
    expect(page.locator("html")).to_have_attribute("lang", "cs")
    expect(page.locator("#boot progress")).to_be_visible()
    page.locator('a[href="#/setup/clovece"]', has_text="Člověče").tap()
    assert page.locator("html[data-ready]").count() == 0

    held[0].continue_()
    expect(page.locator("html")).to_have_attribute("data-ready", "")
    assert tablet.address == "#/setup/clovece"
    expect(page.locator("[data-command=start]")).to_be_visible()
    expect(page.locator("#boot")).to_have_count(0)


@pytest.mark.parametrize(
    "lost",
    [
        RUNTIME,
        *(
            pytest.param(f"**/{name}", marks=pytest.mark.long)
            for name in (
                "boot.js",
                "core.js",
                "pyodide.mjs",
                "pyodide.asm.mjs",
                "python_stdlib.zip",
                "prehistoric.zip",
            )
        ),
    ],
)
def test_a_runtime_that_fails_to_load_says_so_and_offers_a_retry(new_tablet, lost):
    tablet = new_tablet()
    page = tablet.page
    page.route(lost, lambda route: route.abort())
    page.goto(tablet.url)
    expect(page.locator("#boot-failure")).to_be_visible()
    page.unroute(lost)
    page.locator("#boot-retry").tap()
    expect(page.locator("html")).to_have_attribute("data-ready", "")
    tablet.problems.clear()


@pytest.mark.long
def test_the_app_plays_over_plain_http(browser_type, host):
    """Browsers trust 127.0.0.1 as they do HTTPS, so this one is told that another name leads there."""
    rule = "--host-resolver-rules=MAP tablet.test 127.0.0.1"
    browser = browser_type.launch(**chromium_options(), args=[rule, "--no-proxy-server"])
    try:
        context, url = browser.new_context(**CONTEXT), host.url.replace("127.0.0.1", "tablet.test")
        first = Tablet(context.new_page(), url).start().open_game("clovece")
        assert first.page.evaluate("[isSecureContext, 'locks' in navigator]") == [False, False]
        assert first.play(5) == 5

        # With no locks, the tab that is behind finds out when it tries to save.
        second = Tablet(context.new_page(), url).start(first.address)
        second.play(5)
        stored = second.stored()
        first.act()
        expect(first.page.locator("[data-trouble=in-use]")).to_be_visible()
        assert first.stored() == stored

        second.go("#/settings")
        expect(second.page.locator("[data-offline=insecure]")).to_contain_text("https://")
        assert first.problems + second.problems == []
    finally:
        browser.close()


def test_every_module_imports_with_the_trimmed_standard_library(new_tablet):
    tablet = new_tablet().start()
    assert tablet.python(
        "from prehistoric.browser.device import BrowserDevice; answer = await BrowserDevice().load_numpy()"
    )
    modules = [path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for path in app_sources()]
    assert tablet.python(f"answer = len([__import__(name) for name in {modules}])") == len(modules)


def test_pyscripts_own_package_comes_from_bytecode(tablet):
    assert tablet.python("import pyscript; answer = pyscript.__file__").endswith(".zip/pyscript/__init__.pyc")


def test_each_module_is_unpacked_once(tablet):
    unpacked = "import zipimport; info = zipimport._get_module_code.cache_info()"
    assert tablet.python(f"{unpacked}; answer = info.hits / info.misses") > 0.9


def test_a_pause_of_no_length_lets_the_browser_draw(tablet):
    until_drawn = """
import js
from pyodide.ffi import create_once_callable
from prehistoric.browser.device import BrowserDevice
frames, device = [], BrowserDevice()
js.requestAnimationFrame(create_once_callable(frames.append))
for _ in range(100_000):
    if not frames:
        await device.pause(0)
answer = len(frames)"""
    assert tablet.python(until_drawn) == 1


def test_python_runs_without_the_stack_switching_that_crashes_chrome(tablet):
    assert tablet.python("from pyodide.ffi import can_run_sync; answer = str(can_run_sync())") == "False"
