"""In Helper, a toggle that is corrected after a throw applies to that throw."""

import pytest

from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.games.catalogue import find_title
from tests.support.games import make_setup
from tests.support.shelved import open_page


def test_a_six_that_could_bring_no_piece_in_is_summed_after_all(open_tab):
    tab, entries = open_tab("#/new/clovece-turnaj?players=red,green&mode=helper&seed=11&first=red"), 0
    while entries < 5:
        assert tab.step < 500
        tab.act("throw")
        entries += tab.main["data-actor"] == "green" and "bring a piece in" in tab.text.lower()
    tab.tap("enter", "toggle green can-enter")
    assert "6 so far" in tab.text
    tab.act("throw")
    assert "That makes 9" in tab.text
    match = tab.app.screen.match
    assert read_match(write_match(match), find_title).state == match.state


@pytest.mark.parametrize(
    ("game", "log", "toggle", "on_turn", "is_on"),
    [
        ("clovece", ["throw 2"], "nobody-out", "green", False),
        ("clovece", ["toggle red nobody-out", "throw 2"], "nobody-out", "red", True),
        ("nocni-souboj", ["throw 2"], "nobody-out", "green", False),
        ("stehovani", ["toggle red all-at-home", "throw 2"], "all-at-home", "red", True),
        ("ostrov", ["toggle red white", "throw 3"], "white", "green", False),
        ("ostrov", ["throw 6"], "white", "green", True),  # The six led there, so it has not won.
    ],
)
def test_the_last_throw_is_judged_again(open_tab, game, log, toggle, on_turn, is_on):
    options = {"three_tries": "when-stuck"} if game == "clovece" else {}
    setup = make_setup(game, mode="helper", first="red", **options)
    tab = open_page(open_tab, Match(setup, 1, log), "#/game/{key}")
    tab.tap("enter", f"toggle red {toggle}")
    match = tab.app.screen.match
    assert (match.game.actor(match.state), match.state.has(toggle, 0)) == (on_turn, is_on)
    assert [entry for entry in match.log if entry.startswith("throw")] == log[-1:]
    assert not match.step.over
