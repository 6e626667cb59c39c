from fractions import Fraction
from functools import cache
from random import Random

import pytest

from prehistoric.computer.levels import decide
from prehistoric.computer.simulation import Simulation, summarise
from prehistoric.core.strategy import strategy_for
from prehistoric.games.catalogue import find_title
from prehistoric.games.pexeso.rules import TURN_BACK, flip
from tests.games.pexeso.tables import turn_up
from tests.support.games import make_game

TABLE = tuple(range(1, 21)) * 2


def choice(game, state, level, seed=1):
    return decide(strategy_for(game), state, level, Random(seed))


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
@pytest.mark.parametrize("seed", range(5))
def test_cards_that_nobody_has_seen_do_not_change_the_choice(level, seed):
    game, random = make_game("pexeso"), Random(seed)
    looked_at = random.sample(range(40), 9)
    hidden = [place for place in range(40) if place not in looked_at]
    other = list(TABLE)
    for place, source in zip(hidden, random.sample(hidden, len(hidden)), strict=True):
        other[place] = TABLE[source]
    assert tuple(other) != TABLE
    one, another = (turn_up(game, game.start(), table, *looked_at) for table in (TABLE, other))
    assert choice(game, one, level, seed) == choice(game, another, level, seed)


def test_easy_forgets_what_hard_remembers():
    game = make_game("pexeso")
    state = turn_up(game, game.start(), TABLE, *range(12), 20)
    assert choice(game, state, "hard") == flip(0)
    assert sum(choice(game, state, "easy", seed) == flip(0) for seed in range(100)) < 10


def test_easy_often_finds_a_card_that_it_has_just_seen():
    game = make_game("pexeso")
    state = turn_up(game, game.start(), TABLE, 0, 1, 20)
    assert sum(choice(game, state, "easy", seed) == flip(0) for seed in range(100)) > 30


def test_in_a_duel_hard_shows_no_second_new_card_when_that_would_only_help_the_rival():
    table = (1, 2, 3, 4) * 2
    duel, alone = make_game("pexeso", pairs=4), make_game("pexeso", "red", pairs=4)
    assert choice(duel, turn_up(duel, duel.start(), table, 0, 1, 2), "hard") == flip(0)
    assert choice(alone, turn_up(alone, alone.start(), table, 0, 1, 2), "hard") == flip(3)


def test_hard_alone_takes_exactly_the_optimal_number_of_attempts():
    """Every deal of four pairs is followed, against the recurrence of Velleman and Warrington."""
    game = make_game("pexeso", "red", pairs=4)

    def expected(state):
        if outcome := game.outcome(state):
            return Fraction(outcome.score)
        if chance := game.chance(state):
            shows = chance.outcomes
            return sum(shows.count(s) * expected(game.apply(state, s)) for s in set(shows)) / len(shows)
        return expected(game.apply(state, TURN_BACK if state.missed else choice(game, state, "hard")))

    assert expected(game.start()) == optimum(4)
    assert round(float(optimum(20)), 2) == 31.76


@cache
def optimum(pairs, known=0):
    if known >= pairs:
        return Fraction(pairs)
    unseen, new = 2 * pairs - known, 2 * (pairs - known)
    second = 1 + optimum(pairs - 1, known) + known * (2 + optimum(pairs - 1, known))
    if new > 2:
        second += (new - 2) * (1 + optimum(pairs, known + 2))
    matched = known * (1 + optimum(pairs - 1, known - 1)) if known else 0
    return (matched + new * second / (unseen - 1)) / unseen


@pytest.mark.parametrize("levels", [("normal", "easy"), ("hard", "normal")])
def test_each_level_beats_the_one_below(levels):
    simulation = Simulation(find_title("pexeso"), levels)
    stronger, weaker = summarise([simulation.play(number) for number in range(20)], 2)["wins"]
    assert stronger > 2 * weaker
