"""Nobody waits for Python: a reopened table, a tap made on it, and the die under a finger."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

RUNTIME = "**/pyodide.asm.wasm"
STILLS = "Object.keys(localStorage).filter((key) => key.includes('#/game/'))"


@contextmanager
def before_python(tablet, address):
    """Open the address afresh, and hold Python back until the block ends."""
    page, held = tablet.page, []
    page.goto("about:blank")
    page.route(RUNTIME, lambda route: held.append(route))
    with page.expect_request(RUNTIME):
        page.goto(tablet.url + address)
    yield page
    assert not page.locator("html[data-ready]").count()
    held[0].continue_()
    page.unroute(RUNTIME)
    expect(page.locator("html")).to_have_attribute("data-ready", "")
    tablet.settle()


def test_a_reopened_table_shows_at_once_and_taps_on_it_count_once(tablet):
    tablet.open_game("clovece", first="red").act()
    after_one_throw = tablet.step
    tablet.open_game("clovece", first="red")
    stage = tablet.page.locator(".stage .scenery").inner_html()
    with before_python(tablet, tablet.address) as page:
        expect(page.locator("#boot")).to_be_hidden()
        assert page.locator(".stage .scenery").inner_html() == stage
        for _ in range(3):
            page.locator("[data-action=throw]").tap(force=True)
    expect(tablet.main).to_have_attribute("data-step", str(after_one_throw))


@pytest.mark.long
def test_a_tap_on_a_still_that_is_out_of_date_is_dropped(tablet):
    tablet.open_game("clovece", first="red")
    address, opening = tablet.address, tablet.stored()
    while tablet.step == 0 or tablet.actions != ["throw"]:
        tablet.play(1)
    tablet.page.evaluate("dispatchEvent(new Event('pagehide'))")
    tablet.go("#/").store(dict.fromkeys(tablet.stored()) | opening)
    with before_python(tablet, address) as page:
        assert tablet.step > 0
        page.locator("[data-action=throw]").tap(force=True)
    assert (tablet.step, tablet.status) == (0, "waiting")


@pytest.mark.long
def test_a_hand_that_was_uncovered_is_behind_the_curtain_again(tablet):
    tablet.open_game("domino").act("lift")
    with before_python(tablet, tablet.address):
        assert tablet.actions == ["lift"]


@pytest.mark.long
def test_an_early_tap_on_the_settings_meets_the_door(new_tablet):
    tablet = new_tablet()
    with before_python(tablet, "") as page:
        page.locator('a[href="#/settings"]').tap()
    expect(page.locator("#door")).to_be_visible()
    assert tablet.address == ""


def test_a_still_is_kept_when_play_rests_and_goes_with_its_game(tablet):
    tablet.page.evaluate(f"{STILLS}.forEach((key) => localStorage.removeItem(key))")
    tablet.open_game("clovece")
    tablet.page.wait_for_function(f"() => {STILLS}.length")
    tablet.go("#/saved").command("discard")
    expect(tablet.page.locator("#notice-deleted")).to_be_visible()
    assert not tablet.page.evaluate(STILLS)


def test_the_die_whirls_under_a_finger_and_stops_if_that_was_no_tap(tablet):
    tablet.page.emulate_media(reduced_motion="no-preference")
    tablet.open_game("clovece", pace="normal")
    die, cube = tablet.page.locator("[data-action=throw]"), tablet.page.locator("[data-action=throw] .cube")
    whirl = """(cube) => {
      cube.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      return cube.getAnimations().map((animation) => animation.animationName);
    }"""
    assert cube.evaluate(whirl) == ["whirl"]
    die.dispatch_event("pointercancel")
    expect(cube).to_have_css("animation-name", "none")
    assert tablet.step == 0
