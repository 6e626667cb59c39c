"""How like a small square of a photo is to each of the pictures on a box's tiles."""

import numpy as np

from prehistoric.core.device import Pixels
from prehistoric.vision.pixels import Array, Pyramid, grid, soften

SIDE, PATCH = 12, 0.72
"""A patch's side in pixels, and as a share of a tile's half."""

# They were set on the scenes of `benchmarks/tiles.py`.
_SHARES = (0.74, 0.86, 1.0, 1.15)  # Of a half, that its picture may fill: a close-up is framed by eye.
FLAT = 0.004  # Patterns with less variance than this are alike.
_TINT_WEIGHT, _MOST_TINT = 2.0, 0.4  # What another mean colour costs, and at most: each photo has its light.
DARK = 0.08  # Added to a brightness, so that noise in the dark is no pattern.


def square(side: int) -> Array:
    """Points over a square from -0.5 to 0.5."""
    return (grid(side, side) + (0.5 + 0.5j)) / side - (0.5 + 0.5j)


class Patches:
    """Squares of `SIDE` pixels, each as a pattern and a mean colour, in its own brightness."""

    def __init__(self, colours: Array) -> None:
        colours = soften(colours)
        means = colours.mean((2, 3), keepdims=True)
        brightness = means.mean(1, keepdims=True) + DARK
        self.patterns = ((colours - means) / brightness).reshape(len(colours), -1).astype(np.float32)
        self.variances = (self.patterns**2).mean(1)
        self.tints = (means / brightness).reshape(-1, 3)

    def likeness(self, others: "Patches") -> Array:
        """For each of these and each of the others: 1 if they are the same, and near 0 if unrelated."""
        shared = self.patterns @ others.patterns.T / self.patterns.shape[1]
        pattern = (2 * shared + FLAT) / (self.variances[:, None] + others.variances + FLAT)
        return np.asarray(pattern - tint_cost(self.tints[:, None] - others.tints))


def tint_cost(differences: Array) -> Array:
    """What is taken off a likeness for these differences in mean red, green and blue, on the last axis."""
    return np.asarray(np.minimum(_TINT_WEIGHT * differences.var(-1), _MOST_TINT))


class BoxPictures:
    """A box's pictures, in every quarter turn and framing. `strip` has them side by side, each a square."""

    def __init__(self, strip: Pixels) -> None:
        self._strip, self._side, self.count = Pyramid(strip), strip.height, strip.width // strip.height
        shapes = [turn * PATCH / share for turn in (1, 1j, -1, -1j) for share in _SHARES]
        colours = self.colours(np.array(shapes)[:, None, None] * square(SIDE))
        self._patches = Patches(colours)
        self.upright = [Patches(each[: len(_SHARES)]) for each in np.split(colours, self.count)]
        """Each picture unturned, in every framing."""

    def colours(self, grids: Array) -> Array:
        """Each picture on each of these grids, whose points are in its sides from its middle."""
        middles = np.arange(self.count)[:, None, None, None] + (0.5 + 0.5j)
        points, step = (middles + grids) * self._side - (0.5 + 0.5j), self._side * PATCH / grids.shape[-1]
        return np.moveaxis(self._strip.colours(points, step), 0, -3).reshape(-1, 3, *grids.shape[1:])

    def likeness(self, patches: Patches) -> Array:
        """For each patch, a row with its likeness to each picture."""
        each = patches.likeness(self._patches)
        return np.asarray(each.reshape(len(each), self.count, -1).max(-1))
