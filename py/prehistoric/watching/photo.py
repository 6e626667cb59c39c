"""Reading the position off one photo, for the table's screen and for the command. It needs numpy."""

from collections.abc import Sequence
from typing import Any

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.device import Pixels
from prehistoric.vision.job import Job
from prehistoric.vision.pieces import detect_pieces
from prehistoric.vision.pixels import Pyramid
from prehistoric.watching.position import SeenPosition, search_for, seen_position


def read_photo(
    game: BoardGame[Any], state: Any, photo: Pixels, pictures: Sequence[Pixels]
) -> Job[SeenPosition]:
    """Where the state's pieces stand in the photo, or a `Retake`. `pictures` show the board empty."""
    empty = [Pyramid(picture) for picture in pictures]
    detections = yield from detect_pieces(Pyramid(photo), empty, game.board, search_for(game, state))
    return seen_position(game, state, detections)
