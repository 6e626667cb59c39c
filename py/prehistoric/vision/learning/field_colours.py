"""How printed fields look: the names of their colours, and which of them bear the same picture."""

from collections.abc import Sequence

import numpy as np

from prehistoric.core.board import Point
from prehistoric.core.found_fields import FieldColour
from prehistoric.vision.colours import hue_saturation_value
from prehistoric.vision.pixels import Array, Pyramid, grid

Disc = tuple[Point, float]
"""A field's middle and radius."""

# The ranges of hue, saturation and value that people call by each name. A name may have several.
_RANGES = [
    ("red", (-18, 14), (0.45, 1), (0.35, 1)),
    ("orange", (14, 41), (0.35, 1), (0.7, 1)),
    ("brown", (10, 48), (0.3, 1), (0.22, 0.7)),
    ("yellow", (41, 65), (0.3, 1), (0.55, 1)),
    ("green", (65, 171), (0.18, 1), (0.22, 1)),
    ("blue", (171, 252), (0.18, 1), (0.22, 1)),
    ("purple", (252, 305), (0.18, 1), (0.22, 1)),
    ("purple", (305, 335), (0.18, 1), (0.22, 0.72)),
    ("pink", (305, 342), (0.18, 1), (0.72, 1)),
    ("pink", (-18, 14), (0.18, 0.45), (0.65, 1)),
    ("white", (-180, 180), (0, 0.16), (0.55, 1)),
    ("white", (25, 65), (0, 0.28), (0.65, 1)),
    ("black", (-180, 180), (0, 1), (0, 0.22)),
    ("black", (-180, 180), (0, 0.2), (0, 0.4)),
]
NAMES = tuple(dict.fromkeys(name for name, *_ in _RANGES))
_ERRORS = np.array([4, 0.05, 0.06])  # How far off a hue, a saturation and a value are, in the tests' photos.
_FOREIGN = 3  # A colour that is so many errors from every name on offer is none of them.
_SAME_PAINT = 0.09  # Fields that are printed alike differ by less in every channel.
_WARMEST_WHITE = 0.36  # The saturation of white under the tests' warmest lamp.
_RINGS = np.outer([0.12, 0.28, 0.44, 0.58, 0.72], np.exp(2j * np.pi * np.arange(16) / 16))


def _rings_of(photo: Pyramid, fields: Sequence[Disc]) -> Array:
    """The colours on a few circles in each field, by channel, field, circle and angle."""
    points = np.array([complex(*at) + radius * _RINGS for at, radius in fields])
    return photo.colours(points, max(min(radius for _, radius in fields) / 8, 1))


def colours_of(photo: Pyramid, fields: Sequence[Disc], names: Sequence[str] = NAMES) -> list[FieldColour]:
    """Each field's colour, past any symbol in its middle, as the nearest of these names."""
    paints = _in_daylight(photo, _commonest(_rings_of(photo, fields)[:, :, 2:].reshape(3, len(fields), -1)))
    alike = np.abs(paints[:, :, None] - paints[:, None]).max(0) < _SAME_PAINT
    groups = np.arange(len(fields))
    for n in range(len(fields)):
        groups[n] = np.argmax(alike[n] & (groups == np.arange(len(fields))))
    distances = _distances(paints @ alike / alike.sum(0), names)
    nearest, second = np.sort(distances, 0)[:2]
    sure = (second - nearest > 1) & (nearest < _FOREIGN)
    columns = (distances.argmin(0).tolist(), sure.tolist(), groups.tolist())
    return [FieldColour(names[name], is_sure, group) for name, is_sure, group in zip(*columns, strict=True)]


def _commonest(samples: Array) -> Array:
    """For each field, the mean of the colours round the one that most of its samples share."""
    alike = np.abs(samples[..., None] - samples[..., None, :]).max(0) < _SAME_PAINT
    chosen = alike[np.arange(len(alike)), alike.sum(-1).argmax(-1)]
    return np.asarray((samples * chosen).sum(-1) / chosen.sum(-1))


def _in_daylight(photo: Pyramid, paints: Array) -> Array:
    """Fields' colours, brightened, and without a lamp's warmth where some of them are nearly white."""
    step = max(photo.width, photo.height) / 60
    whole = photo.colours(
        grid(int(photo.width / step) + 1, int(photo.height / step) + 1) * step, max(step, 1)
    )
    brightest = max(np.percentile(whole.max(0), 98), np.percentile(paints.max(0), 90)) + 0.01
    paints = paints * min(0.93 / brightest, 2)
    hue, saturation, value = hue_saturation_value(paints)
    is_white = (np.abs(hue - 40) < 25) & (saturation < _WARMEST_WHITE) & (value > 0.6)
    if is_white.sum() >= 3:
        tint = np.median(paints[:, is_white], 1, keepdims=True)
        paints = paints * tint.max() / tint
    return np.asarray(np.clip(paints, 0, 1))


def _distances(paints: Array, names: Sequence[str]) -> Array:
    """For each name and paint, by how many errors the paint lies outside the name's nearest range."""
    low, high = np.array([ranges for _, *ranges in _RANGES]).transpose(2, 0, 1)[:, :, None]
    off = np.column_stack(hue_saturation_value(paints)) - (low + high) / 2
    off[..., 0] = (off[..., 0] + 180) % 360 - 180
    outside = np.linalg.norm(np.maximum(np.abs(off) - (high - low) / 2, 0) / _ERRORS, axis=-1)
    return np.array([outside[[each[0] == name for each in _RANGES]].min(0) for name in names])


def differences(photo: Pyramid, fields: Sequence[Disc]) -> list[list[float]]:
    """For each two fields, how unlike they look, whichever way they are turned and however they are lit."""
    rings = _rings_of(photo, fields)
    rings = rings / (np.percentile(rings.max(0), 80, axis=(1, 2)) + 0.15)[:, None, None]
    shades = np.percentile(rings, (15, 50, 85), axis=-1).transpose(2, 0, 1, 3).reshape(len(fields), -1)
    return [np.sqrt(((shades - each) ** 2).mean(1)).tolist() for each in shades]
