"""A four-year-old's taps: double, sliding, beside a resting thumb, and in a flurry."""

from random import Random

import pytest
from playwright.sync_api import expect

from prehistoric.core.match import Match
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.storage.games import game_texts
from tests.support.games import make_setup, played_match
from tests.support.hand import Hand

COUNT_TAPS = """() => {
  window.heard = 0;
  window.hear ??= ({ target }) => (heard += Boolean(target.closest("[data-action], [data-command]")));
  document.getElementById("app").addEventListener("click", hear);
}"""
# The normal pace's rules for taps, without its pauses.
SKIP_PAUSES = """
import asyncio
from prehistoric.browser.device import BrowserDevice
BrowserDevice.pause = lambda self, seconds: asyncio.sleep(0)
answer = 0
"""
# A point where a finger would really meet each action.
TARGETS = """() => testing.actions().flatMap((control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  const point = [x + width / 2, y + height / 2];
  const isMet = control.contains(document.elementFromPoint(...point));
  return isMet && control.dataset.action !== "end" ? [point] : [];
})"""


def tap_and_wait(tablet, hand, point, **manner):
    tablet.page.evaluate("testing.watch()")
    hand.tap(*point, **manner)
    tablet.page.evaluate("testing.painted()")


def heard(tablet):
    return tablet.page.evaluate("new Promise(requestAnimationFrame).then(() => heard)")


@pytest.fixture
def table(new_tablet):
    """At the normal pace, on a device of its own."""
    tablet = new_tablet(reduced_motion="reduce").start()
    tablet.python(SKIP_PAUSES)
    tablet.page.evaluate(COUNT_TAPS)
    return tablet


def test_a_double_tap_counts_once_and_a_quick_tap_elsewhere_counts_too(table):
    hand = Hand(table.open_game("domino", mode="helper", pace="normal"))
    for taps in range(1, 5):
        point = hand.centre("[data-action]")
        tap_and_wait(table, hand, point)
        table.settle()
        hand.tap(point[0] + 5, point[1] - 5, after=0.15)
        assert heard(table) == taps

    step = table.step
    tap_and_wait(table, hand, hand.centre("[data-command=undo]"), after=0.15)
    table.settle()
    assert table.step < step

    table.go("#/setup/pexeso")
    fewer = hand.centre("#length-ui-minus")
    for after in (None, 0.15, 0.15):
        tap_and_wait(table, hand, fewer, after=after)
    assert '"pairs":17' in table.stored()["settings/setup/pexeso"]


def test_a_tap_counts_beside_a_resting_thumb_and_when_it_slides(table):
    hand = Hand(table.open_game("ostrov", pace="normal"))
    slides = [(30, 0), (0, 30), (-21, -21), (10, 0), (0, 0)]
    for taps, (resting, slide) in enumerate(((r, s) for r in (False, True) for s in slides), 1):
        if resting and not hand.thumb:
            hand.rest(*hand.centre("[data-command=open]"))
        step = table.step
        tap_and_wait(table, hand, hand.centre("[data-action]"), slide=slide)
        table.settle()
        assert (heard(table), table.step > step) == (taps, True)
    hand.lift()
    hand.tap(*hand.centre("[data-action]"), slide=(0, 120))
    assert heard(table) == 10

    table.go("#/")
    tap_and_wait(table, hand, hand.centre('a[href="#/setup/pexeso"]'), slide=(0, -30))
    expect(table.page.locator("#setup")).to_be_visible()
    table.go("#/new-person")
    hand.rest(5, 400)
    hand.tap(*hand.centre("#name"))
    expect(table.page.locator("#name")).to_be_focused()


def test_a_flurry_neither_dismisses_the_winners_card_nor_starts_a_rematch(table):
    whole = played_match(make_setup("ostrov"))
    whole.undo()
    table.store(game_texts("last", Match(whole.setup, whole.seed, whole.log[: whole.cursor]), False, 0))
    hand = Hand(table.go("#/game/last"))
    table.settle()
    tap_and_wait(table, hand, hand.centre("[data-action]"))
    table.settle()
    hand.clock -= 1  # The hand's clock runs ahead of the page's.
    for command in ("rematch", "undo", "open") * 4:
        hand.tap(*hand.centre(f"[data-command={command}]"), after=0.3)
    assert (heard(table), table.status, table.address) == (1, "over", "#/game/last")

    hand.tap(*hand.centre("[data-command=rematch]"))
    expect(table.main).to_have_attribute("data-status", "waiting")


@pytest.mark.long
def test_a_double_tap_on_the_cup_only_asks(table):
    hand = Hand(table.open_game("pexeso", mode="helper", deck="cardboard", pace="normal"))
    table.command("open", "more")
    cup = hand.centre("[data-command=winner]")
    tap_and_wait(table, hand, cup)
    hand.tap(*cup, after=0.15)
    expect(table.page.locator("#confirmation")).to_contain_text("Has Red Dino won?")
    assert (heard(table), table.step) == (2, 0)


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_played_through_with_double_taps_and_a_resting_thumb(table, game):
    child, rival = find_title(game).seating(2)
    hand, random = Hand(table.open_game(game, f"{child},{rival}:normal", pace="normal")), Random(1)
    hand.rest(3, 760)
    for taps in range(1, 3000):
        point = random.choice(table.page.evaluate(TARGETS))
        tap_and_wait(table, hand, point)
        table.settle()
        hand.clock -= table.status == "over"
        hand.tap(*point, after=0.15)
        assert heard(table) == taps
        if table.status == "over":
            break
    expect(table.page.locator(".celebration")).to_be_visible()


@pytest.mark.long
def test_a_drag_that_scrolls_is_no_tap(table):
    table.page.set_viewport_size({"width": 800, "height": 400})
    hand = Hand(table.go("#/settings?pace=normal"))
    for slide, taps in (((0, -38), 0), ((0, -20), 0), ((25, 0), 1), ((0, -8), 2)):
        hand.tap(*hand.centre('[data-value="sound=true"]'), slide=slide)
        assert heard(table) == taps
