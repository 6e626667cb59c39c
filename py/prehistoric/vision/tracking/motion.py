"""Whether anything moves, from a thumbnail of each frame. This is all that a still frame costs."""

from collections.abc import Sequence

import numpy as np

from prehistoric.core.board import Point
from prehistoric.vision.pixels import Array, grid
from prehistoric.vision.thumbnail import Thumbnail

_LEAST_CHANGE = 14  # In a cell's red, green or blue, of 255.
_NOISE_MARGIN = 6  # In a dim room, a change must be so many times the frame's median change.
_FEWEST_CELLS = 2
_ZONE = 1.2  # The board's outline is enlarged by this, to take in a hand on its way.


def changed_cells(one: Array, other: Array) -> Array:
    """Where the sums of two thumbnails differ by more than noise."""
    change = np.abs(one - other).max(0)
    usual = np.sort(change[::4, ::4], None)
    return np.asarray(
        change > max(4 * _LEAST_CHANGE, min(_NOISE_MARGIN * usual[len(usual) // 2], 8 * _LEAST_CHANGE))
    )


class MotionSensor:
    """The sense of whether the board is at rest, and of whether it has changed since it was last read."""

    def __init__(self, first: Thumbnail) -> None:
        self.thumbnail, self._read = first, first
        self.moving_cells = np.zeros(first.sums.shape[1:], bool)
        self.zone = ~self.moving_cells
        """The cells on the board and round it."""
        self.moving = False
        self.stirred = True
        """Whether anything has happened on the board since `mark_read`."""

    def sense(self, thumbnail: Thumbnail) -> None:
        self.moving_cells = changed_cells(thumbnail.sums, self.thumbnail.sums)
        self.thumbnail, self.moving = thumbnail, self._on_board(self.moving_cells)
        if not self.stirred:
            self.stirred = self.moving or self._on_board(changed_cells(thumbnail.sums, self._read.sums))

    def mark_read(self, outline: Sequence[Point]) -> None:
        """The latest frame has been read, and has the board within this outline, if anywhere."""
        self._read, self.stirred = self.thumbnail, self.moving
        self.zone = np.ones_like(self.zone)
        corners = np.array([complex(*corner) for corner in outline]) / self.thumbnail.step
        if len(corners):
            corners, cells = (
                corners.mean() + (corners - corners.mean()) * _ZONE,
                grid(*self.zone.shape[::-1]),
            )
            for start, end in zip(corners, np.roll(corners, -1), strict=True):
                self.zone &= ((cells - start) * (end - start).conjugate()).imag >= 0

    def _on_board(self, cells: Array) -> bool:
        return bool(np.count_nonzero(cells & self.zone) >= _FEWEST_CELLS)
