"""In Helper a toggle is news. If people say that it was so before their throw, that is judged again."""

import pytest

from prehistoric.core.match import Match
from prehistoric.core.saved import read_match, write_match
from prehistoric.games.catalogue import find_title
from tests.support.games import make_setup
from tests.support.shelved import open_page


def helping(open_tab, game, log, **options):
    tab = open_page(
        open_tab, Match(make_setup(game, mode="helper", first="red", **options), 1, log), "#/game/{key}"
    )
    return tab, tab.app.screen.match


def test_the_last_piece_comes_in_and_the_next_throw_is_not_summed(open_tab):
    tab = open_tab("#/new/clovece-turnaj?players=red,green&mode=helper&seed=880&first=red")
    for _ in range(6):
        tab.act("throw")
    assert "bring a piece in" in tab.text.lower()
    tab.tap("enter", "toggle red can-enter")
    tab.act("throw")
    assert tab.app.screen.match.log[-1] == "throw 3"
    assert "That makes" not in tab.text


def test_nobody_out_after_a_move_gives_no_more_throws(open_tab):
    tab = open_tab("#/new/nocni-souboj?players=red,green&mode=helper&seed=16&length=short&first=red")
    tab.act("throw")
    tab.tap("enter", "toggle red nobody-out")
    assert tab.main["data-actor"] == "green"


def test_a_six_that_could_bring_no_piece_in_is_summed_after_all(open_tab):
    tab, entries = open_tab("#/new/clovece-turnaj?players=red,green&mode=helper&seed=11&first=red"), 0
    while entries < 5:
        assert tab.step < 500
        tab.act("throw")
        entries += tab.main["data-actor"] == "green" and "bring a piece in" in tab.text.lower()
    tab.tap("enter", "toggle green can-enter")
    tab.tap("enter", "rejudge")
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
        ("ostrov", ["throw 5"], "black", "green", True),
    ],
)
def test_the_last_throw_is_judged_again(open_tab, game, log, toggle, on_turn, is_on):
    tab, match = helping(open_tab, game, log, **({"three_tries": "when-stuck"} if game == "clovece" else {}))
    assert not tab.find(data_value="rejudge")
    tab.tap("enter", f"toggle red {toggle}")
    as_news = match.state
    tab.tap("enter", "rejudge")
    assert (match.game.actor(match.state), match.state.has(toggle, 0)) == (on_turn, is_on)
    assert [entry for entry in match.log if entry.startswith("throw")] == log[-1:]
    tab.tap("undo")
    assert match.state == as_news


@pytest.mark.parametrize(("throw", "then"), [("throw 6", []), ("by-hand", ["throw 6"])])
def test_a_forgotten_white_field_wins_after_all(open_tab, throw, then):
    tab, match = helping(open_tab, "ostrov", [throw])
    tab.tap("enter", "toggle red white")
    assert match.step.outcome is None
    tab.tap("enter", "rejudge")
    for entry in then:
        match.play(entry)
    assert match.step.outcome.winners == ("red",)
