import pytest

from prehistoric.core.helper import Helper
from prehistoric.core.step import END, STOP_TRACKING
from prehistoric.games.catalogue import GAMES
from prehistoric.screens.replay.chart import LEFT, RIGHT, ProgressChart
from prehistoric.screens.replay.screen import race_of
from tests.support.games import make_setup, play_at_random, played_match
from tests.support.shelved import open_page

REPLAY = "#/replay/{key}"


def agreed_to_end(match):
    match.play(END)
    return match


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_steps_from_its_start_to_its_winner(open_tab, game):
    match = played_match(make_setup(game))
    tab = open_page(open_tab, match, REPLAY)
    assert "This is how it began." in tab.text
    assert not tab.actions
    for step in range(1, 9):
        tab.tap("next")
        assert tab.step == step
    assert len(tab.device.announced) == 8
    tab.tap("last")
    tab.tap("next")
    assert tab.step == match.cursor
    assert tab.device.announced[-1] in tab.text
    lines = race_of(match).lines
    assert tuple(lines) == match.setup.seats
    assert all(0 <= progress <= 1 for line in lines.values() for progress in line)


def test_the_slider_the_chart_and_the_buttons_move_about(open_tab):
    tab = open_page(open_tab, agreed_to_end(played_match(make_setup("clovece"), most=39)), REPLAY)
    tab.enter("step", "12")
    tab.tap("previous")
    assert tab.step == 11
    tab.tap("chart", point=((LEFT + RIGHT) / 2, 0))
    assert tab.step == 20
    tab.tap("first")
    tab.tap("previous")
    assert tab.step == 0
    tab.tap("play")
    assert tab.step == 40
    assert ("die", 1) in tab.device.speaker.played


@pytest.mark.parametrize("game", ["domino", "pexeso"])
def test_an_unfinished_game_shows_nothing(open_tab, game):
    match = played_match(make_setup(game))
    match.cursor -= 3
    tab = open_page(open_tab, match, REPLAY)
    assert "still being played" in tab.text
    assert not tab.find(class_="stage")


@pytest.mark.parametrize("game", GAMES)
def test_a_helper_game_shows_its_words_and_no_chart(open_tab, game):
    match = agreed_to_end(played_match(make_setup(game, mode="helper"), most=6))
    tab = open_page(open_tab, match, REPLAY)
    tab.tap("play")
    assert tab.step == match.cursor
    assert all(tab.device.announced)
    # A tablet that flips the cards itself knows the score.
    assert bool(tab.find(class_="chart")) != isinstance(match.game, Helper)


def test_the_chart_ends_where_tracking_stopped(open_tab):
    match = played_match(make_setup("clovece", mode="referee"), most=30)
    match.play(STOP_TRACKING)
    list(play_at_random(match, 40))
    assert race_of(match).steps[-1] == 30
    tab = open_page(open_tab, agreed_to_end(match), REPLAY)
    tab.tap("play")
    tab.tap("previous")
    assert "you throw" in tab.text
    assert tab.find(class_="die")


def test_a_tie_is_no_change_of_lead():
    assert (
        ProgressChart(5, range(6), {"red": [0, 2, 2, 3, 3, 5], "blue": [0, 1, 2, 2, 4, 4]}).lead_changes == 2
    )


def test_hands_are_shown_only_once_the_game_has_been_played_out(open_tab):
    for match, shown in (
        (agreed_to_end(played_match(make_setup("domino"), most=20)), False),
        (played_match(make_setup("domino")), True),
    ):
        tab = open_page(open_tab, match, REPLAY)
        tab.enter("step", "19")
        state = match.steps[19].state
        assert (tab.app.screen._moment().view != match.game.view(state, None)) == shown


def test_cards_that_were_turned_back_stay_hidden_after_an_agreed_end(open_tab):
    match = agreed_to_end(played_match(make_setup("pexeso"), most=15))
    tab = open_page(open_tab, match, REPLAY)
    for _ in range(match.cursor - 1):
        tab.tap("next")
        assert not tab.app.screen._moment().view.up
        assert "Row " not in tab.text
    assert "turns up a card" in " ".join(tab.device.announced)
    assert not tab.device.pauses
