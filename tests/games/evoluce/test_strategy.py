"""What the computer does in Evoluce."""

from random import Random

import pytest

from prehistoric.computer.levels import decide
from prehistoric.computer.simulation import Simulation
from prehistoric.core.strategy import strategy_for
from prehistoric.games.catalogue import find_title
from tests.games.evoluce.table import landed, position

PATH = ({"d1": 1, "d2": 1},)


def choice(level, field, table):
    game, state = landed(field, table)
    strategy = strategy_for(game)
    action = decide(strategy, state, level, Random(1))
    return action, strategy.reason(state, action), strategy.harms(state, action)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_steps_into_the_oasis(level):
    table = position({"d2": 1, "d3": 1}, red={"dinosaur": "d3", "cards": [1]})
    assert choice(level, "migrate", table)[0] == "migrate d4"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_lays_its_own_environment_on_its_way(level):
    table = position(*PATH, red={"dinosaur": "d2", "cards": [1, 2], "tiles": ["1-2", "1-5"]})
    action, reason, _ = choice(level, "lay", table)
    assert action.split()[2] == "d3"
    assert reason == "It makes your way to the oasis easier."


def test_hard_covers_the_oasis_before_a_rival_reaches_it():
    table = position({"d5": 3, "d6": 4}, red={"tiles": ["3-3"]}, green={"dinosaur": "d5", "cards": [4]})
    action, reason, harms = choice("hard", "lay", table)
    assert "d4" in action.split()
    assert (reason, harms) == ("It gets in a rival's way.", True)


def test_normal_beats_random():
    simulation = Simulation(find_title("evoluce"), ["normal", "random"])
    assert [simulation.play(number).winners for number in range(8)] == [(0,)] * 8
