"""What a screen reader is told."""

import pytest

from prehistoric.drawing.scenes import scene_for
from prehistoric.games.catalogue import GAMES
from prehistoric.screens.table.recap import public_events
from prehistoric.storage.games import read_game

LISTEN = """() => {
  window.heard = [];
  window.listener?.disconnect();
  window.listener = new MutationObserver((changes) =>
    heard.push(...changes.flatMap((change) => [...change.addedNodes].map((line) => line.textContent))));
  listener.observe(document.getElementById("announcer"), { childList: true });
}"""


def match_on(tablet):
    key = tablet.address.rpartition("/")[2]
    return read_game(key, {name: text for name, text in tablet.stored().items() if key in name})


@pytest.mark.parametrize("game", GAMES)
def test_each_event_is_announced_once_and_in_order(tablet, game):
    tablet.open_game(game, players="red,green:normal")
    first = tablet.step
    tablet.page.evaluate(LISTEN)
    tablet.play(12)
    match = match_on(tablet)
    narrator = scene_for(match.game).narrator
    events = (event for index in range(first, match.cursor) for event in public_events(match, index))
    told = list(filter(None, map(narrator.tell, events)))
    heard = tablet.page.evaluate("heard")
    assert told
    assert [line for line in heard if line in told] == told
    assert set(heard) - set(told), "nobody was told what to do"
    assert (
        tablet.page.locator("[aria-live]:visible, [role=status]:visible, [role=alert]:visible").count() <= 1
    )
