"""Whether a photo shows a known board well enough to be read, and where."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from prehistoric.core.board import Board
from prehistoric.core.fault import N_, Fault
from prehistoric.vision.alignment import Square, align
from prehistoric.vision.homography import mapped, stretch
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import SMALLEST_RADIUS, Array, Pyramid, grid

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
_SAME_PLACE, _SAME_FIELD = 0.3, 0.3  # The least correlation of the whole board, and of one field's rim.
_MOST_UNLIKE = 0.25  # The share of fields that may look otherwise, under pieces and hands.
_DARKEST = 0.14  # The brightness of the photo's lightest tenth.
_MOST_SQUASHED = 0.125  # About 39° from the vertical.
_RIM = (0.75, 1.3)  # The ring that a piece leaves in view, in the field's radii.


class Retake(Fault):
    """The photo cannot be read, and another might."""


class Located(NamedTuple):
    """`matrix` takes the board's square, from -1 to 1, into the photo. The fields are in that square."""

    picture: Pyramid
    square: Square
    matrix: Array
    centres: Array
    radii: Array


def square_of(board: Board, scale: float) -> Square:
    """Round the fields, in a picture that has `scale` pixels to the board's unit."""
    lows = [min(field.at[axis] - field.radius for field in board.fields) for axis in (0, 1)]
    highs = [max(field.at[axis] + field.radius for field in board.fields) for axis in (0, 1)]
    low, high = complex(*lows) * scale, complex(*highs) * scale
    return Square((low + high) / 2, max((high - low).real, (high - low).imag) * 0.51)


def locate(
    photo: Pyramid, pictures: Sequence[Pyramid], board: Board, watched: Collection[str]
) -> Job[Located]:
    """The first of the board's pictures that the photo shows, whole; or a `Retake`.

    Only the `watched` fields must look as they do there, since tiles may cover the others.
    """
    spots = grid(32, 32) / 32
    overview = photo.colours(spots.real * photo.width + 1j * spots.imag * photo.height, 8)
    if np.percentile(overview.max(0), 90) < _DARKEST:
        raise Retake(N_("The photo is too dark. Turn on a light and take another."))
    for picture in pictures:
        scale = picture.width / board.size[0]
        square = square_of(board, scale)
        matrix, likeness = yield from align(photo, picture, square)
        centres = (np.array([complex(*f.at) for f in board.fields]) * scale - square.centre) / square.reach
        found = Located(
            picture,
            square,
            matrix,
            centres,
            np.array([f.radius for f in board.fields]) * scale / square.reach,
        )
        if likeness < _SAME_PLACE:
            continue
        if not photo.holds(
            mapped(matrix, centres + found.radii * np.array([[1], [-1], [1j], [-1j]]) / 2)
        ).all():
            raise Retake(N_("Part of the board is cut off. Step back and take another photo."))
        unlike = _field_likenesses(photo, found)[[f.id in watched for f in board.fields]] < _SAME_FIELD
        if unlike.mean() < _MOST_UNLIKE:  # Two boards can share a backdrop.
            return found
    raise Retake(N_("This game's board is not in the photo. Take the whole of it, from above."))


def check_view(found: Located) -> None:
    size, squash = stretch(found.matrix, np.array([0j]))
    if abs(squash[0] / size[0]) > _MOST_SQUASHED:  # Then a tall piece covers the field behind it.
        raise Retake(N_("The photo is too slanted. Hold the camera above the board."))
    if abs(size[0]) * np.median(found.radii) < SMALLEST_RADIUS:
        raise Retake(N_("The board is too small in the photo. Come closer."))


def _field_likenesses(photo: Pyramid, found: Located) -> Array:
    """A correlation round each field's rim, which a piece leaves in view."""
    rim = np.outer(np.linspace(*_RIM, 6), np.exp(2j * np.pi * np.arange(20) / 20)).ravel()
    points, step = found.centres[:, None] + found.radii[:, None] * rim, float(np.median(found.radii)) / 6
    size = abs(stretch(found.matrix, np.array([0j]))[0][0])
    seen = photo.colours(mapped(found.matrix, points), max(step * size, 1))
    known = found.picture.colours(
        found.square.centre + found.square.reach * points, max(step * found.square.reach, 1)
    )
    seen, known = (each - each.mean(-1, keepdims=True) for each in (seen, known))
    return np.asarray(
        (seen * known).sum((0, 2)) / np.sqrt((seen**2).sum((0, 2)) * (known**2).sum((0, 2)) + 1e-9)
    )
