"""Reading the top face of a die at rest, with a network that `training/dice.py` trains."""

from typing import NamedTuple

import numpy as np

from prehistoric.core.chance import Die
from prehistoric.vision import network
from prehistoric.vision.pixels import Array, Pyramid, grid

WEIGHTS = "models/dice.npz"
SIDE, MARGIN = 40, 1.25
"""The network sees a square of `SIDE` pixels, which reaches `MARGIN` of the die's radii from its middle."""
PIPS, COLOURS, NO_DIE, OUTLINE = slice(0, 6), slice(6, 12), 12, slice(13, 17)
"""The network's outputs: a score for each answer, then where the die is, in four parts of each cell."""

# Chosen on drawn dice that the network was not trained on: `python -m benchmarks dice` has the figures.
_SURE = 0.85
_LEAST_RADIUS = 6  # In pixels. A smaller die has no pips left.
_BODY_SAMPLES = 8  # Each way.
_SECOND_LOOKS = ((0j, 1.0, 1), (0.06 + 0.06j, 0.92, -1), (-0.06j, 1.1, -1))  # Shift, size and mirroring.


class DieSeen(NamedTuple):
    """A die in a frame. Its `face` is None if it cannot be read surely; a colour is its number (ALL-2)."""

    face: int | None
    at: complex
    radius: float


def read_die(photo: Pyramid, at: complex, reach: float, kind: Die = "number") -> DieSeen | None:
    """The die that lies within about `reach` pixels of `at`, or None. The photo must be upright."""
    for _ in range(2):
        (cells,) = _look(photo, [(at, reach, 1)])
        if cells[..., OUTLINE].max() < 0:
            return None
        middle, radius = _outline(cells)
        at, reach = at + middle * reach * MARGIN, radius * reach * MARGIN
    looks = _look(photo, [(at + shift * reach, size * reach, way) for shift, size, way in _SECOND_LOOKS])
    odds = network.softmax(looks[..., : NO_DIE + 1].mean((1, 2))).mean(0)
    if odds[NO_DIE] > 0.5 or reach < _LEAST_RADIUS:
        return None
    faces = odds[COLOURS if kind == "colour" else PIPS]
    return DieSeen(int(faces.argmax()) + 1 if faces.max() > _SURE else None, at, reach)


def brightness(photo: Pyramid, die: DieSeen) -> float:
    """That of a die's body, from 0 to 1. Its pips are too small to count."""
    return float(np.median(photo.colours(die.at + _square(_BODY_SAMPLES) * 0.6 * die.radius, 1).max(0)))


def spread_out(cells: Array) -> Array:
    """Cells whose channels are the parts of a square, as one picture of those parts."""
    *outer, rows, columns, channels = cells.shape
    parts = round(channels**0.5)
    squares = cells.reshape(*outer, rows, columns, parts, parts).swapaxes(-2, -3)
    return squares.reshape(*outer, rows * parts, columns * parts)


def _square(side: int) -> Array:
    return np.asarray((grid(side, side) + (0.5 + 0.5j)) * 2 / side - (1 + 1j))


def _look(photo: Pyramid, squares: list[tuple[complex, float, int]]) -> Array:
    images = [
        photo.colours(at + _square(SIDE)[:, ::way] * radius * MARGIN, max(2 * radius * MARGIN / SIDE, 1))
        for at, radius, way in squares
    ]
    return network.run(network.load(WEIGHTS), network.normalised(np.moveaxis(np.stack(images), 1, 3)))


def _outline(cells: Array) -> tuple[complex, float]:
    """The die's middle, and the radius of a circle of its area, in halves of the square that was seen."""
    inside = network.sigmoid(spread_out(cells[..., OUTLINE]))
    middle = (inside * _square(len(inside))).sum() / inside.sum()
    return complex(middle), float(np.sqrt(4 * inside.mean() / np.pi))
