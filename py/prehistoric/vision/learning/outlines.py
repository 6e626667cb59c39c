"""The outlines that fields have, and how well a photo's edges follow one."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from prehistoric.vision.pixels import Array, Pyramid, blur, grid, slopes, soften, spread

RADIUS = 10
"""Edges are taken at the scale that makes a field's radius this many pixels."""
DIRECTIONS = 16
SECTORS, POINTS = 8, 24

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
_STANDS_OUT = 0.8  # An edge counts half when its slope is this share of the slopes round it.
_FAINTEST = 0.006  # A slope that is only noise, in brightness a pixel.
_FULL = 80  # An edge's full strength. A sector's sum must fit a byte.


class Shape(NamedTuple):
    """Points round a shape whose inner radius is 1, and the outline's direction at each."""

    sides: int
    points: Array
    tangents: Array

    def turns(self, step: float) -> Array:
        """Every way in which it can lie, about `step` degrees apart."""
        count = round(360 / self.sides / step) if self.sides else 1
        return np.exp(2j * np.pi * np.arange(count) / count / (self.sides or 1))


def _polygon(sides: int) -> Shape:
    """The points keep clear of the corners, which are often rounded."""
    along = np.linspace(-0.7, 0.7, POINTS // sides) * np.tan(np.pi / sides)
    normals = np.exp(2j * np.pi * np.arange(sides) / sides)
    return Shape(sides, np.outer(normals, 1 + 1j * along).ravel(), np.repeat(1j * normals, len(along)))


_ROUND = np.exp(2j * np.pi * np.arange(POINTS) / POINTS)
SHAPES = (Shape(0, _ROUND, 1j * _ROUND), _polygon(4), _polygon(6))


class Outline(NamedTuple):
    """A shape in a photo: its point z lies at `centre + size * z + squash * conj(z)`."""

    shape: Shape
    centre: complex
    size: complex
    squash: complex
    score: float

    @property
    def radius(self) -> float:
        return abs(self.size)

    def holds(self, point: complex) -> bool:
        return abs(point - self.centre) < self.radius


class Edges:
    """For each direction, how clearly an edge runs that way at each pixel of a square about a point.

    A pose is a row of an outline's centre, size and squash, in these pixels.
    """

    def __init__(self, photo: Pyramid, about: complex, radius: float, reach: float) -> None:
        self.step, far = radius / RADIUS, (reach + 2) * radius
        left, top = max(about.real - far, -radius), max(about.imag - far, -radius)
        right, bottom = (
            min(about.real + far, photo.width + radius),
            min(about.imag + far, photo.height + radius),
        )
        self.origin = complex(left, top)
        self.width, self.height = int((right - left) / self.step), int((bottom - top) / self.step)
        colours = photo.colours(grid(self.width, self.height) * self.step + self.origin, self.step)
        self.strengths = _strengths(np.sqrt(colours + 0.02))

    def outlines(self, shape: Shape, poses: Array, scores: Array) -> list[Outline]:
        placed = poses * self.step + [self.origin, 0, 0]
        rows = zip(placed.tolist(), scores.tolist(), strict=True)
        return [Outline(shape, centre, size, squash, score) for (centre, size, squash), score in rows]

    def poses(self, outlines: Sequence[Outline]) -> Array:
        rows = [(each.centre - self.origin, each.size, each.squash) for each in outlines]
        return np.asarray(np.array(rows) / self.step)

    def scores(self, shape: Shape, poses: Array) -> Array:
        """From 0 to 1. The weakest sectors count most, since artwork seldom agrees all the way round."""
        centre, size, squash = (poses[..., n, None].astype(np.complex64) for n in range(3))
        points, tangents = shape.points.astype(np.complex64), shape.tangents.astype(np.complex64)
        at = centre + size * points + squash * points.conj()
        direction = _direction(size * tangents + squash * tangents.conj())
        x = np.clip(at.real + 0.5, 0, self.width - 1).astype(np.intp)
        y = np.clip(at.imag + 0.5, 0, self.height - 1).astype(np.intp)
        found = self.strengths.take((direction * self.height + y) * self.width + x)
        sectors = np.sort(found[..., 0::3] + found[..., 1::3] + found[..., 2::3]).astype(np.float32)
        return np.asarray((sectors * _WEIGHTS).sum(-1) / (3 * _FULL))

    def refined(self, shape: Shape, poses: Array, steps: Sequence[float]) -> tuple[Array, Array]:
        """Each pose after climbing by these steps, in pixels, and its score."""
        moves = np.array([np.zeros(3), *(way * axis for axis in np.eye(3) for way in (1, -1, 1j, -1j))])
        first, rows = poses[:, None], np.arange(len(poses))
        for step in steps:
            tries = poses[:, None] + step * moves
            scores = self.scores(shape, tries)
            strain = np.abs(tries[..., 2] - first[..., 2]) / np.abs(first[..., 1])
            best = (scores - strain**2 * 2).argmax(1)
            poses, score = tries[rows, best], scores[rows, best]
        return poses, score

    def sweep(self, shape: Shape, forms: Sequence[tuple[complex, complex]], most: int) -> Array:
        """The poses that fit best anywhere, roughly, among these pairs of size and squash."""
        margin = 3 * RADIUS
        padded = np.pad(spread(self.strengths), ((0, 0), (margin, margin), (margin, margin)))
        # Every second pixel is enough. The four ways to take them are laid out apart, for speed.
        phases = [[np.ascontiguousarray(padded[:, y::2, x::2]) for x in (0, 1)] for y in (0, 1)]
        rows, columns = self.height // 2, self.width // 2
        best, which = np.zeros((rows, columns), np.uint16), np.zeros((rows, columns), np.intp)
        for number, (size, squash) in enumerate(forms):
            at = np.round(size * shape.points + squash * shape.points.conj()) + complex(margin, margin)
            directions = _direction(size * shape.tangents + squash * shape.tangents.conj())
            sectors = np.zeros((SECTORS, rows, columns), np.uint8)
            for n, (x, y) in enumerate(zip(at.real.astype(int), at.imag.astype(int), strict=True)):
                sectors[n // 3] += phases[y % 2][x % 2][directions[n], y // 2 :, x // 2 :][:rows, :columns]
            score = sectors.sum(0, np.uint16) + sectors.min(0).astype(np.uint16) * 4
            which[score > best] = number
            best = np.maximum(best, score)
        y, x = np.nonzero((best == spread(best)) & (best > _FULL * 8))
        y, x = (axis[np.argsort(best[y, x], kind="stable")[::-1][:most]] for axis in (y, x))
        return np.column_stack([2 * (x + 1j * y), np.array(forms)[which[y, x]]])


_WEIGHTS = np.array([4, 4, 3, 2, 1, 1, 1, 1], np.float32) / 17


def _direction(tangents: Array) -> Array:
    steps = np.arctan2(tangents.imag, tangents.real) * (DIRECTIONS / np.pi) + (DIRECTIONS + 0.5)
    return np.asarray(steps.astype(np.intp) & (DIRECTIONS - 1))


def _strengths(colours: Array) -> Array:
    """From the structure tensor, so a line counts as a step does, and light on dark as dark on light."""
    across, down = slopes(colours)
    xx, yy, xy = (soften((a * b).sum(0)) for a, b in ((across, across), (down, down), (across, down)))
    slope = np.sqrt(xx + yy)
    clarity = slope**2 / (slope**2 + (_STANDS_OUT * blur(slope, RADIUS // 2) + _FAINTEST) ** 2)
    cosine, sine = (yy - xx) / (xx + yy + 1e-9), -2 * xy / (xx + yy + 1e-9)
    clarity *= _FULL
    strengths = np.empty((DIRECTIONS, *slope.shape), np.uint8)
    for n, angle in enumerate(np.arange(DIRECTIONS, dtype=np.float32) * (2 * np.pi / DIRECTIONS)):
        agreement = np.maximum(cosine * np.cos(angle) + sine * np.sin(angle), 0)
        strengths[n] = agreement * agreement * clarity
    return strengths
