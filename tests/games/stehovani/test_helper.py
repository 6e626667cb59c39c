from random import Random

import pytest

from prehistoric.core.match import Match
from prehistoric.core.step import STOP_TRACKING
from prehistoric.games.stehovani.helper import ALL_AT_HOME
from prehistoric.games.stehovani.rules import all_at_home
from tests.support.games import make_game, make_setup, random_entry, throw


def test_tries_last_until_someone_enters():
    helper = make_game("stehovani", mode="helper", first="red")
    assert helper.actor(throw(helper, helper.start(), 2, 3)) == "red"
    assert helper.actor(throw(helper, helper.start(), 2, 3, 4)) == "green"
    again = throw(helper, helper.start(), 2, 6, 1)
    assert (helper.actor(again), helper.tries_left(again)) == ("red", 1)


def test_taking_over_keeps_the_tries_that_are_left():
    match = Match(make_setup("stehovani", mode="referee"), 1, ["throw 2", STOP_TRACKING])
    assert match.game.tries_left(match.state) == 2


@pytest.mark.parametrize("seed", range(6))
def test_helper_and_engine_agree_on_whose_turn_it_is(seed):
    players, random = "red,blue,green,yellow" if seed % 2 else "red,green", Random(seed)
    match = Match(make_setup("stehovani", players, first="red"), seed)
    helper = make_game("stehovani", players, mode="helper", first="red")
    helped = helper.start()
    while not match.step.over and match.cursor < 600:
        state, entry = match.state, random_entry(match, random)
        if match.game.chance(state):
            assert helped.turn == state.turn
            if all_at_home(state.families[state.turn]) and not helped.has(ALL_AT_HOME):
                helped = helper.apply(helped, f"toggle {helper.actor(helped)} {ALL_AT_HOME}")
            helped = helper.apply(helped, entry)
        match.play(entry)


def test_picture_answers_follow_the_options_and_cost_no_step(open_tab):
    tab = open_tab("#/new/stehovani?players=red,green&mode=helper&own_pieces=block")
    tab.tap("remember", "asked=collision")
    assert "Nobody may land on their own family." in tab.text
    tab.tap("remember", "asked=pond")
    assert "gets out at once" in tab.text
    tab.tap("remember", "asked=")
    assert "Who may enter?" in tab.text
    assert tab.step == 0
