import pytest

from prehistoric.core.match import Match
from prehistoric.core.step import STOP_TRACKING
from tests.support.games import make_game, make_setup, play_at_random, throw

EVERYONE = "red,blue,green,yellow"


def standing_on(*kinds):
    helper = make_game("ostrov", mode="helper", first="red")
    state = helper.start()
    for kind in kinds:
        state = helper.apply(state, f"toggle red {kind}")
    return helper, state


def test_the_white_field_decides_the_win():
    helper, state = standing_on("black", "white")
    assert helper.standing(throw(helper, state, 4, 6)) == "white"
    assert helper.outcome(throw(helper, state, 6)).winners == ("red",)


def test_the_black_field_decides_the_loss():
    helper, state = standing_on("white", "black")
    assert [throw(helper, state, face).has("black", 0) for face in range(1, 7)] == [False] * 4 + [True] * 2
    lost = throw(helper, state, 4)
    assert (lost.out, helper.outcome(lost)) == ({0}, None)


def test_taking_over_keeps_who_stands_where():
    match = Match(make_setup("ostrov", EVERYONE, mode="referee"), 1)
    match.play(
        match.correction({"red": "lost", "blue": "outer17", "green": "outer11", "yellow": "start"}, "red")
    )
    match.play(STOP_TRACKING)
    assert (match.state.turn, match.state.out, match.state.toggles) == (1, {0}, {(1, "white"), (2, "black")})


@pytest.mark.parametrize("seed", range(8))
def test_helper_and_engine_agree_on_turns_and_the_outcome(seed):
    match = Match(make_setup("ostrov", EVERYONE, first="red"), seed)
    helper = make_game("ostrov", EVERYONE, mode="helper", first="red")
    helped = helper.start()
    for _ in play_at_random(match, for_places=True):
        state = match.state
        if state.throw:
            assert helped.turn == state.turn
            kind = match.game.board[state.fields[state.turn]].kind
            if kind in helper.toggles and not helped.has(kind):
                helped = helper.apply(helped, f"toggle {helper.actor(helped)} {kind}")
            helped = throw(helper, helped, state.throw)
    assert (helper.walkover(helped) or helper.outcome(helped)) == match.step.outcome


def test_the_thrown_arrow_is_lifted_but_not_over_another_players_fate(open_tab):
    tab = open_tab("#/new/ostrov?players=red,green&mode=helper&seed=1")
    tab.act("throw")
    assert len(tab.find(class_="arrow thrown-arrow")) == 1
    match = tab.app.screen.match
    tab.tap("enter", f"toggle {match.game.actor(match.state)} black")
    assert len(tab.find(class_="icon fate")) == 6
    assert not tab.find(class_="arrow thrown-arrow")
