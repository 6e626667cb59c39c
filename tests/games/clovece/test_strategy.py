from dataclasses import replace

import pytest

from prehistoric.core.step import game_for
from prehistoric.core.strategy import strategy_for
from tests.support.games import make_game, make_setup, throw

ONE_THROW, TWO_THROWS = 1 / 6, 1 / 36


def risk(game_id, hunter, prey):
    """The share of a lone piece's worth that a rival's piece takes away, when only exact hits count."""
    game = game_for(make_setup(game_id))
    kind = type(strategy_for(game))
    strategy = kind(game, dict.fromkeys(kind.default_weights, 0) | {"hit": 1})
    step = game.courses[0].steps[game.courses[1].fields[prey]]
    home = (game.courses[1].deepest,)

    def value(rival):
        pieces = ((step,), rival, *[home] * (len(game.seats) - 2))
        return strategy.value(replace(game.start(), pieces=pieces, turn=1), game.seats[0])

    return 1 - value((hunter,)) / value(home)


@pytest.mark.parametrize(
    ("game_id", "hunter", "prey", "odds"),
    [
        ("clovece", 2, 5, ONE_THROW),
        ("clovece", 2, 8, ONE_THROW),
        ("clovece", 2, 9, TWO_THROWS),
        ("clovece", 2, 15, 0),
        ("clovece", 5, 2, 0),
        ("clovece", 0, 1, ONE_THROW),
        ("clovece", 0, 4, TWO_THROWS),
        ("clovece-turnaj", 2, 8, 0),
        ("clovece-turnaj", 2, 9, TWO_THROWS),
        ("clovece-turnaj", 0, 1, ONE_THROW),
    ],
)
def test_the_odds_of_a_hit_follow_the_rules_for_sixes(game_id, hunter, prey, odds):
    assert risk(game_id, hunter, prey) == pytest.approx(odds)


@pytest.mark.parametrize(("die", "escapes"), [("number", False), ("colour", True)])
def test_a_hint_knows_how_far_each_die_reaches(die, escapes):
    """Green stands seven behind red, and field 15 is the next red one ahead of it."""
    game = make_game("clovece", die=die)
    state = game.state_from({"red": ["15", *["yard"] * 3], "green": ["8", *["yard"] * 3]}, "red")
    state = throw(game, state, 3)
    (move,) = game.actions(state)
    assert ("reach" in strategy_for(game).reason(state, move)) == escapes
