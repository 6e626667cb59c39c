"""The patch of the overhead view that a piece hides: its foot, drawn out away from the camera."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from prehistoric.vision.pixels import Array, grid
from prehistoric.vision.tracking.canvas import Canvas
from prehistoric.vision.tracking.viewpoint import Viewpoint

SPACING = 2
"""How far apart, in pixels, a silhouette is sampled and a foot is looked for."""

_HEAD = 0.6  # A standing piece's radius at the top, as a share of that at its foot.
_KEPT = 256  # Silhouettes: a few sizes of each piece on a full board.


class PieceShape(NamedTuple):
    """A piece as a cone with a round top, measured in a usual field's radius."""

    radius: float
    height: float


PAWN = PieceShape(0.5, 2.2)
SHAPES = tuple(
    PieceShape(r, h) for r in (0.35, 0.5, 0.65, 0.8, 1.0) for h in (0, 0.8, 1.5, 2.2, 3, 3.8) if h < 6 * r
)


class Silhouettes:
    """The silhouettes of pieces on a canvas, from one viewpoint."""

    def __init__(self, canvas: Canvas, viewpoint: Viewpoint) -> None:
        self._canvas, self._viewpoint = canvas, viewpoint
        self.pixels = lru_cache(_KEPT)(self._pixels)  # Most pieces stand where they stood in the last frame.

    def tops(self, shape: PieceShape, feet: Array) -> Array:
        """From each foot to where the piece's head seems to be."""
        return self._viewpoint.lean(feet) * (shape.height * self._canvas.usual)

    def samples(self, shape: PieceShape, feet: Array) -> tuple[Array, Array]:
        """For each foot, a row of pixels round its silhouette, and a row of weights that average over it."""
        tops, radius = self.tops(shape, feet).astype(np.complex64)[:, None], shape.radius * self._canvas.usual
        lengths, steps = np.abs(tops) + 1e-3, int(radius / SPACING)
        along = np.arange(-steps * SPACING, float(lengths.max(initial=0)) + radius, SPACING)
        offsets = (along + 1j * SPACING * np.arange(-steps, steps + 1)[:, None]).ravel().astype(np.complex64)
        inside = self._holds(shape, offsets, lengths).astype(np.float32)
        points = feet.astype(np.complex64)[:, None] + offsets * ((tops + 1e-3) / np.abs(tops + 1e-3))
        return self._canvas.index(points), inside / inside.sum(1, keepdims=True)

    def _pixels(self, shape: PieceShape, foot: complex, grown: float = 0) -> Array:
        """Every pixel of one silhouette, or of one that is `grown` by some pixels all round."""
        top = complex(self.tops(shape, np.array(foot))) + 1e-3
        reach = int(abs(top) / 2 + shape.radius * self._canvas.usual + grown) + 2
        points = grid(2 * reach, 2 * reach).ravel() + complex(np.round(foot + top / 2)) - reach * (1 + 1j)
        inside = self._holds(shape, (points - foot) * (abs(top) / top), np.array(abs(top)), grown)
        return self._canvas.index(points[inside])

    def _holds(self, shape: PieceShape, offsets: Array, lengths: Array, grown: float = 0) -> Array:
        """For offsets from the foot of a piece that leans along the real axis."""
        up = np.clip(offsets.real / lengths, 0, 1)
        radii = shape.radius * self._canvas.usual * (1 - (1 - _HEAD) * up * bool(shape.height)) + grown
        at_foot = np.abs(offsets) <= shape.radius * self._canvas.usual + grown
        return np.asarray(at_foot | ((offsets.real - up * lengths) ** 2 + offsets.imag**2 <= radii**2))
