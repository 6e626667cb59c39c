"""Most boards for four look alike from each side. That tells missed fields, false ones, and the slant."""

from typing import NamedTuple

import numpy as np

from prehistoric.vision.homography import between, mapped, similarity
from prehistoric.vision.pixels import Array

_TURNS = np.array([[1], [1j], [-1], [-1j]])

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
_FEWEST, _FEWEST_PAIRED = 24, 8
_SURE_SHARE = 0.8  # Of the fields, which must have two counterparts or more.
_TOLERANCES = (0.6, 0.5, 0.45, 0.4, 0.35, 0.3, 0.3)  # How far off a counterpart is, by round, in steps.


class Symmetry(NamedTuple):
    """The quarter-turn symmetry of the fields in a photo.

    `matrix` straightens the photo. `lone` marks the fields with no counterpart; `missed` are points.
    """

    matrix: Array
    counterparts: Array
    """For each quarter turn and each field, the index of the field that it turns into, or its own."""
    lone: Array
    missed: Array


def find_symmetry(centres: Array, rough: Array) -> Symmetry | None:
    if len(centres) < _FEWEST:
        return None
    points = mapped(rough, centres)
    spread, step = points.std(), np.median(np.sort(np.abs(points - points[:, None]))[:, 1])
    hull = np.array([points[(points * way).real.argmax()] for way in np.exp(1j * np.arange(24) * np.pi / 12)])
    middles = (points.mean(), hull.mean(), complex(np.median(points.real), np.median(points.imag)))
    fits = [_fitted((points - middle) / spread, step / spread) for middle in middles]
    best = max(range(len(fits)), key=lambda n: fits[n][1].sum())
    (matrix, has), middle = fits[best], middles[best]
    if (has.sum(0) >= 3).mean() < _SURE_SHARE:
        return None
    matrix = similarity(spread, middle) @ matrix @ similarity(1 / spread, -middle / spread) @ rough
    turned = (mapped(matrix, centres) - middle) * _TURNS + middle
    own = np.arange(len(centres))
    counterparts = np.where(has, np.abs(turned[..., None] - turned[0]).argmin(-1), own)
    missed = mapped(np.linalg.inv(matrix), turned[~has & (has.sum(0) == 3)])
    return Symmetry(matrix, counterparts, (counterparts == own).all(0), missed)


def _fitted(points: Array, step: float) -> tuple[Array, Array]:
    """The map that makes the points most symmetric about 0, and for each turn which have a counterpart."""
    matrix = np.eye(3)
    for tolerance in _TOLERANCES:
        here = mapped(matrix, points)
        gaps = np.abs((here * _TURNS).astype(np.complex64)[..., None] - here.astype(np.complex64))
        has = gaps.min(-1) < tolerance * step
        even, paired = (here[gaps.argmin(-1)] / _TURNS * has).sum(0) / has.sum(0), has.sum(0) > 1
        if paired.sum() < _FEWEST_PAIRED:
            break
        matrix = between(points[paired], even[paired])
    return matrix, has
