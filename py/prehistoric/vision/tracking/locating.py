"""Whether a frame shows a known board well enough to be read, and where."""

from collections.abc import Collection, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from prehistoric.core.fault import N_, Fault
from prehistoric.vision.alignment import SWEEPS, Aligner, Alignment, Sweep
from prehistoric.vision.homography import mapped, stretch
from prehistoric.vision.job import Job, part
from prehistoric.vision.pixels import SMALLEST_RADIUS, Array, Pyramid, grid
from prehistoric.vision.tracking.canvas import Canvas
from prehistoric.vision.tracking.viewpoint import Viewpoint, viewpoint_of

_SAME_PLACE, _SAME_FIELD = 0.3, 0.3  # The least correlation of the whole board, and of one field's rim.
_MOST_UNLIKE = 0.35  # The share of fields that may look otherwise, under pieces and hands.
_DARKEST = 0.14  # The brightness of the frame's lightest tenth.
_MOST_SLANT = 61  # In degrees. From lower down, a pawn hides two fields.
_RIM = (0.75, 1.3)  # The ring that a piece leaves in view, in the field's radii.

TOO_DARK = N_("It is too dark. Turn on a light.")
NO_BOARD = N_("This game's board is not in view. Point the camera at the whole of it.")
CUT_OFF = N_("Part of the board is cut off. Move the camera back.")
TOO_SLANTED = N_("The view is too slanted. Put the camera higher.")
TOO_SMALL = N_("The board is too small in the picture. Bring the camera nearer.")
BLURRED = N_("The picture is blurred. Keep the camera still.")


class Retake(Fault):
    """A frame that cannot be read. The message says what to change."""


class Located(NamedTuple):
    """A board in a frame."""

    canvas: Canvas
    aligner: Aligner
    alignment: Alignment

    @property
    def matrix(self) -> Array:
        """Takes the canvas into the frame."""
        return np.asarray(self.alignment.matrix @ self.canvas.into_square)

    def viewpoint(self, frame: Pyramid) -> Viewpoint:
        return viewpoint_of(self.matrix, frame.width, frame.height)

    def scale(self, at: Array) -> Array:
        """How many of the frame's pixels go to one of the canvas's, at these points."""
        return np.asarray(np.abs(stretch(self.matrix, at)[0]))


def locate(
    frame: Pyramid, canvases: Sequence[Canvas], watched: Collection[str], sweeps: Sequence[Sweep] = SWEEPS[:1]
) -> Job[Located]:
    """The first of a board's pictures that the frame shows, or a `Retake`.

    Only the `watched` fields must look as they do there, since tiles may cover the others.
    """
    check_light(frame)
    aligners = [(canvas, Aligner(canvas.picture, canvas.square, canvas.tiled)) for canvas in canvases]
    searches = list(product(sweeps, aligners))
    for number, (sweep, (canvas, aligner)) in enumerate(searches):
        alignment = yield from part(
            aligner.find(frame, sweep), number / len(searches), (number + 1) / len(searches)
        )
        found = Located(canvas, aligner, alignment)
        if alignment.likeness >= _SAME_PLACE and shows_fields(frame, found, watched):
            return found
    raise Retake(NO_BOARD)


def check_light(frame: Pyramid) -> None:
    spots = grid(32, 32) / 32
    overview = frame.colours(spots.real * frame.width + 1j * spots.imag * frame.height, 8)
    if np.percentile(overview.max(0), 90) < _DARKEST:
        raise Retake(TOO_DARK)


def check_whole(frame: Pyramid, found: Located) -> None:
    edges = found.canvas.centres + found.canvas.radii * np.array([[1], [-1], [1j], [-1j]]) / 2
    if not frame.holds(mapped(found.matrix, edges)).all():
        raise Retake(CUT_OFF)


def check_view(frame: Pyramid, found: Located) -> None:
    check_whole(frame, found)
    canvas, middle = found.canvas, found.canvas.corners.mean(keepdims=True)
    if found.viewpoint(frame).slant(middle[0]) > _MOST_SLANT:
        raise Retake(TOO_SLANTED)
    if found.scale(middle)[0] * canvas.usual < SMALLEST_RADIUS:
        raise Retake(TOO_SMALL)


def shows_fields(frame: Pyramid, found: Located, watched: Collection[str]) -> bool:
    """Whether the rims of the fields in view are as in the picture. Two boards can share a backdrop."""
    canvas, fields = found.canvas, found.canvas.numbers(watched)
    fields = fields[frame.holds(mapped(found.matrix, canvas.centres[fields]))]
    if not len(fields):
        return False
    rim = np.outer(np.linspace(*_RIM, 6), np.exp(2j * np.pi * np.arange(20) / 20)).ravel()
    points = canvas.centres[fields, None] + canvas.radii[fields, None] * rim
    seen = frame.colours(mapped(found.matrix, points), max(found.scale(points[:, 0]).mean() * 1.3, 1))
    known = canvas.empty.reshape(3, -1)[:, canvas.index(points)]
    seen, known = (each - each.mean(-1, keepdims=True) for each in (seen, known))
    alike = (seen * known).sum((0, 2)) / np.sqrt((seen**2).sum((0, 2)) * (known**2).sum((0, 2)) + 1e-9)
    return bool((alike < _SAME_FIELD).mean() < _MOST_UNLIKE)
