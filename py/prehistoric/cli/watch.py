"""`prehistoric watch`: follows a game in a video of the table, and prints what it learns as JSON lines."""

import argparse
import json
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeAlias

from prehistoric.cli.files import read_limited
from prehistoric.cli.positions import check_names, seats_in, tidy
from prehistoric.cli.settings import read_setting
from prehistoric.computer.search import at_once
from prehistoric.core.board import Board
from prehistoric.core.fault import Fault
from prehistoric.core.jsonfile import read_json
from prehistoric.core.match import Match
from prehistoric.core.picturefile import content_of
from prehistoric.core.setup import Player, set_up
from prehistoric.games.catalogue import find_title
from prehistoric.games.checking import read_board_file
from prehistoric.watching.explaining import board_game
from prehistoric.watching.news import Doubt, Lost, Mistake, News, Played, PutRight, Thrown
from prehistoric.watching.position import position_of, visible

Lines: TypeAlias = Iterator[tuple[float, dict[str, Any]]]


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser("watch", help="follow a game in a video of the table")
    parser.add_argument("video", type=Path, metavar="VIDEO")
    game = parser.add_mutually_exclusive_group(required=True)
    game.add_argument("--board", type=Path, metavar="FILE", help="a board with a picture")
    game.add_argument("--cards", metavar="COLOUR,…", help="the players of a game of memory")
    parser.add_argument(
        "--position", type=Path, metavar="FILE", help="the first frame's position on the board"
    )
    parser.add_argument("--turn", metavar="COLOUR", help="who is on turn in the first frame")
    parser.add_argument("--option", action="append", default=[], metavar="NAME=VALUE")


def run(arguments: argparse.Namespace) -> int:
    if not all(map(find_spec, ("numpy", "PIL", "av"))):
        raise Fault('It needs numpy, Pillow and PyAV. Install them with: pip install "prehistoric[scan]"')
    options: dict[str, object] = dict(map(read_setting, arguments.option))
    for at, line in (_on_a_board if arguments.board else _with_cards)(arguments, options):
        print(json.dumps({"at": round(at, 2)} | line), flush=True)
    return 0


def _with_cards(arguments: argparse.Namespace, options: dict[str, object]) -> Lines:
    from prehistoric.cli.videos import frames_of
    from prehistoric.cli.watch_cards import card_lines, card_match

    if arguments.position:
        raise Fault("--cards takes no --position: the game begins with the first deal that is seen.")
    match = card_match(tidy(arguments.cards.split(",")), tidy(arguments.turn), options)
    return card_lines(match, frames_of(arguments.video))


def _on_a_board(arguments: argparse.Namespace, options: dict[str, object]) -> Lines:
    from prehistoric.cli.photos import decode
    from prehistoric.cli.videos import frames_of
    from prehistoric.watching.watcher import Watcher

    if not (arguments.position and arguments.turn):
        raise Fault("--board needs --position and --turn.")
    board = read_board_file(read_limited(arguments.board))
    if not board.picture:
        raise Fault("This board has no picture to compare the video with.")
    match = match_at(board, read_json(read_limited(arguments.position)), arguments.turn, options)
    watcher = Watcher(match, [decode(content_of(board.picture))[0]])
    watcher.confirm(visible(board_game(match.step), match.state))
    for at, frame in frames_of(arguments.video):
        for line in lines_for(match, at_once(watcher.look(frame, at))):
            yield at, line


def match_at(board: Board, position: Any, turn: str, options: dict[str, object]) -> Match:
    """A match with real dice between the colours that the position names."""
    if not isinstance(position, dict):
        raise Fault("The position must be a JSON object.")
    title, position = find_title(board.game), tidy(position)
    players = [Player(seat, real_dice=True) for seat in seats_in(title, position)]
    match = Match.at(set_up(title, players, options, "referee", board), position, tidy(turn))
    check_names(board_game(match.step), match.state, position)
    return match


def lines_for(match: Match, news: list[News]) -> Iterator[dict[str, object]]:
    """Play what was seen, and word it."""
    game = board_game(match.step)
    for each in news:
        match each:
            case Thrown(faces):
                yield {"throw": faces}
            case Played(cursor, entries):
                match.rewind_for(cursor, entries)
                for entry in entries:
                    match.play(entry)
                yield {"position": game.position(match.state), "legal": True}
            case PutRight():
                yield {"position": game.position(match.state), "legal": True}
            case Mistake(pieces=pieces):
                yield {"position": position_of(game, match.state, pieces), "legal": False}
            case Doubt(field):
                yield {"unsure": [field]}
            case Lost(reason):
                yield {"lost": str(reason)}
