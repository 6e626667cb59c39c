"""Whether memory grows over half an hour of watching. The tables are played side by side."""

from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from time import monotonic

from benchmarks.page_probes import python_memory
from benchmarks.report import Table
from benchmarks.watched_tables import TABLES, WatchedTable, watched

MINUTES = (10, 20, 30)
GAME_MINUTES = 5  # A family also leaves a game and starts another.


def measure(scale: float) -> dict[str, Table]:
    with ProcessPoolExecutor(len(TABLES)) as pool:
        rows = list(pool.map(_row, TABLES, repeat(scale)))
    heads = [f"After {minutes * scale:g} minutes" for minutes in MINUTES]
    return {"watching-memory": [["Table", *heads, "Moves followed"], *rows]}


def _row(kind: type[WatchedTable], scale: float) -> list[str]:
    with watched(kind) as table:
        sizes, began = [], monotonic()
        for minutes in range(GAME_MINUTES, MINUTES[-1] + 1, GAME_MINUTES):
            table.give_up_the_game()
            while monotonic() - began < 60 * minutes * scale:
                next(table.moves)
            sizes += [f"{_memory(table) / 1e6:.0f} MB"] if minutes in MINUTES else []
        return [kind.name, *sizes, f"{sum(table.followed)} of {len(table.followed)}"]


def _memory(table: WatchedTable) -> float:
    table.devtools.send("HeapProfiler.collectGarbage")
    heaps = table.devtools.send("Runtime.getHeapUsage")
    in_javascript = heaps["totalSize"] + heaps["embedderHeapUsedSize"] + heaps["backingStorageSize"]
    return float(python_memory(table.tablet) + in_javascript)
