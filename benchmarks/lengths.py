"""How long games last."""

from collections.abc import Sequence

from benchmarks import figures
from benchmarks.games import Series, play_all
from benchmarks.report import Table
from prehistoric.games.catalogue import GAMES

COUNT, TABLES = 1000, (2, 4)


def measure(scale: float, games: Sequence[str] = GAMES) -> dict[str, Table]:
    wanted = [
        Series(game, ",".join(["normal"] * size), COUNT).scaled(scale) for game in games for size in TABLES
    ]
    results = iter(play_all(wanted))
    rows = [["Game", *(f"Rounds, {size} players" for size in TABLES), "No winner"]]
    for game in games:
        tables = [next(results) for _ in TABLES]
        medians = (figures.quantile([each.rounds for each in played], 0.5).written("g") for played in tables)
        unwon = [not each.winners for played in tables for each in played]
        rows.append([f"`{game}`", *medians, f"{sum(unwon)} of {len(unwon):,}"])
    return {"lengths": rows}
