"""The board as if seen from overhead: the one grid of pixels on which frames are compared."""

from collections.abc import Collection

import numpy as np

from prehistoric.core.board import Board
from prehistoric.vision.alignment import Square
from prehistoric.vision.homography import mapped, similarity, stretch
from prehistoric.vision.pixels import Array, Pyramid, grid, soften, spread

CELL = 4
"""What changes slowly, such as light, is worked out for cells of this many pixels each way."""

_RADIUS, _LARGEST_SIDE = 8, 320  # A usual field's radius and the board's side, in pixels.
_MARGIN = 4  # In field radii: room for a tall piece's head, and for a hand on its way in.
_TILE = 1.15  # In a cell's radii: how far a tile on it may reach.
_PRINTED = 1  # In field radii: how far beyond the outer fields the picture surely shows the board.
_ONE_COLOUR = 0.015  # A picture that has been shared is of one colour outside its fields.


class Canvas:
    """The overhead grid of one board, with its fields and its picture on it."""

    def __init__(self, board: Board, picture: Pyramid, tiled: Collection[str] = ()) -> None:
        scale = picture.width / board.size[0]
        centres = np.array([complex(*field.at) for field in board.fields]) * scale
        radii = np.array([field.radius for field in board.fields]) * scale
        low = complex((centres.real - radii).min(), (centres.imag - radii).min())
        high = complex((centres.real + radii).max(), (centres.imag + radii).max())
        extent, usual = high - low, float(np.median(radii))
        side = max(extent.real, extent.imag)
        step, margin = max(usual / _RADIUS, side / _LARGEST_SIDE), _MARGIN * usual * (1 + 1j)
        size = (extent + 2 * margin) / step / CELL

        self.picture, self.square = picture, Square((low + high) / 2, side * 0.51)
        self.width, self.height = round(size.real) * CELL, round(size.imag) * CELL
        self.ids = [field.id for field in board.fields]
        self.tiled = [Square(centres[n], _TILE * radii[n]) for n in self.numbers(tiled)]
        """Where tiles may cover the picture."""
        self.centres, self.radii, self.usual = (centres - low + margin) / step, radii / step, usual / step
        self.into_square = similarity(
            step / self.square.reach, (low - margin - self.square.centre) / self.square.reach
        )
        self.corners = (np.array([0, extent.real, extent, 1j * extent.imag]) + margin) / step
        self.points = grid(self.width, self.height)
        self.into_picture = into_picture = similarity(step, low - margin)
        self.into_board = similarity(1 / scale) @ into_picture
        self.empty = self.view(picture, into_picture)
        painted_out = spread(np.abs(self.empty - self.empty[:, :1, :1]).max(0) < _ONE_COLOUR)
        self.printed = self._among_fields(0) | (self._among_fields(_PRINTED) & ~painted_out)
        self.printed &= picture.holds(mapped(into_picture, self.points))

    def view(self, frame: Pyramid, matrix: Array) -> Array:
        """The frame's colours on this grid. `matrix` takes the grid into the frame."""
        size, _ = stretch(matrix, self.corners.mean(keepdims=True))
        return soften(frame.colours(mapped(matrix, self.points), max(abs(size[0]), 1)))

    def numbers(self, fields: Collection[str]) -> Array:
        """Where these fields are in `ids`, `centres` and `radii`."""
        return np.array([n for n, field in enumerate(self.ids) if field in fields], np.intp)

    def index(self, points: Array) -> Array:
        """The nearest pixels' places in a flattened image."""
        x = np.clip(points.real + 0.5, 0, self.width - 1).astype(np.intp)
        return np.asarray(np.clip(points.imag + 0.5, 0, self.height - 1).astype(np.intp) * self.width + x)

    def _among_fields(self, margin: float) -> Array:
        """The fields' convex hull. Beyond it, a picture may show the table that it was taken on."""
        inside = np.ones(self.points.shape, bool)
        for way in np.exp(2j * np.pi * np.arange(16) / 16):
            furthest = ((self.centres * way).real + self.radii).max() + margin * self.usual
            inside &= (self.points * complex(way)).real < furthest
        return inside


def in_cells(image: Array) -> Array:
    """The mean of each cell."""
    rows = sum(image[..., n::CELL, :].astype(np.float32) for n in range(CELL))
    return np.asarray(sum(np.asarray(rows)[..., n::CELL] for n in range(CELL)) / CELL**2)


def in_pixels(cells: Array) -> Array:
    return cells.repeat(CELL, -1).repeat(CELL, -2)
