"""Finding a board's four edges in a photo, and the map that shows the board from straight above."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from prehistoric.core.device import LONGEST_SIDE
from prehistoric.vision.homography import between, mapped, similarity
from prehistoric.vision.pixels import Array, Pyramid, grid, slopes, soften, spread

_SIDE = 240  # Edges are looked for in a picture of this size.
_ANGLES, _LINES = 180, 24
# The thresholds were set on boards that the tests draw and photograph at up to 35 degrees.
_FAINTEST_EDGE = 0.02
_LEAST_SEEN = 0.8  # The share of each side that must show as an edge.
_LEAST_AREA = 0.15  # Of the photo.
_PARALLEL, _ASKEW = 0.85, 0.3  # Cosines between opposite sides; radians between an edge and its line.
_FOCAL_LENGTH = 0.85  # Of a tablet's camera, in longer sides of its photo.
# What is kept round the edges, in the board's sides. All but a plain table may be more of the board.
_MARGIN, _WIDEST_MARGIN = 0.2, 0.8
_PLAIN = 0.6  # A table has at most this share of the board's density of edges.


class Straightening(NamedTuple):
    """A map from a photo to a picture of `size`. `board` is the width of the board's own part of it.

    The board lies round `middle`. All are in the picture's pixels, and points and sizes are complex.
    """

    matrix: Array
    size: complex
    middle: complex
    board: complex


def straightening_of(photo: Pyramid) -> Straightening | None:
    """None where no four edges show. Little is cropped, so a mistaken edge loses no field."""
    step = max(photo.width, photo.height) / _SIDE
    places = grid(round(photo.width / step), round(photo.height / step))
    if min(places.shape) < _SIDE / 4:
        return None
    across, down = slopes(soften(photo.colours(places * step, step)))
    # Squared, so that an edge counts the same from light to dark and from dark to light.
    edges = ((across + 1j * down) ** 2).sum(0)
    edges[np.abs(edges) < _FAINTEST_EDGE**2] = 0
    if (corners := _largest_frame(edges, _strong_lines(edges, places))) is None:
        return None
    size = _true_size(corners * step, photo)
    matrix = between(corners * step, np.array([0, size.real, size, 1j * size.imag]))
    seen = mapped(matrix, places * step)
    shares = seen.real / size.real, seen.imag / size.imag
    is_outside = np.maximum(*(np.abs(share - 0.5) for share in shares)) > 0.52
    is_plain = (
        is_outside.any() and (edges[is_outside] != 0).mean() < _PLAIN * (edges[~is_outside] != 0).mean()
    )
    if not is_plain and max(np.abs(share - 0.5).max() for share in shares) > 0.5 + _WIDEST_MARGIN:
        return None  # It may be a frame within the board, whose fields would be cut off.
    margin = _MARGIN if is_plain else _WIDEST_MARGIN
    low, high = (
        complex(
            *(
                np.clip(pick(share), -margin, 1 + margin) * side
                for share, side in zip(shares, (size.real, size.imag), strict=True)
            )
        )
        for pick in (np.min, np.max)
    )
    scale = min(1, LONGEST_SIDE / max((high - low).real, (high - low).imag))
    middle, board = (size / 2, size) if is_plain else ((low + high) / 2, high - low)
    return Straightening(
        similarity(scale, -low * scale) @ matrix, (high - low) * scale, (middle - low) * scale, board * scale
    )


def _strong_lines(edges: Array, places: Array) -> list[tuple[complex, float]]:
    """The lines that most edges lie along, each as its normal and its distance from the corner."""
    found = edges != 0
    angles = (
        np.round(np.angle(edges[found]) / 2 / np.pi * _ANGLES).astype(int) + np.arange(-3, 4)[:, None]
    ) % _ANGLES
    normals = np.exp(1j * np.pi * np.arange(_ANGLES) / _ANGLES)
    distances = np.round((places[found] * normals[angles].conj()).real).astype(int) + 2 * _SIDE
    weights = np.broadcast_to(np.minimum(np.abs(edges[found]) ** 0.5, 0.1), angles.shape)
    votes = np.bincount((angles * 4 * _SIDE + distances).ravel(), weights.ravel(), _ANGLES * 4 * _SIDE)
    votes = votes.reshape(_ANGLES, -1)
    peaks = np.where(votes >= spread(spread(spread(votes))), votes, 0)
    best = np.unravel_index(np.argsort(-peaks, None)[:_LINES], peaks.shape)
    return [(normals[angle], distance - 2 * _SIDE) for angle, distance in zip(*best, strict=True)]


def _largest_frame(edges: Array, lines: list[tuple[complex, float]]) -> Array | None:
    """The corners, clockwise from the top left, of the largest four lines whose sides all show."""
    height, width = edges.shape
    along, seen = np.arange(-2 * _SIDE, 2 * _SIDE), []
    for normal, distance in lines:
        points = normal * (distance + np.arange(-1, 2)[:, None] + 1j * along)
        x, y = np.round(points.real).astype(int), np.round(points.imag).astype(int)
        there = edges[y % height, x % width] * ((x % width == x) & (y % height == y))
        seen.append(((there != 0) & (np.abs(np.angle(there / normal**2)) < 2 * _ASKEW)).any(0).cumsum())

    def corner(one: int, other: int) -> complex:
        (normal, distance), (crossing, far) = lines[one], lines[other]
        return complex(
            1j * (far * normal - distance * crossing) / ((crossing * normal.conjugate()).imag or 1e-9)
        )

    def shows(line: int, *ends: int) -> bool:
        first, last = sorted(round((corner(line, end) / lines[line][0]).imag) + 2 * _SIDE for end in ends)
        return 0 <= first < last < len(along) and seen[line][last] - seen[line][first] > _LEAST_SEEN * (
            last - first
        )

    pairs = [
        (a, b)
        for a, b in combinations(range(len(lines)), 2)
        if abs((lines[a][0] / lines[b][0]).real) > _PARALLEL
    ]
    largest, best = _LEAST_AREA * width * height, None
    for (a, b), (c, d) in combinations(pairs, 2):
        if abs((lines[a][0] / lines[c][0]).real) > _PARALLEL:
            continue
        corners = [corner(a, c), corner(a, d), corner(b, d), corner(b, c)]
        area = ((corners[2] - corners[0]).conjugate() * (corners[3] - corners[1])).imag / 2
        if abs(area) > largest and shows(a, c, d) and shows(b, c, d) and shows(c, a, b) and shows(d, a, b):
            largest, best = abs(area), np.array(corners if area > 0 else corners[::-1])
    return None if best is None else np.roll(best, -int(np.argmin(best.real + best.imag)))


def _true_size(corners: Array, photo: Pyramid) -> complex:
    """The board's width and height, in about as many pixels as the photo gives it."""
    from_lens = (corners - complex(photo.width, photo.height) / 2) / (
        _FOCAL_LENGTH * max(photo.width, photo.height)
    )
    across, down = np.linalg.norm(between(np.array([0, 1, 1 + 1j, 1j]), from_lens)[:, :2], axis=0)
    sides = np.abs(corners - np.roll(corners, 1))
    return complex(across, down) * float(sides.max() / max(across, down))
