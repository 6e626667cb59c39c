"""The box file: what a family has taught the app about its printed box, to give to others.

It holds boards and the seven pictures, and no names. docs/storage.md describes the format.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from prehistoric.core.board import Board
from prehistoric.core.boardfile import write_board
from prehistoric.core.fault import N_, Fault
from prehistoric.core.picturefile import is_embedded_picture
from prehistoric.core.reader import Reader
from prehistoric.core.tiles import ENVIRONMENTS
from prehistoric.games.checking import read_playable

FORMAT = "prehistoric-box"
VERSION = 1
MOST_BOARDS = 100

_DAMAGED = N_("The box file is damaged: “{part}” is missing or wrong.")
_TOO_NEW = N_("This box file is from a newer version of Prehistoric. Update the app to open it.")


class Box(NamedTuple):
    """A family's boards, and their photos of the seven pictures by number.

    The first board of each game is the one that lies on the table.
    """

    boards: Sequence[Board]
    pictures: Mapping[int, str]


def write_box(box: Box) -> bytes:
    boards = [write_board(replace(board, name="")) for board in box.boards]
    data = {"format": FORMAT, "version": VERSION, "boards": boards, "pictures": box.pictures}
    return json.dumps(data, separators=(",", ":")).encode()


def read_box(data: object) -> Box:
    """The box in a file's JSON, or a `Fault` that names the place."""
    file = Reader(data, _DAMAGED)
    if file.format != FORMAT:
        raise Fault(N_("This is not a Prehistoric box file: its “format” does not say so."))
    file.version(VERSION, _TOO_NEW)
    boards = file.get("boards", list)
    if len(boards) > MOST_BOARDS:
        raise Fault(N_("The box file has too many boards: the limit is {most}."), most=MOST_BOARDS)
    photos = Reader(file.get("pictures", dict, {}), _DAMAGED, "pictures")
    for number in photos.values:
        if number not in map(str, ENVIRONMENTS) or not is_embedded_picture(photos.text(number)):
            raise photos.fault(number[:40])
    if not (boards or photos.values):
        raise Fault(N_("The box file has no boards and no pictures."))
    return Box(
        [_read_board(number, board) for number, board in enumerate(boards, 1)],
        {int(number): photos.text(number) for number in photos.values},
    )


def _read_board(number: int, data: object) -> Board:
    try:
        return replace(read_playable(data), name="")
    except Fault as fault:
        template = N_("Board {number} of the box file cannot be used. {cause}")
        raise Fault(template, number=number, cause=fault) from None
