"""Whatever happens to the page, the game comes back as it was shown."""

import os
import re
import signal
from contextlib import suppress

import pytest

from prehistoric.games.catalogue import titles
from tests.support.browser import CONTEXT, PORTRAIT, Tablet, chromium_options

# One person, so that no curtain falls between the hands.
PLAYERS = "red,green:easy"
TABLES = [
    pytest.param(title.id, mode, marks=[] if (title.id, mode) == ("clovece", "screen") else pytest.mark.long)
    for title in titles()
    for mode in title.modes
]


def on_show(tablet):
    """The step, every picture on the stage with its place, and the dice."""
    return tablet.page.evaluate(
        """() => {
          const place = (use) => ["href", "x", "y", "transform"].map((name) => use.getAttribute(name)).join();
          const { step, status } = document.querySelector("main").dataset;
          const stage = document.querySelector(".stage");
          return {
            step, status,
            pictures: [...stage.querySelectorAll("use")].map(place),
            words: stage.textContent,
            dice: document.querySelector(".dice")?.innerHTML,
          };
        }"""
    )


def kind_of(action):
    """ "move 3 7" and "move 8 12" are one kind."""
    return re.match(r"[a-z]*", action)[0] if " " in action or action.isalpha() else "place"


def assert_survives_a_reload(tablet):
    before = on_show(tablet)
    tablet.reload().settle()
    assert on_show(tablet) == before


@pytest.mark.parametrize(("game", "mode"), TABLES)
def test_a_reload_after_each_kind_of_action_restores_the_position_and_the_throw(tablet, game, mode):
    tablet.open_game(game, PLAYERS, mode=mode)
    seen = set()
    for tap in range(60):
        if tablet.status == "over":
            break
        actions, step = tablet.actions, tablet.step
        action = next(
            (action for action in actions if kind_of(action) not in seen), actions[tap % len(actions)]
        )
        tablet.click(f'[data-action="{action}"]')
        if tablet.step != step and kind_of(action) not in seen:  # A pick is not yet an action.
            seen.add(kind_of(action))
            assert_survives_a_reload(tablet)
    assert seen
    if tablet.page.locator("[data-command=undo]").is_enabled():  # It never crosses a card that was seen.
        tablet.command("undo")
    assert_survives_a_reload(tablet)


@pytest.mark.long
def test_killing_the_browser_loses_no_move_that_was_shown(browser_type, host, tmp_path):
    def launch(address):
        options = {**chromium_options(), **CONTEXT, "service_workers": "block"}
        context = browser_type.launch_persistent_context(tmp_path, **options)
        return context, Tablet(context.new_page(), host.url).start(address)

    context, tablet = launch("#/")
    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    last_shown = {}
    for game, mode in (("pexeso", "screen"), ("clovece", "helper"), ("clovece", "referee")):
        tablet.open_game(game, PLAYERS, mode=mode).play(7)
        last_shown[tablet.address] = on_show(tablet)
    with context.expect_event("close"):
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)

    context, tablet = launch("#/")
    for address, shown in last_shown.items():
        tablet.go(address).settle()
        assert on_show(tablet) == shown
    context.close()


def test_turning_the_tablet_changes_nothing(tablet):
    tablet.open_game("clovece").play(15)
    before = tablet.step, tablet.actions, tablet.stored()
    tablet.page.set_viewport_size(PORTRAIT)
    tablet.page.evaluate("new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame))")
    assert (tablet.step, tablet.actions, tablet.stored()) == before
    assert tablet.play(1) == 1


def test_a_flurry_of_taps_makes_one_throw_and_no_move_while_the_table_is_busy(tablet):
    tablet.open_game("clovece", PLAYERS, first="red").act()
    after_one_tap = tablet.step

    tablet.open_game("clovece", PLAYERS, first="red", pace="fast")
    taps = tablet.page.evaluate(
        """async () => {
          const main = document.querySelector("main");
          const { step } = main.dataset;
          let taps = 0;
          for (; taps < 5; taps++) testing.click(document.querySelector("[data-action]"));
          while (main.dataset.step === step || main.dataset.status === "busy") {
            main.querySelectorAll(".dice, .hotspot, [data-action]").forEach(testing.click);
            taps++;
            await new Promise(requestAnimationFrame);
          }
          return taps;
        }"""
    )
    assert taps > 5
    assert tablet.step == after_one_tap
