"""`prehistoric referee`: every position that one turn can end in."""

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from prehistoric.cli.faults import with_place
from prehistoric.cli.positions import check_names, seats_in, tidy
from prehistoric.core.boardfile import our_board
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import FACES
from prehistoric.core.fault import Fault
from prehistoric.core.jsonfile import read_json
from prehistoric.core.options import read_options
from prehistoric.core.position import Position
from prehistoric.core.reader import Reader
from prehistoric.core.setup import Player, Setup
from prehistoric.games.catalogue import find_title
from prehistoric.session.lookahead import Line
from prehistoric.session.session import Session

LONGEST_TURN = 100
"""Throws past this many are taken to be spare."""
KEYS = ("game", "options", "turn", "position", "throws")
MALFORMED = (
    "The question's “{part}” is missing or wrong. "
    "The game and the turn are strings, the position and the options objects, and the throws a list."
)


def add_parser(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    subparsers.add_parser("referee", help="answer questions on the rules, one JSON object a line")


def run(arguments: argparse.Namespace) -> int:
    for line in sys.stdin.buffer:
        if line.strip():
            print(json.dumps(answer(line)), flush=True)
    return 0


def answer(line: bytes) -> dict[str, object]:
    try:
        return {"positions": _positions(_read(line))}
    except Fault as fault:
        return {"error": with_place(fault)}
    except Exception as error:  # The lines that follow must still get their answers.
        return {"error": f"The referee failed on this question: {error!r}"}


def _read(line: bytes) -> Any:
    try:
        return read_json(line)
    except Fault as fault:
        match fault.__cause__:
            case json.JSONDecodeError(pos=at):
                raise Fault("The line is not valid JSON: see column {column}.", column=at + 1) from fault
            case UnicodeDecodeError():
                raise Fault("The line is not text in UTF-8.") from fault
        raise Fault(fault.template.replace("The file", "The line"), **fault.facts) from fault


def _check_spelling(question: dict[str, Any]) -> None:
    """Callers may add keys of their own, but not one that seems to stand for a key that is missing."""
    for key in question:
        if key not in KEYS and (meant := get_close_matches(key, KEYS, 1, 0.75)) and meant[0] not in question:
            raise Fault("There is no key “{key}”. Did you mean “{meant}”?", key=key, meant=meant[0])


def _positions(question: Any) -> list[Position]:
    if not isinstance(question, dict):
        raise Fault("A question must be a JSON object.")
    question = tidy(question)
    _check_spelling(question)
    asked = Reader(question, MALFORMED)
    position, throws, turn = asked.get("position", dict), asked.get("throws", list), asked.word("turn")
    if not all(type(face) is int and face in FACES for face in throws):
        raise Fault("“throws” must list numbers from 1 to 6.")
    session = Session.at(_setup(asked.word("game"), asked.get("options", dict, {}), position), position, turn)
    game, begun = session.match.game, session.match.state
    assert isinstance(game, BoardGame)
    check_names(game, begun, position)
    if game.seats[begun.turn] != turn or game.waits(begun):  # That player's game is over, so nothing moves.
        return [game.position(begun)]
    return list({_canonical(end): end for end in _turn_ends(session, game, throws[:LONGEST_TURN])}.values())


def _setup(name: str, options: dict[str, object], position: Position) -> Setup:
    title = find_title(name)
    if title.board is None:
        raise Fault("{game} has no board, so there is nothing to referee.", game=name)
    players = tuple(map(Player, seats_in(title, position)))
    if len(players) > max(title.counts):  # Too few still have an answer: the others may have left.
        title.check_count(len(players))
    return Setup(title, players, read_options(title.options, options), board=our_board(title.board))


def _turn_ends(session: Session, game: BoardGame[Any], faces: Sequence[int]) -> Iterator[Position]:
    def turn_is_over(line: Line) -> bool:
        return line.step.over or game.turn_is_over(session.match.state, line.step.state)

    for line in session.look_ahead(faces, until=turn_is_over):
        if not turn_is_over(line) and (line.faces or game.mid_move(line.step.state)):
            raise Fault("The throws run out in the middle of a move.")
        yield game.position(line.step.state)


def _canonical(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(sorted(f"{key}:{_canonical(item)}" for key, item in value.items())) + "}"
    if isinstance(value, list):
        return "[" + ",".join(sorted(map(_canonical, value))) + "]"
    return str(value)
