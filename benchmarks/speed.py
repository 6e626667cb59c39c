"""Random Člověče against OpenSpiel's `maedn`, in throws a second."""

from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time
from typing import Any

import pyspiel

from benchmarks import figures
from benchmarks.games import SEED
from benchmarks.report import Table
from prehistoric.computer.simulation import Simulation
from prehistoric.core.chance import FACES
from prehistoric.games.catalogue import find_title

PLAYERS, ROUNDS, GAMES_A_ROUND = 4, 30, 50
MAEDN_RULES = {"three_tries": "never", "must_enter": True, "clear_start": True}


def measure(scale: float) -> dict[str, Table]:
    """The two take turns, so that a busy moment of the machine falls on both."""
    simulation = Simulation(find_title("clovece"), ["random"] * PLAYERS, MAEDN_RULES)
    maedn = partial(_maedn_throws, pyspiel.load_game("maedn", {"players": PLAYERS}))
    ours, theirs = [], []
    for first in range(0, max(2, round(ROUNDS * scale)) * GAMES_A_ROUND, GAMES_A_ROUND):
        numbers = range(first, first + GAMES_A_ROUND)
        ours.append(_rate(lambda number: simulation.play(number, SEED).throws, numbers))
        theirs.append(_rate(maedn, numbers))
    ratio = figures.mean([one / other for one, other in zip(ours, theirs, strict=True)])
    return {
        "speed": [
            ["Engine", "Throws a second"],
            ["`clovece`", figures.mean(ours).written(",.0f")],
            ["OpenSpiel's `maedn`", figures.mean(theirs).written(",.0f")],
            ["Ratio", ratio.written(".2f", "×")],
        ]
    }


def _rate(throws_in: Callable[[int], int], numbers: range) -> float:
    began = process_time()
    return sum(map(throws_in, numbers)) / (process_time() - began)


def _maedn_throws(maedn: Any, number: int) -> int:
    """The leanest loop that plays it: its throws are known to be 0 to 5, so they are not asked for."""
    state, random, throws, faces = maedn.new_initial_state(), Random(number).random, 0, len(FACES)
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(int(random() * faces))
            throws += 1
        else:
            actions = state.legal_actions()
            state.apply_action(actions[int(random() * len(actions))])
    return throws
