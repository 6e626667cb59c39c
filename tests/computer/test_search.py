"""The search, on a game small enough to solve by hand."""

from random import Random
from typing import NamedTuple

import pytest

from prehistoric.computer.levels import decide
from prehistoric.core.chance import NUMBER_DIE, faces_of
from prehistoric.core.game import Game
from prehistoric.core.strategy import Lookahead, Playouts, Strategy
from tests.support.games import make_setup


class Purse(NamedTuple):
    coins: int = 0
    betting: bool = False
    throwing: bool = False
    turn: int = 0
    turns: int = 0


class Wager(Game):
    """Take 3 coins now, or bet and get what the die then shows: 3.5 on average. Coins count for red."""

    positions = 0

    def start(self):
        return Purse()

    def chance(self, state):
        return NUMBER_DIE if state.throwing else None

    def actions(self, state):
        return ("take", "bet")

    def apply(self, state, action, events=None):
        self.positions += 1
        sign = -1 if state.turn else 1
        if state.throwing:
            return Purse(state.coins + sign * state.betting * faces_of(action)[0], turn=1 - state.turn)
        return Purse(state.coins + sign * 3 * (action == "take"), action == "bet", True, state.turn)

    def outcome(self, state):
        return None


class Greed(Strategy):
    def rate(self, view, action):
        return action == "take"

    def value(self, state, seat):
        return state.coins if seat == "red" else -state.coins

    reason = progress = None


def searched(plan, turn=0):
    game = Wager(make_setup("clovece"))
    strategy = Greed(game)
    strategy.search = plan
    return decide(strategy, Purse(turn=turn), "hard", Random(1)), game.positions


@pytest.mark.parametrize("turn", [0, 1])
def test_looking_past_the_throw_finds_the_better_bet(turn):
    assert searched(Lookahead(depth=0, positions=1000), turn)[0] == "take"
    assert searched(Lookahead(depth=1, positions=1000), turn)[0] == "bet"
    assert searched(Playouts(length=1, positions=1000), turn)[0] == "bet"


@pytest.mark.parametrize(("budget", "choice"), [(2, "take"), (30, "take"), (40, "bet"), (3000, "bet")])
def test_a_lookahead_stops_at_its_budget_and_keeps_the_last_whole_pass(budget, choice):
    assert searched(Lookahead(depth=9, positions=budget)) == (choice, budget)


def test_playouts_finish_the_round_in_which_the_budget_ends():
    one_round = 2 * (1 + 9)
    assert searched(Playouts(length=9, positions=5 * one_round + 1))[1] == 6 * one_round
