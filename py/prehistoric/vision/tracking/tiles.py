"""Which of a box's pictures lies on each cell of a map, and which cells have changed."""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from prehistoric.core.device import Pixels
from prehistoric.vision.detections import CellSeen
from prehistoric.vision.homography import mapped
from prehistoric.vision.job import Job
from prehistoric.vision.pictures import PATCH, SIDE, BoxPictures, Patches, square
from prehistoric.vision.pixels import Array, Pyramid
from prehistoric.vision.tracking.locating import Located
from prehistoric.vision.tracking.tracker import Overhead

# They were set on the scenes of `benchmarks/tiles.py`.
_PLAY = 3  # In a patch's pixels: how far from its cell a tile may seem to lie, by a careless hand or a stack.
_CHANGED = 0.16  # A pixel has changed by this much of the cell's mean brightness.
_TOUCHED = 0.06  # The share of a cell's pixels that may change while nothing is done to it.
_HEIGHTS = (1.0, 1.6, 2.2)  # In a cell's radii: the parts of a walker that may hide another cell.
_NEAR = 1.35  # In a cell's radii: a walker this near to its middle, each way, reaches into its patch.


class TileReader:
    """The reader of a map. It compares each frame with the last one that it was told to remember."""

    def __init__(self, pictures: Pixels, fields: Sequence[str]) -> None:
        self._pictures, self._fields = BoxPictures(pictures), fields
        self._before: Array | None = None
        self._last: Array | None = None
        self._on_map: Array | None = None

    def read(self, frame: Pyramid, found: Located) -> Job[list[CellSeen]]:
        """What each of the map's fields shows. The others bear no tile, so they tell the light."""
        canvas, plain = found.canvas, set(found.canvas.ids) - set(self._fields)
        numbers = np.array([canvas.ids.index(field) for field in self._fields])
        centres, radii = canvas.centres[numbers], canvas.radii[numbers]
        window = square(SIDE + 2 * _PLAY) * (2 * PATCH * (1 + 2 * _PLAY / SIDE))
        points = centres[:, None, None] + radii[:, None, None] * window
        pixel = 2 * PATCH * float(np.median(radii)) / SIDE
        seen = _colours(frame, found, points, pixel) / _light(frame, found, plain)[:, None, None]
        bare = _in_picture(found, points, pixel)[..., _PLAY:-_PLAY, _PLAY:-_PLAY]
        touched = np.ones(len(seen), bool) if self._before is None else _touched(seen, self._before)
        hides = self._hidden_by(centres, radii, found.viewpoint(frame).lean(centres))
        self._last, cells = seen, []
        for number, field in enumerate(self._fields):
            fits: tuple[float, ...] = ()
            if touched[number]:
                yield number / len(seen)
                shifted = sliding_window_view(seen[number], (3, SIDE, SIDE)).reshape(-1, 3, SIDE, SIDE)
                patches = Patches(shifted)
                as_bare = patches.likeness(Patches(bare[number][None])).max()
                fits = (float(as_bare), *self._pictures.likeness(patches).max(0).tolist())
            cells.append(CellSeen(field, fits, hides[number]))
        return cells

    def remember(self) -> None:
        self._before = self._last

    def without_map(self, overhead: Overhead) -> Overhead:
        """The frame with the map as it is when empty."""
        if self._on_map is None:
            points = mapped(overhead.canvas.into_picture, overhead.canvas.points)
            self._on_map = np.any([each.covers(points) for each in overhead.canvas.tiled], 0)
        return overhead._replace(tones=np.where(self._on_map, overhead.expected, overhead.tones))

    def _hidden_by(self, centres: Array, radii: Array, lean: Array) -> list[frozenset[str]]:
        """For each field, the others that somebody who stands on it leans over."""
        parts = centres[:, None] + (lean * radii)[:, None] * np.array(_HEIGHTS)
        apart = parts[:, None] - centres[None, :, None]
        near = (np.maximum(abs(apart.real), abs(apart.imag)) < _NEAR * radii[:, None]).any(-1)
        np.fill_diagonal(near, val=False)
        return [frozenset(self._fields[n] for n in np.flatnonzero(row).tolist()) for row in near]


def _colours(frame: Pyramid, found: Located, points: Array, pixel: float) -> Array:
    step = pixel * float(found.scale(points.mean(keepdims=True).ravel())[0])
    return np.moveaxis(frame.colours(mapped(found.matrix, points), max(step, 1)), 0, -3)


def _in_picture(found: Located, points: Array, pixel: float) -> Array:
    canvas = found.canvas
    step = pixel * float(abs(canvas.into_picture[0, 0]))
    return np.moveaxis(canvas.picture.colours(mapped(canvas.into_picture, points), max(step, 1)), 0, -3)


def _light(frame: Pyramid, found: Located, plain: set[str]) -> Array:
    """The frame's red, green and blue, as shares of the picture's."""
    canvas, numbers = found.canvas, found.canvas.numbers(plain)
    points = canvas.centres[numbers, None, None] + canvas.radii[numbers, None, None] * 2 * square(6)
    seen, known = _colours(frame, found, points, 2), _in_picture(found, points, 2)
    return np.asarray(np.median((seen.mean((2, 3)) + 0.01) / (known.mean((2, 3)) + 0.01), 0))


def _touched(seen: Array, before: Array) -> Array:
    """Each cell is taken in its own brightness, so that a shadow over all of it is no change."""
    now, then = (each[..., _PLAY - 1 : 1 - _PLAY, _PLAY - 1 : 1 - _PLAY] for each in (seen, before))
    now, then = (each / (each.mean((1, 2, 3), keepdims=True) + 0.05) for each in (now, then))
    return np.asarray((np.abs(now - then).max(1) > _CHANGED).mean((1, 2)) > _TOUCHED)
