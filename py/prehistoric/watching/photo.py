"""Reading the position off one frame, with nothing learnt before. It needs numpy."""

from collections.abc import Sequence
from typing import Any

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.device import Pixels
from prehistoric.core.tilemap import has_tile_map, tile_map_of
from prehistoric.vision.job import Job, part
from prehistoric.vision.pixels import Pyramid
from prehistoric.vision.tracking.pieces import PieceReader
from prehistoric.vision.tracking.tracker import BoardTracker, Overhead
from prehistoric.watching.evidence import Evidence
from prehistoric.watching.position import SeenPosition, colours_in_box, piece_sets, visible

_SEARCHES = 2  # More would make people wait too long to hear that a photo shows no board.


def read_photo(
    game: BoardGame[Any], state: Any, photo: Pixels, pictures: Sequence[Pixels]
) -> Job[SeenPosition]:
    """Where the state's pieces stand in the photo, or a `Retake`. `pictures` show the board empty."""
    tracker, frame = tracker_for(game, state, pictures), Pyramid(photo)
    overhead = yield from part(tracker.overhead(frame, _SEARCHES), 0, 0.7)
    return (yield from part(first_sight(game, state, overhead), 0.7, 1))


def tracker_for(game: BoardGame[Any], state: Any, pictures: Sequence[Pixels]) -> BoardTracker:
    watched = {field for pieces in piece_sets(game, state, by_kind=False) for field in pieces.fields}
    return BoardTracker(game.board, pictures, watched, tile_map_of(game).fields if has_tile_map(game) else ())


def first_sight(game: BoardGame[Any], state: Any, overhead: Overhead) -> Job[SeenPosition]:
    reader = PieceReader(piece_sets(game, state, by_kind=False), colours_in_box(game, state))
    reading = yield from reader.read_afresh(overhead)
    return Evidence(game, reading).position(visible(game, state))
