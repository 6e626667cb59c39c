"""Games played with Tab and Enter alone."""

from random import Random

import pytest

from prehistoric.core.match import Match
from prehistoric.games.catalogue import GAMES
from tests.support.access import TABLES, cases, sit_down
from tests.support.games import make_setup, played_match

MOST_TABS = 300
FOCUS = """() => {
  const focused = document.activeElement, main = document.querySelector("main");
  const ring = getComputedStyle(focused), earlier = Node.DOCUMENT_POSITION_PRECEDING;
  return {
    id: focused.id,
    inside: main.contains(focused),
    marked: ring.outlineStyle !== "none" || ring.stroke !== "none",
    status: main.dataset.status,
    moves: [...main.querySelectorAll("[data-action], [data-command=point]")]
      .filter((control) => control.tabIndex >= 0)
      .map((control) => [control.id, (focused.compareDocumentPosition(control) & earlier) > 0]),
  };
}"""


def tab_to(tablet, control, backwards=False):
    for _ in range(MOST_TABS):
        if tablet.page.evaluate("document.activeElement.id") == control:
            return
        tablet.page.keyboard.press("Shift+Tab" if backwards else "Tab")
    pytest.fail(f"Tab never reaches {control}")


def press(tablet, key):
    tablet.page.evaluate("void testing.watch()")
    tablet.page.keyboard.press(key)
    tablet.page.evaluate("testing.answered()")


def play_by_keys(tablet, most):
    """Tab to any move and press it. The focus must survive every redrawing, and show."""
    random = Random(1)
    tablet.page.keyboard.press("Tab")
    focus = tablet.page.evaluate(FOCUS)
    for _ in range(most):
        if focus["status"] == "over":
            return
        control, backwards = random.choice(focus["moves"])
        if control != focus["id"]:
            tab_to(tablet, control, backwards)
        press(tablet, random.choice(("Enter", "Space")))
        focus = tablet.page.evaluate(FOCUS)
        assert focus["inside"], f"the focus was lost after {control}"
        assert focus["marked"], f"the focus does not show on {focus['id']}"


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(tablet, game):
    tablet.open_game(game, players="red,green:normal")
    play_by_keys(tablet, 3000)
    assert tablet.status == "over"


def test_the_end_of_a_game_leaves_the_focus_on_playing_again(tablet):
    match = played_match(make_setup("clovece"))
    sit_down(tablet, Match(match.setup, match.seed, match.log[:-4]))
    play_by_keys(tablet, 500)
    assert tablet.page.evaluate("document.activeElement.dataset.command") == "rematch"


@pytest.mark.parametrize(("game", "mode"), cases(TABLES, lambda _game, mode: mode == "screen"))
def test_the_first_turns(tablet, game, mode):
    tablet.open_game(game, mode=mode)
    before = tablet.step
    play_by_keys(tablet, 8)
    assert tablet.step > before


def test_the_focus_stays_on_a_control_that_is_redrawn(tablet):
    tablet.open_game("clovece").play(9)
    tab_to(tablet, "button-undo")
    press(tablet, "Enter")
    assert tablet.page.evaluate("document.activeElement.id") == "button-undo"


def test_a_sheet_gives_the_focus_back(tablet):
    tablet.open_game("clovece")
    tab_to(tablet, "button-open-more")
    press(tablet, "Enter")
    tab_to(tablet, "button-open-where")
    press(tablet, "Enter")
    assert "Red Dino: 4× the yard" in tablet.page.locator("dialog:modal").inner_text()
    press(tablet, "Escape")
    assert tablet.page.evaluate("document.activeElement.id") == "button-open-more"
