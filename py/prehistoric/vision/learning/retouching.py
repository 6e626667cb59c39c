"""Painting out the pieces that stood on a board when it was photographed.

The camera later compares the table with this picture, and would take them for a part of the print.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from prehistoric.core.board import Point
from prehistoric.core.device import Pixels
from prehistoric.vision.pixels import Array, Pyramid, grid, ramp

_CIRCLE = np.exp(2j * np.pi * np.arange(32) / 32)
_BLENDED = 0.12  # The outer share of a patch's radius, over which it fades into the photo.


class Patch(NamedTuple):
    """A disc to paint over, with a copy of what lies round `twin`, or else with the colour at its rim."""

    at: Point
    radius: float
    twin: Point | None = None


def retouched(pixels: Pixels, patches: Sequence[Patch]) -> Pixels:
    photo = Pyramid(pixels)
    rows = np.frombuffer(pixels.content, np.uint8).reshape(pixels.height, pixels.width, 4).copy()
    for patch in patches:
        at, reach = complex(*patch.at), round(patch.radius) + 1
        left, top = max(round(at.real) - reach, 0), max(round(at.imag) - reach, 0)
        part = rows[top : top + 2 * reach + 1, left : left + 2 * reach + 1, :3]
        offsets = grid(part.shape[1], part.shape[0]) + complex(left, top) - at
        cover = 1 - ramp(np.abs(offsets) / patch.radius, 1 - _BLENDED, 1)[..., None]
        part[:] = part * (1 - cover) + 255 * _paint(photo, patch, offsets).transpose(1, 2, 0) * cover
    return Pixels(rows.tobytes(), pixels.width, pixels.height)


def _paint(photo: Pyramid, patch: Patch, offsets: Array) -> Array:
    if patch.twin:
        return photo.colours(complex(*patch.twin) + offsets, 1)
    rim = photo.colours(complex(*patch.at) + patch.radius * (1 - _BLENDED) * _CIRCLE, 1)
    return np.asarray(np.median(rim, 1)[:, None, None])
