"""The saved form of a match. It carries its board and options, so it outlives both."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from typing import Any

from prehistoric.core import version1
from prehistoric.core.boardfile import read_board, write_board
from prehistoric.core.chance import InferredThrow
from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.family import FULL_HANDICAP, LENGTH, NO_HANDICAP
from prehistoric.core.fault import N_, Fault
from prehistoric.core.match import Match
from prehistoric.core.reader import Reader
from prehistoric.core.seating import read_shown_as
from prehistoric.core.setup import Player, Setup, set_up
from prehistoric.core.step import VERSION
from prehistoric.core.sunset import LAST_ROUNDS, MOST_MINUTES
from prehistoric.core.title import Title

FORMAT = "prehistoric-game"
_INFERRED = "inferred "
_DAMAGED = N_("The saved game is damaged: “{part}” is missing or wrong.")
_TOO_NEW = N_("This game was saved by a newer version of Prehistoric. Update the app to open it.")


def write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.title.id,
        "mode": setup.mode,
        "players": [
            _without_defaults(asdict(player), little=NO_HANDICAP, person="") for player in setup.players
        ],
        "seating": list(setup.seating),
        "shown_as": dict(setup.shown_as),
        "first": setup.first,
        "table_name": setup.table_name,
        "options": _without_defaults(setup.options, length=LENGTH.default),
        "board": write_board(setup.board) if setup.board else None,
    } | _without_defaults({"minutes": setup.minutes}, minutes=0)


def _without_defaults(values: Mapping[str, Any], **defaults: object) -> dict[str, Any]:
    """A family rule that is off, or a guest, leaves no trace in a save."""
    return {name: value for name, value in values.items() if (name, value) not in defaults.items()}


def write_match(match: Match) -> dict[str, Any]:
    head = {"format": FORMAT, "version": match.step.version, "helped": match.assisted}
    if match.setup.minutes:
        head["seconds_played"] = round(match.seconds_played)
    progress = {"seed": match.seed, "cursor": match.cursor, "log": write_log(match)}
    return head | write_setup(match.setup) | progress


def write_log(match: Match) -> list[str]:
    return [_INFERRED + entry if type(entry) is InferredThrow else entry for entry in match.log]


def _read_entry(text: str) -> str:
    is_inferred = text.startswith(f"{_INFERRED}throw ")
    return InferredThrow(text.removeprefix(_INFERRED)) if is_inferred else text


def read_match(data: object, find_title: Callable[[str], Title]) -> Match:
    """The match, replayed and checked entry by entry, or a `Fault`."""
    saved = Reader(data, _DAMAGED)
    if saved.format != FORMAT:
        raise Fault(N_("This is not a saved Prehistoric game."))
    version = saved.version(VERSION, _TOO_NEW)
    if version == 1:
        saved.values |= version1.UNSAID
    log, cursor = [_read_entry(text.strip()) for text in saved.list_of("log", str)], saved.get("cursor", int)
    if not 0 <= cursor <= len(log):
        raise saved.fault("cursor")
    if version == 1 or LAST_ROUNDS not in log:  # Only the last rounds are played differently in version 2.
        version = VERSION
    match = Match(_read_setup(saved, find_title), saved.get("seed", int), log, cursor, version)
    match.assisted = saved.get("helped", bool)
    match.seconds_played = saved.get("seconds_played", int, 0)
    return match


def _read_setup(saved: Reader, find_title: Callable[[str], Title]) -> Setup:
    seating = [colour.strip().lower() for colour in saved.list_of("seating", str)]
    if sorted(seating) != sorted(CLOCKWISE):
        raise saved.fault("seating")
    board = read_board(written) if (written := saved.values.get("board")) else None
    setup = set_up(
        find_title(saved.get("game", str)),
        map(_read_player, saved.objects("players")),
        saved.get("options", dict),
        saved.word("mode"),
        board,
        saved.text("first").lower() or None,
        seating,
        read_shown_as(saved.get("shown_as", dict, {})),
    )
    minutes = saved.get("minutes", int, 0)
    if not 0 <= minutes <= MOST_MINUTES:
        raise saved.fault("minutes")
    # A game that began in Helper has a board once Referee has taken over.
    return replace(
        setup, table_name=saved.get("table_name", str), minutes=minutes, board=board or setup.board
    )


def _read_player(player: Reader) -> Player:
    level = player.text("level").lower() or None
    little = player.get("little", int, NO_HANDICAP)
    if not NO_HANDICAP <= little <= FULL_HANDICAP:
        raise player.fault("little")
    return Player(
        player.word("colour"),
        level,
        player.get("name", str),
        player.get("real_dice", bool),
        little,
        player.text("person"),
    )
