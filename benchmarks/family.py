"""The family rules, and the figures that the menu shows."""

from collections.abc import Sequence

from benchmarks import figures
from benchmarks.games import Series, play_all
from benchmarks.report import Table
from prehistoric.computer.simulation import Played
from prehistoric.core.family import FULL_HANDICAP, LENGTH, NO_HANDICAP, SMALL_HANDICAP
from prehistoric.games.catalogue import GAMES, find_title
from prehistoric.screens.workshop.estimate import usual_minutes

HELPED = ("clovece", "nocni-souboj", "stehovani", "tyrannosaurus", "evoluce", "domino", "pexeso")
COUNT, ASIDE = 1000, 300
LUCKY = (0.05, 0.25)


def measure(scale: float, games: Sequence[str] = GAMES) -> dict[str, Table]:
    return {"little": _little(scale, games), "short": _short(scale, games), "menu": _menu(scale, games)}


def _can_be_short(game: str) -> bool:
    return LENGTH in find_title(game).options


def _wins(played: Sequence[Played], player: int = 0) -> figures.Figure:
    return figures.share(sum(each.winners == (player,) for each in played), len(played))


def _rounds(played: Sequence[Played]) -> figures.Figure:
    return figures.quantile([each.rounds for each in played], 0.5)


def _little(scale: float, games: Sequence[str]) -> Table:
    rows = [["Game", "No help", "Some help", "Full help", "Full help, short game"]]
    for game in (game for game in HELPED if game in games):
        base = Series(game, "random,easy" if game == "pexeso" else "random,normal", ASIDE)
        wanted = [base._replace(little=level) for level in (NO_HANDICAP, SMALL_HANDICAP)]
        wanted += [base._replace(little=FULL_HANDICAP, size=COUNT)]
        wanted += [base._replace(little=FULL_HANDICAP, short=True)] * _can_be_short(game)
        shares = [_wins(played) for played in play_all([each.scaled(scale) for each in wanted])]
        none, some, full, *short = (share.written(".0%") for share in shares)
        rows.append([f"`{game}`", none, some, full, "".join(short)])
    return rows


def _short(scale: float, games: Sequence[str]) -> Table:
    rows = [["Game", "Players", "Full", "Short", "Ratio"]]
    for game in filter(_can_be_short, games):
        for size in (2, 4):
            base = Series(game, ",".join(["normal"] * size), ASIDE).scaled(scale)
            full, short = map(_rounds, play_all([base, base._replace(short=True)]))
            ratio = f"{short.value / full.value:.2f}"
            rows.append([f"`{game}`", str(size), full.written("g"), short.written("g"), ratio])
    return rows


def _menu(scale: float, games: Sequence[str]) -> Table:
    rows = [["Game", "Rounds", "Minutes", "`random` wins", "Clovers"]]
    for game in games:
        tables = ("easy,easy", "random,normal", "normal,random")
        easy, first, second = play_all([Series(game, players, ASIDE).scaled(scale) for players in tables])
        rounds, luck = _rounds(easy), (_wins(first).value + _wins(second, 1).value) / 2
        minutes = usual_minutes(easy)
        clovers = 1 + sum(luck >= least for least in LUCKY)
        rows.append([f"`{game}`", rounds.written("g"), str(minutes), f"{luck:.0%}", str(clovers)])
    return rows
