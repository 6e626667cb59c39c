import pytest

from benchmarks import learn
from prehistoric.core.strategy import Strategy
from prehistoric.games.catalogue import find_title


def test_learning_moves_the_weights_and_a_seed_repeats_it():
    once, again = (list(learn.learn("clovece", learn.Schooling(2, 2, 20))) for _ in range(2))
    assert once == again
    assert once[-1] != learn.FIRST_GUESS


@pytest.mark.parametrize("game", learn.SCHOOLINGS)
def test_every_weight_is_learnt(game):
    assert find_title(game).part("strategy", Strategy).default_weights.keys() == learn.FIRST_GUESS.keys()
