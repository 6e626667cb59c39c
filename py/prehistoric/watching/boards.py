"""Telling which of the known boards a frame shows. It needs numpy."""

from collections.abc import Sequence

from prehistoric.core.board import Board
from prehistoric.core.device import Pixels
from prehistoric.games.checking import engine_on
from prehistoric.vision.job import Job, part
from prehistoric.vision.pixels import Pyramid
from prehistoric.vision.tracking.locating import Retake
from prehistoric.watching.photo import tracker_for


def which_board(frame: Pixels, boards: Sequence[tuple[Board, Sequence[Pixels]]]) -> Job[int | None]:
    """The number of the board whose pictures are most like the frame, or None if none is in it."""
    pyramid, likenesses = Pyramid(frame), {}
    for number, (board, pictures) in enumerate(boards):
        game = engine_on(board)
        search = tracker_for(game, game.start(), pictures).locate(pyramid)
        try:
            found = yield from part(search, number / len(boards), (number + 1) / len(boards))
        except Retake:
            continue
        likenesses[number] = found.alignment.likeness
    return max(likenesses, key=likenesses.__getitem__, default=None)
