"""Learn the weights of Člověče or its tournament from a plain first guess: `python -m benchmarks.learn GAME`.

Dice drown what whole games say about a weight, so this compares moves instead. At each choice the best
move and another are both played on for a few rounds with the same dice. `value` is read as the log-odds
of winning, and the weights are fitted so that the gap it sees between the two moves is the gap that it
sees afterwards (least-squares temporal differences).
"""

import argparse
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from prehistoric.computer.simulation import Simulation
from prehistoric.core.strategy import Strategy
from prehistoric.games.catalogue import find_title
from prehistoric.games.clovece.rules import State

Array: TypeAlias = NDArray[np.float64]

FIRST_GUESS = {
    "entered": 15.0,
    "late": 20.0,
    "home": 5.0,
    "tidy": 2.0,
    "near": 0.05,
    "far": 0.04,
    "behind": 0.02,
    "doorway": 0.05,
    "waiting": 0.02,
    "hit": 0.6,
    "crowded": 5.0,
    "forewarned": 0.7,
    "busy": 10.0,
    "rivals": 1.2,
}
FIRST_SCALE = 0.006
"""Log-odds for a unit of `value`. It is fitted with the weights, and so is an offset."""
HORIZON = 5
"""Rounds for which two moves are played on."""
CARELESS = 0.5
"""The share of the rivals' moves that are random, as a family's are neither all good nor all bad."""
LEVEL, MEMORY, DAMPING, NUDGE = 0.02, 0.8, 0.1, 0.01
"""How much the odds themselves count beside the gaps, how long batches are remembered, a brake on each
step, and the step by which slopes are measured."""


class Schooling(NamedTuple):
    players: int
    batches: int
    pairs: int


SCHOOLINGS = {"clovece": Schooling(4, 8, 2500), "clovece-turnaj": Schooling(2, 10, 4000)}


class Sparring:
    """Games in which the first seat plays what `value` likes best, and careless copies of it the others."""

    def __init__(self, strategy: Strategy[Any, State], random: Random) -> None:
        self.strategy, self.game, self.random = strategy, strategy.game, random
        self.seat = self.game.seats[0]

    def pairs(self) -> Iterator[list[State]]:
        """For each choice: the best move's position, now and later, then the same for another move."""
        state, luck = self.game.start(), self._luck(self.random.getrandbits(48))
        while True:
            if self.game.outcome(state):
                state = self.game.start()
            action = self._action(state, luck)
            if state.throw and not state.turn and (others := self._others(state, action)):
                seed, until = self.random.getrandbits(48), state.turns + HORIZON * len(luck)
                moved = [self.game.apply(state, each) for each in (action, self.random.choice(others))]
                yield [each for now in moved for each in (now, self._play_on(now, until, self._luck(seed)))]
            state = self.game.apply(state, action)

    def _others(self, state: State, action: str) -> list[str]:
        return [other for other in self.game.actions(state) if other != action]

    def _luck(self, seed: int) -> list[Random]:
        """Each seat has its own dice, so that one seat's extra throw leaves the others' alone."""
        return [Random(seed + seat) for seat in range(len(self.game.seats))]

    def _play_on(self, state: State, until: int, luck: Sequence[Random]) -> State:
        while state.turns < until and not state.finished:
            state = self.game.apply(state, self._action(state, luck))
        return state

    def _action(self, state: State, luck: Sequence[Random]) -> str:
        game, draw = self.game, luck[state.turn].random()
        if chance := game.chance(state):
            return str(chance.outcomes[int(draw * len(chance.outcomes))])
        actions: Sequence[str] = game.actions(state)
        if len(actions) == 1:
            return actions[0]
        if state.turn and draw < CARELESS:
            return actions[int(draw / CARELESS * len(actions))]
        seat = game.actor(state)
        return max(actions, key=lambda action: self.strategy.value(game.apply(state, action), seat))


def learn(game: str, schooling: Schooling, seed: int = 0) -> Iterator[dict[str, float]]:
    """The weights after each batch. They are fitted as multiples of the first guess."""
    title, random = find_title(game), Random(seed)
    engine, kind = (
        Simulation(title, ["random"] * schooling.players).games[0],
        title.part("strategy", Strategy),
    )
    fitted = np.array([*[1.0] * len(FIRST_GUESS), 1.0, 1.0 - schooling.players / 2])
    stiffness = np.zeros((len(fitted), len(fitted)))
    for _ in range(schooling.batches):
        nudged = fitted + NUDGE * np.eye(len(FIRST_GUESS), len(fitted))
        judges = [kind(engine, _weights(each)) for each in (fitted, *nudged)]
        states = [s for pair in islice(Sparring(judges[0], random).pairs(), schooling.pairs) for s in pair]
        matrix, errors = _equations(*_judged(states, judges, *fitted[-2:]))
        stiffness = MEMORY * stiffness + matrix
        fitted += np.linalg.solve(stiffness + DAMPING * np.eye(len(fitted)), errors)
        yield _weights(fitted)


def _weights(fitted: Array) -> dict[str, float]:
    """Rounded, so that a machine's last digits do not change a move."""
    return {name: float(f"{guess * fitted[n]:.4g}") for n, (name, guess) in enumerate(FIRST_GUESS.items())}


def _judged(
    states: Sequence[State], judges: Sequence[Strategy[Any, State]], scale: float, offset: float
) -> tuple[Array, Array]:
    """Each state's odds of a win, and how its log-odds change with all that is fitted."""
    seat = judges[0].game.seats[0]
    values = FIRST_SCALE * np.array([[judge.value(state, seat) for state in states] for judge in judges])
    slopes = np.vstack([scale * (values[1:] - values[0]) / NUDGE, values[0], np.ones(len(states))])
    odds = 1 / (1 + np.exp(-scale * values[0] - offset))
    for index, state in enumerate(states):
        if state.finished:
            odds[index], slopes[:, index] = state.finished[0] == 0, 0
    return odds, slopes.T


def _equations(odds: Array, slopes: Array) -> tuple[Array, Array]:
    """The linear system whose solution leaves no error that the slopes could have foretold."""
    changes = slopes * (odds * (1 - odds))[:, None]
    best, other = slopes[0::4], slopes[2::4]
    best_error, other_error = odds[1::4] - odds[0::4], odds[3::4] - odds[2::4]
    best_change, other_change = changes[0::4] - changes[1::4], changes[2::4] - changes[3::4]
    return (
        (best - other).T @ (best_change - other_change) + LEVEL * best.T @ best_change,
        (best - other).T @ (best_error - other_error) + LEVEL * best.T @ best_error,
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.learn", description=__doc__)
    parser.add_argument("game", choices=SCHOOLINGS)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    for number, weights in enumerate(learn(arguments.game, SCHOOLINGS[arguments.game], arguments.seed), 1):
        print(f"{number:>3}", weights, flush=True)


if __name__ == "__main__":
    main()
