"""Undoing a photo's slant, from the shapes and sizes of the fields in it."""

from collections.abc import Sequence

import numpy as np

from prehistoric.vision.homography import mapped, similarity, stretch
from prehistoric.vision.learning.outlines import Outline
from prehistoric.vision.pixels import Array

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
_FEWEST = 12
_OUTLIER = 0.06  # A field that is off by this share of its size counts less.
_PRIOR = 0.3  # The pull towards no slant at all.
_SLIGHTEST, _STEEPEST = 0.025, 0.3  # The slants that are believed.
_IN_ROWS, _MOST_ASKEW = 0.6, 2.4  # How well steps agree on right angles; four times their lean.


def from_outlines(families: Sequence[Sequence[Outline]]) -> Array:
    """The map under which like fields are one size, and none is squashed."""
    outlines = max(families, key=len, default=[])
    if len(outlines) < _FEWEST:
        return np.eye(3)
    centres, sizes, squashes = np.array([(each.centre, each.size, each.squash) for each in outlines]).T
    to_middle = similarity(1 / centres.std(), -centres.mean() / centres.std())

    def matrix(knobs: Array) -> Array:
        wide, shear, across, down = knobs
        return np.asarray(
            np.array([[1 + wide, shear, 0], [shear, 1 - wide, 0], [across, down, 1]]) @ to_middle
        )

    def errors(knobs: Array) -> Array:
        grows, squeezes = stretch(matrix(knobs), centres)
        size = grows * sizes + squeezes * squashes.conj()
        squash = (grows * squashes + squeezes * sizes.conj()) / size.conj()
        growth = np.log(np.abs(size))
        return np.concatenate([growth - np.median(growth), squash.real, squash.imag, knobs * _PRIOR])

    knobs = np.zeros(4)
    for _ in range(6):
        now = errors(knobs)
        weights = 1 / np.sqrt(1 + (now / _OUTLIER) ** 2)
        slopes = np.column_stack([(errors(knobs + nudge) - now) * 1000 for nudge in np.eye(4) / 1000])
        knobs = np.clip(
            knobs - np.linalg.lstsq(slopes * weights[:, None], now * weights)[0], -_STEEPEST, _STEEPEST
        )
    # Fields of several sizes can look like a slight slant.
    knobs[np.abs(knobs) < _SLIGHTEST] = 0
    return np.asarray(np.linalg.inv(to_middle) @ matrix(knobs))


def squared_up(matrix: Array, path: Array) -> Array:
    """The map turned so that a path of straight rows runs along the picture's sides."""
    steps = np.diff(mapped(matrix, path))
    lean = ((steps / np.abs(steps)) ** 4).mean() if len(steps) else 0j
    is_askew = abs(lean) > _IN_ROWS and abs(np.angle(lean)) < _MOST_ASKEW
    return np.asarray(similarity(np.exp(-1j * np.angle(lean) / 4)) @ matrix) if is_askew else matrix
