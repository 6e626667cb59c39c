"""How often each level wins."""

from collections.abc import Sequence
from typing import NamedTuple

from benchmarks import figures
from benchmarks.games import Series, play_all
from benchmarks.report import Table
from prehistoric.computer.simulation import Played
from prehistoric.games.catalogue import GAMES

EVEN = 0.5
FEWEST_ATTEMPTS = 31.76
"""What perfect play of 20 pairs averages."""


class Contest(NamedTuple):
    """`target` is the share of games that the first player should win."""

    series: Series
    target: float | None


def _contests(game: str, *rows: tuple[str, int, float | None]) -> list[Contest]:
    return [Contest(Series(game, players, count), target) for players, count, target in rows]


def _duels(game: str, count: int, normal: float, hard: float, hard_count: int) -> list[Contest]:
    rows = (
        ("normal,easy", count // 2, EVEN),
        ("normal,random", count, normal),
        ("hard,normal", hard_count, hard),
    )
    return _contests(game, *rows)


CONTESTS = [
    *_contests(
        "clovece",
        ("normal,easy", 1000, EVEN),
        ("normal,random", 4000, 0.70),
        ("hard,random", 1200, 0.76),
        ("hard,random,random,random", 1500, 0.55),
        ("hard,normal", 1200, None),
    ),
    *_contests(
        "clovece-turnaj",
        ("normal,easy", 1000, EVEN),
        ("normal,random", 4000, 0.69),
        ("hard,random", 2000, 0.75),
        ("hard,normal", 1200, None),
    ),
    *_duels("stehovani", 1000, normal=0.98, hard=0.60, hard_count=400),
    *_duels("evoluce", 600, normal=0.98, hard=0.60, hard_count=300),
    *_duels("tyrannosaurus", 2000, normal=0.96, hard=0.60, hard_count=800),
    *_duels("nocni-souboj", 2000, normal=0.86, hard=0.55, hard_count=1000),
    *_contests(
        "trex-na-lovu",
        ("easy,normal", 2000, None),
        ("normal,normal", 4000, 0.74),
        ("hard,normal", 4000, 0.80),
    ),
    *_duels("domino", 4000, normal=EVEN, hard=EVEN, hard_count=2400),
    *_contests("pexeso", ("normal,easy", 500, EVEN), ("hard,normal", 500, None), ("hard", 2000, None)),
]


def measure(scale: float, games: Sequence[str] = GAMES) -> dict[str, Table]:
    contests = [contest for contest in CONTESTS if contest.series.game in games]
    results = play_all([contest.series.scaled(scale) for contest in contests])
    rows = [["Game", "Players", "Games", "The first wins", "Target", "Verdict"]]
    for ((game, players, *_), target), played in zip(contests, results, strict=True):
        result = _wins(played, target) if "," in players else _attempts(played)
        rows.append([f"`{game}`", players.replace(",", ", "), f"{len(played):,}", *result])
    return {"strength": rows}


def _wins(played: Sequence[Played], target: float | None) -> list[str]:
    wins = figures.share(sum(game.winners == (0,) for game in played), len(played))
    if target is None:
        return [wins.written(".1%"), "", ""]
    return [wins.written(".1%"), "over 50%" if target == EVEN else f"{target:.0%}", wins.against(target)]


def _attempts(played: Sequence[Played]) -> list[str]:
    """Nobody can beat the optimum, so it is met when the interval reaches it."""
    attempts = figures.mean([game.score for game in played if game.score is not None])
    verdict = "met" if attempts.low <= FEWEST_ATTEMPTS else "**short**"
    return [attempts.written(".2f", " attempts"), str(FEWEST_ATTEMPTS), verdict]
