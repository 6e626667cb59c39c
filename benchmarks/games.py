"""Many simulated games at once, on every core."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import chain
from typing import NamedTuple

from tqdm import tqdm

from prehistoric.computer.simulation import Played, Simulation
from prehistoric.games.catalogue import find_title

SEED = 2026
"""Not the seed that tuning uses, so no weight has met these dice."""
BATCH, FEWEST = 20, 4


class Series(NamedTuple):
    """`players` lists levels, as for `prehistoric simulate`."""

    game: str
    players: str
    size: int
    little: int = 0
    """How much help the first player gets."""
    short: bool = False

    def scaled(self, scale: float) -> "Series":
        return self._replace(size=max(FEWEST, round(self.size * scale)))


def play_all(wanted: Sequence[Series]) -> list[list[Played]]:
    with ProcessPoolExecutor() as pool:
        batches = [
            [pool.submit(_play, series, first) for first in range(0, series.size, BATCH)] for series in wanted
        ]
        for batch in tqdm(list(chain(*batches)), disable=None, leave=False):
            batch.result()
    return [[game for batch in series for game in batch.result()] for series in batches]


def _play(series: Series, first: int) -> list[Played]:
    simulation = _simulation(series)
    return [simulation.play(number, SEED) for number in range(first, min(first + BATCH, series.size))]


@cache
def _simulation(series: Series) -> Simulation:
    options = {"length": "short"} if series.short else {}
    return Simulation(find_title(series.game), series.players.split(","), options, little={0: series.little})
