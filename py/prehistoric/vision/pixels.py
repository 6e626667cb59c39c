"""Pictures as arrays. The last two axes are rows and columns, and a pixel's centre is at whole numbers."""

from math import log2
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from prehistoric.core.device import Pixels

Array: TypeAlias = NDArray[Any]

SMALLEST_RADIUS = 5
"""A field with fewer pixels to its radius can be neither found nor read."""


class Pyramid:
    """An image pyramid: a picture with its halvings, so that it can be read at any scale."""

    def __init__(self, pixels: Pixels) -> None:
        content, self.width, self.height = pixels
        rows = np.frombuffer(content, np.uint8).reshape(self.height, self.width, 4)
        if min(self.width, self.height) < 2:  # Sampling reads two pixels each way.
            rows = np.pad(rows, ((0, 1), (0, 1), (0, 0)), "edge")
        self._levels = [np.ascontiguousarray(rows[..., :3].transpose(2, 0, 1))]
        while min(self._levels[-1].shape[1:]) >= 16:
            self._levels.append(_halved(self._levels[-1]))

    def colours(self, points: Array, step: float) -> Array:
        """Red, green and blue from 0 to 1, at points that lie about `step` pixels apart."""
        level = min(max(int(log2(step) + 0.35), 0), len(self._levels) - 1)
        return sample(self._levels[level], (points + (0.5 + 0.5j)) / 2**level - (0.5 + 0.5j)) / 255

    def holds(self, points: Array) -> Array:
        x, y = points.real, points.imag
        return np.asarray((x >= 0) & (x <= self.width - 1) & (y >= 0) & (y <= self.height - 1))


def _halved(image: Array) -> Array:
    rows, columns = (side // 2 * 2 for side in image.shape[1:])
    pairs = image[:, 0:rows:2, :columns].astype(np.uint16) + image[:, 1:rows:2, :columns]
    return np.asarray((pairs[..., ::2] + pairs[..., 1::2] + 2) >> 2, np.uint8)


def grid(width: int, height: int) -> Array:
    """Every pixel's place. Throughout this package a point is the complex number x + iy."""
    return (np.arange(width) + 1j * np.arange(height)[:, None]).astype(np.complex64)


def sample(image: Array, points: Array) -> Array:
    """Bilinear. Beyond the edge, the edge goes on."""
    height, width = image.shape[-2:]
    x = np.clip(points.real, 0, width - 1.001).astype(np.float32)
    y = np.clip(points.imag, 0, height - 1.001).astype(np.float32)
    left, top = np.floor(x), np.floor(y)
    x -= left
    y -= top
    index = top.astype(np.intp) * width + left.astype(np.intp)
    flat = image.reshape(*image.shape[:-2], -1)
    upper = flat.take(index, -1) * (1 - x) + flat.take(index + 1, -1) * x
    lower = flat.take(index + width, -1) * (1 - x) + flat.take(index + (width + 1), -1) * x
    return np.asarray(upper + (lower - upper) * y)


def neighbours(image: Array, axis: int) -> tuple[Array, Array]:
    """Each pixel's neighbour before and after it along an axis."""
    turned = image.swapaxes(axis, 0)
    before, after = np.empty_like(turned), np.empty_like(turned)
    before[1:], before[0], after[:-1], after[-1] = turned[:-1], turned[0], turned[1:], turned[-1]
    return before.swapaxes(axis, 0), after.swapaxes(axis, 0)


def soften(image: Array) -> Array:
    """The least blur: 1, 2, 1 each way."""
    for axis in (-1, -2):
        before, after = neighbours(image, axis)
        image = (before + after + image + image) * 0.25
    return image


def spread(image: Array) -> Array:
    """The greatest value within one pixel."""
    for axis in (-1, -2):
        image = np.maximum(image, np.maximum(*neighbours(image, axis)))
    return image


def slopes(image: Array) -> tuple[Array, Array]:
    (left, right), (above, below) = neighbours(image, -1), neighbours(image, -2)
    return (right - left) * 0.5, (below - above) * 0.5


def blur(image: Array, reach: int) -> Array:
    """The mean within `reach` pixels each way, as far as the picture goes."""
    for axis in (-1, -2):
        places = np.arange(image.shape[axis])
        first, last = np.maximum(places - reach, 0), np.minimum(places + reach, places[-1])
        sums = image.cumsum(axis, np.float32)
        counts = (last - first + 1).astype(np.float32)
        total = sums.take(last, axis) - (sums - image).take(first, axis)
        image = total / (counts if axis == -1 else counts[:, None])
    return image


def ramp(values: Array, low: float, high: float) -> Array:
    """0 up to `low`, 1 from `high`, and a straight line between."""
    return np.asarray(np.clip((values - low) / (high - low), 0, 1))
