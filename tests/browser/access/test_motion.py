"""With reduced motion nothing moves, at any pace."""

import pytest

from prehistoric.games.catalogue import GAMES
from tests.support.access import audit, cases, finished, sit_down

WATCH = """() => {
  window.moved = new Set();
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(() => audit.motion().forEach((fault) => moved.add(fault)));
  watcher.observe(document.getElementById("app"), { subtree: true, childList: true, attributes: true });
}"""


def movements(tablet, game, taps):
    tablet.open_game(game, pace="fast")
    at_rest = audit(tablet, "motion")
    tablet.page.evaluate(WATCH)
    tablet.play(taps)
    return at_rest + tablet.page.evaluate("watcher.disconnect(), [...moved]")


def test_things_move_for_those_who_do_not_mind(tablet):
    tablet.page.emulate_media(reduced_motion="no-preference")
    assert movements(tablet, "clovece", 1)


@pytest.mark.parametrize("game", cases(zip(GAMES), lambda game: game == "pexeso"))
def test_nothing_moves_in_play(tablet, game):
    assert movements(tablet, game, 8) == []


def test_no_confetti_falls(tablet):
    sit_down(tablet, finished("clovece"))
    assert audit(tablet, "motion") == []
