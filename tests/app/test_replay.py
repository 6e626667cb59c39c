import pytest

from prehistoric.app.replay import race_of
from prehistoric.core.helper import Helper
from prehistoric.core.match import Match
from prehistoric.core.step import STOP_TRACKING
from prehistoric.games.catalogue import GAMES
from prehistoric.views.chart import LEFT, RIGHT, Race
from tests.support.games import make_setup, play_at_random, played_match
from tests.support.shelved import open_page

REPLAY = "#/replay/{key}"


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
    tab = open_page(open_tab, played_match(make_setup("clovece"), most=40), REPLAY)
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


def test_what_was_undone_is_not_shown(open_tab):
    match = played_match(make_setup("clovece"), most=40)
    match.cursor = 10
    tab = open_page(open_tab, match, REPLAY)
    tab.enter("step", "40")
    assert tab.step == 10


def test_hands_are_hidden_until_the_game_is_over(open_tab):
    def after_the_deal(match):
        deal = next(n for n, step in enumerate(match.steps) if not step.game.chance(step.state))
        tab = open_page(open_tab, match, REPLAY)
        tab.enter("step", str(deal))
        return tab.app.screen._moment().view, match.steps[deal].state

    whole = played_match(make_setup("domino"))
    shown, state = after_the_deal(Match(whole.setup, whole.seed, whole.log[:-1]))
    assert shown == whole.game.view(state, None) != state
    assert after_the_deal(whole)[0] != shown


@pytest.mark.parametrize("game", GAMES)
def test_a_helper_game_shows_its_words_and_no_chart(open_tab, game):
    match = played_match(make_setup(game, mode="helper"), most=6)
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
    tab = open_page(open_tab, match, REPLAY)
    tab.tap("play")
    assert "throws" in tab.text
    assert tab.find(class_="die")


def test_a_tie_is_no_change_of_lead():
    assert Race(5, range(6), {"red": [0, 2, 2, 3, 3, 5], "blue": [0, 1, 2, 2, 4, 4]}).lead_changes == 2
