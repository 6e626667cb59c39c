"""`prehistoric simulate`: computers against each other."""

import argparse
import json
import sys
from pathlib import Path
from typing import Any

from tqdm import tqdm

from prehistoric.cli.files import read_limited
from prehistoric.cli.settings import read_setting
from prehistoric.computer.simulation import Simulation, summarise
from prehistoric.core.family import FULL_HANDICAP
from prehistoric.core.fault import Fault
from prehistoric.core.options import read_options, spelling
from prehistoric.core.setup import LEVELS
from prehistoric.core.title import Title
from prehistoric.games.catalogue import find_title
from prehistoric.games.checking import read_board_file

MOST_GAMES = 10_000_000


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("simulate", help="play computers against each other")
    parser.add_argument("game")
    parser.add_argument(
        "--players", required=True, help=f"a level for each player, from: {', '.join(LEVELS)}"
    )
    parser.add_argument("--games", type=int, default=100, metavar="N", help="how many games (default: 100)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed repeats the games")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")
    parser.add_argument("--little", default="", metavar="N[,N]", help="which players, from 1, are little")
    parser.add_argument("--board", type=Path, metavar="FILE", help="a board file to play on, instead of ours")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> int:
    if arguments.games < 1:
        raise Fault("--games must be at least 1, not {games}.", games=arguments.games)
    if arguments.games > MOST_GAMES:
        raise Fault("--games can be at most {most}, not {games}.", most=MOST_GAMES, games=arguments.games)
    levels = [spelling(level) for level in arguments.players.split(",")]
    board = read_board_file(read_limited(arguments.board)) if arguments.board else None
    title, options = find_title(spelling(arguments.game)), dict(map(read_setting, arguments.option))
    simulation = Simulation(title, levels, options, board, little=_little(arguments.little, len(levels)))
    _tell_of_overruled(title, options)
    numbers = tqdm(range(arguments.games), unit="game", disable=None, leave=False)
    summary = summarise([simulation.play(number, arguments.seed) for number in numbers], len(levels))
    print(json.dumps(summary) if arguments.json else _report(summary, levels))
    return 0


def _little(listed: str, players: int) -> dict[int, int]:
    numbers = [str(number) for number in range(1, players + 1)]
    named = [each.strip() for each in listed.split(",")] if listed else []
    for each in (each for each in named if each not in numbers):
        raise Fault(
            "--little takes players' numbers from 1 to {most}, not “{given}”.", most=players, given=each
        )
    return {numbers.index(each): FULL_HANDICAP for each in named}


def _tell_of_overruled(title: Title, given: dict[str, str]) -> None:
    asked = read_options(title.options, given)
    for name, value in read_options(title.options, title.simulated_options(given)).items():
        if value != asked[name]:
            note = f"{title.id} is always simulated with {name}={spelling(value)}"
            print(
                f"prehistoric simulate: {name}={spelling(asked[name])} is ignored: {note}.", file=sys.stderr
            )


def _report(summary: dict[str, Any], levels: list[str]) -> str:
    games = summary["games"]
    lines = [
        f"{level:<8}{wins:>7} wins  {wins / games:6.1%}"
        for level, wins in zip(levels, summary["wins"], strict=True)
    ]
    lines.append(f"{'nobody':<8}{summary['no_winner']:>7}")
    length = f"{summary['median_turns']:g} rounds (median) and {summary['mean_throws']:.0f} throws (mean)"
    lines.append(f"{games} games in {summary['seconds']:.1f} s, of {length}")
    if "mean_score" in summary:
        lines.append(f"mean score {summary['mean_score']:.2f}")
    return "\n".join(lines)
