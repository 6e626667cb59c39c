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
    """An image pyramid: a picture with its halvings, so that it can be read at any scale.

    Making one costs nothing: a pixel stays one packed number, and a halving is made when it is first read.
    """

    def __init__(self, pixels: Pixels) -> None:
        content, self.width, self.height = pixels
        rows = np.frombuffer(content, np.uint8).reshape(self.height, self.width, 4)
        if min(self.width, self.height) < 2:  # Sampling reads two pixels each way.
            rows = np.pad(rows, ((0, 1), (0, 1), (0, 0)), "edge")
        self._levels = [np.ascontiguousarray(rows).view(np.uint32)[..., 0]]

    def colours(self, points: Array, step: float) -> Array:
        """Red, green and blue from 0 to 1, at points that lie about `step` pixels apart."""
        level = max(int(log2(step) + 0.35), 0)
        while len(self._levels) <= level and min(self._levels[-1].shape) >= 16:
            self._levels.append(_halved(self._levels[-1]))
        level = min(level, len(self._levels) - 1)
        corners, x, y = _round_about(self._levels[level], (points + (0.5 + 0.5j)) / 2**level - (0.5 + 0.5j))
        return _between([_unpacked(each) for each in corners], x, y) * np.float32(1 / 255)

    def holds(self, points: Array) -> Array:
        x, y = points.real, points.imag
        return np.asarray((x >= 0) & (x <= self.width - 1) & (y >= 0) & (y <= self.height - 1))


def _halved(packed: Array) -> Array:
    rows, columns = (side // 2 * 2 for side in packed.shape)
    pairs = _mean(packed[0:rows:2, :columns], packed[1:rows:2, :columns]) | np.uint32(0x01010101)
    return _mean(pairs[:, ::2], pairs[:, 1::2])


def _mean(one: Array, other: Array) -> Array:
    """Of all four bytes of a pixel at once, rounded down."""
    return np.asarray((one & other) + (((one ^ other) & np.uint32(0xFEFEFEFE)) >> np.uint32(1)))


def _unpacked(packed: Array) -> Array:
    channels = np.atleast_1d(packed).view(np.uint8).reshape(*np.shape(packed), 4)[..., :3]
    return channels.transpose(-1, *range(channels.ndim - 1)).astype(np.float32, order="C")


def grid(width: int, height: int) -> Array:
    """Every pixel's place. Throughout this package a point is the complex number x + iy."""
    return (np.arange(width) + 1j * np.arange(height)[:, None]).astype(np.complex64)


def sample(image: Array, points: Array) -> Array:
    """Bilinear. Beyond the edge, the edge goes on."""
    return _between(*_round_about(image, points))


def _round_about(image: Array, points: Array) -> tuple[list[Array], Array, Array]:
    """The four pixels round each point, and how far across and down it lies between them."""
    height, width = image.shape[-2:]
    x = np.clip(points.real, 0, width - 1.001).astype(np.float32)
    y = np.clip(points.imag, 0, height - 1.001).astype(np.float32)
    left, top = np.floor(x), np.floor(y)
    x -= left
    y -= top
    index = top.astype(np.intp) * width + left.astype(np.intp)
    flat = image.reshape(*image.shape[:-2], -1)
    return [flat.take(index + offset, -1) for offset in (0, 1, width, width + 1)], x, y


def _between(corners: list[Array], x: Array, y: Array) -> Array:
    rest = 1 - x
    upper, lower = corners[0] * rest + corners[1] * x, corners[2] * rest + corners[3] * x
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
