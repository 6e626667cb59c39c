"""Timing `hard`'s decisions. This module runs inside the page, so it imports only the app."""

from itertools import count
from random import Random
from time import perf_counter
from typing import Any

from prehistoric.computer.levels import decide
from prehistoric.computer.simulation import Simulation
from prehistoric.core.strategy import Strategy, strategy_for
from prehistoric.games.catalogue import find_title


def decision_times(game: str, players: int, least: int) -> list[float]:
    """Milliseconds for each decision of whole games, until there are enough."""
    simulation, times = Simulation(find_title(game), ["hard"] * players), list[float]()

    def timed(strategy: Strategy[Any, Any], state: Any, level: str, random: Random) -> str:
        began = perf_counter()
        action = decide(strategy_for(strategy.game), state, level, random)  # Afresh, as on the play screen.
        times.append(1000 * (perf_counter() - began))
        return action

    numbers = count()
    while len(times) < least:
        simulation.play(next(numbers), decide=timed)
    return times
