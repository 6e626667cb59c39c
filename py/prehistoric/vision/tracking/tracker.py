"""Keeping hold of a board from one frame at rest to the next, through bumps and changes of light."""

from collections.abc import Collection, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from prehistoric.core.board import Board, Point
from prehistoric.core.device import Pixels
from prehistoric.vision.alignment import SWEEPS
from prehistoric.vision.homography import mapped
from prehistoric.vision.job import Job, part
from prehistoric.vision.pixels import Array, Pyramid, blur, slopes
from prehistoric.vision.tracking import locating
from prehistoric.vision.tracking.canvas import Canvas
from prehistoric.vision.tracking.light import in_one_light
from prehistoric.vision.tracking.likelihood import tones_of
from prehistoric.vision.tracking.locating import Located, Retake
from prehistoric.vision.tracking.silhouettes import Silhouettes

_STILL_THERE = 0.45  # The share of its first likeness that a board keeps under a hand.
_OWN_TINT = 0.7  # Colours are named in a light between the first frame's and the picture's.
_LEAST_SHARP = 0.56  # As a share of the picture's own sharpness.


class Overhead(NamedTuple):
    """A frame on the canvas, as tones. `expected` is the empty board in the same light."""

    canvas: Canvas
    tones: Array
    expected: Array
    silhouettes: Silhouettes
    found: Located
    """The same object for as long as neither the board nor the camera has moved."""


class BoardTracker:
    """The tracker of where one board lies in the frames. `pictures` are the ways it may look when empty."""

    def __init__(
        self, board: Board, pictures: Sequence[Pixels], watched: Collection[str], tiled: Collection[str] = ()
    ) -> None:
        self._canvases = [Canvas(board, Pyramid(picture), tiled) for picture in pictures]
        self._watched, self._sweeps = watched, cycle(SWEEPS)
        self._tint: Array | None = None
        self._last: Located | None = None
        self._silhouettes: tuple[Located, Silhouettes] | None = None
        self.found: Located | None = None

    def outline(self) -> tuple[Point, ...]:
        """The corners of the board in the frame, if it has been found."""
        corners = mapped(self.found.matrix, self.found.canvas.corners).tolist() if self.found else []
        return tuple((corner.real, corner.imag) for corner in corners)

    def place(self, field: str) -> tuple[float, float, float] | None:
        """A field's middle and its radius in the frame, if the board has been found."""
        if not self.found or field not in self.found.canvas.ids:
            return None
        canvas, number = self.found.canvas, self.found.canvas.numbers([field])
        (at,), (scale,) = (
            mapped(self.found.matrix, canvas.centres[number]),
            self.found.scale(canvas.centres[number]),
        )
        return float(at.real), float(at.imag), float(scale * canvas.radii[number[0]])

    def locate(self, frame: Pyramid, searches: int = 1) -> Job[Located]:
        """The board near where it was, or else anywhere; or a `Retake`.

        Each search tries other poses than the last. A stream has one for a frame, so that it keeps up.
        """
        last, self.found = self._last, None
        if last:
            locating.check_light(frame)
            alignment = yield from last.aligner.follow(frame, last.alignment)
            moved = last._replace(alignment=alignment)
            if alignment.matrix is last.alignment.matrix:
                self.found = last if alignment.likeness > _STILL_THERE * last.alignment.likeness else None
            elif locating.shows_fields(frame, moved, self._watched):
                self.found = moved
        if not self.found:
            sweeps = list(islice(self._sweeps, searches))
            self.found = yield from locating.locate(frame, self._canvases, self._watched, sweeps)
            self._canvases = [self.found.canvas]
        self._last = self.found
        return self.found

    def overhead(self, frame: Pyramid, searches: int = 1) -> Job[Overhead]:
        """The frame as if from overhead, or a `Retake`."""
        found = yield from part(self.locate(frame, searches), 0, 0.8)
        locating.check_view(frame, found)
        canvas = found.canvas
        seen = canvas.view(frame, found.matrix)
        yield 0.85
        seen, expected, tint = in_one_light(canvas, seen)
        if self._tint is None:
            self._tint = tint**_OWN_TINT
        seen, expected = seen * self._tint, expected * self._tint
        yield 0.9
        if _sharpness(seen, canvas) < _LEAST_SHARP * _sharpness(expected, canvas):
            raise Retake(locating.BLURRED)
        yield 0.95
        if not self._silhouettes or self._silhouettes[0] is not found:
            self._silhouettes = found, Silhouettes(canvas, found.viewpoint(frame))
        return Overhead(canvas, tones_of(seen), tones_of(expected), self._silhouettes[1], found)


def _sharpness(colours: Array, canvas: Canvas) -> float:
    fine, coarse = (
        sum(float((slope[canvas.printed] ** 2).sum()) for slope in slopes(each))
        for each in (colours[1], blur(colours[1], 2))
    )
    return fine / (coarse + 1e-9)
