"""The saved form of a match. It carries its board and options, so it outlives both."""

from collections.abc import Callable
from dataclasses import asdict, replace
from typing import Any, TypeVar

from prehistoric.core.boardfile import read_board, write_board
from prehistoric.core.fault import N_, Fault
from prehistoric.core.match import Match
from prehistoric.core.setup import Player, Setup, set_up
from prehistoric.core.title import Title

FORMAT = "prehistoric-game"
VERSION = 1

T = TypeVar("T")


def write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.title.id,
        "mode": setup.mode,
        "players": [asdict(player) for player in setup.players],
        "first": setup.first,
        "table_name": setup.table_name,
        "options": dict(setup.options),
        "board": write_board(setup.board) if setup.board else None,
    }


def read_setup(data: Any, find_title: Callable[[str], Title]) -> Setup:
    board = data.get("board") if isinstance(data, dict) else None
    setup = set_up(
        find_title(_part(data, "game", str)),
        map(_read_player, _part(data, "players", list)),
        _part(data, "options", dict),
        _part(data, "mode", str).strip().lower(),
        read_board(board) if board else None,
        _word(data, "first"),
    )
    return replace(setup, table_name=_part(data, "table_name", str))


def write_match(match: Match) -> dict[str, Any]:
    head = {"format": FORMAT, "version": VERSION}
    return {**head, **write_setup(match.setup), "seed": match.seed, "cursor": match.cursor, "log": match.log}


def read_match(data: Any, find_title: Callable[[str], Title]) -> Match:
    """The match, replayed and checked entry by entry, or a `Fault`."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Fault(N_("This is not a saved Prehistoric game."))
    if _part(data, "version", int) > VERSION:
        raise Fault(N_("This game was saved by a newer version of Prehistoric. Update the app to open it."))
    log, cursor = _part(data, "log", list), _part(data, "cursor", int)
    if not all(isinstance(entry, str) for entry in log):
        raise _damaged("log")
    if not 0 <= cursor <= len(log):
        raise _damaged("cursor")
    return Match(read_setup(data, find_title), _part(data, "seed", int), map(str.strip, log), cursor)


def _read_player(data: Any) -> Player:
    colour = _part(data, "colour", str).strip().lower()
    return Player(colour, _word(data, "level"), _part(data, "name", str), _part(data, "real_dice", bool))


def _word(data: dict[str, Any], key: str) -> str | None:
    return None if data.get(key) is None else _part(data, key, str).strip().lower()


def _part(data: Any, key: str, kind: type[T]) -> T:
    value = data.get(key) if isinstance(data, dict) else None
    if not isinstance(value, kind):
        raise _damaged(key)
    return value


def _damaged(part: str) -> Fault:
    return Fault(N_("The saved game is damaged: “{part}” is missing or wrong."), part=part)
