"""How often each level wins."""

from collections.abc import Sequence

from benchmarks import figures
from benchmarks.games import Series, play_all
from benchmarks.report import Table
from prehistoric.computer.simulation import Played
from prehistoric.games.catalogue import GAMES

_GAMES_PLAYED = {
    "clovece": {
        "normal,easy": 1000,
        "normal,random": 4000,
        "hard,random": 1200,
        "hard,random,random,random": 1500,
        "hard,normal": 1200,
    },
    "clovece-turnaj": {"normal,easy": 1000, "normal,random": 4000, "hard,random": 2000, "hard,normal": 1200},
    "stehovani": {"normal,easy": 500, "normal,random": 1000, "hard,normal": 400},
    "evoluce": {"normal,easy": 300, "normal,random": 600, "hard,normal": 300},
    "tyrannosaurus": {"normal,easy": 1000, "normal,random": 2000, "hard,normal": 800},
    "nocni-souboj": {"normal,easy": 1000, "normal,random": 2000, "hard,normal": 1000},
    "trex-na-lovu": {"easy,normal": 2000, "normal,normal": 4000, "hard,normal": 4000},
    "domino": {"normal,easy": 2000, "normal,random": 4000, "hard,normal": 2400},
    "pexeso": {"normal,easy": 500, "hard,normal": 500, "hard": 2000},
}
CONTESTS = [Series(game, *row) for game, rows in _GAMES_PLAYED.items() for row in rows.items()]


def measure(scale: float, games: Sequence[str] = GAMES) -> dict[str, Table]:
    contests = [contest.scaled(scale) for contest in CONTESTS if contest.game in games]
    rows = [["Game", "Players", "Games", "The first wins"]]
    for (game, players, *_), played in zip(contests, play_all(contests), strict=True):
        result = _wins(played) if "," in players else _attempts(played)
        rows.append([f"`{game}`", players.replace(",", ", "), f"{len(played):,}", result])
    return {"strength": rows}


def _wins(played: Sequence[Played]) -> str:
    return figures.share(sum(game.winners == (0,) for game in played), len(played)).written(".1%")


def _attempts(played: Sequence[Played]) -> str:
    return figures.mean([game.score for game in played if game.score is not None]).written(".2f", " attempts")
