"""Finding a box's tiles in a photo of them lying anyhow on a table.

Each picture is sought at every size and turning. The best places are fitted closely, and then paired.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from statistics import median
from typing import NamedTuple

import numpy as np

from prehistoric.core.device import Pixels
from prehistoric.vision.job import Job, part
from prehistoric.vision.pictures import DARK, FLAT, PATCH, SIDE, BoxPictures, Patches, square, tint_cost
from prehistoric.vision.pixels import Array, Pyramid, blur, grid, soften, spread

# They were set on the photos of `benchmarks/tiles.py`.
_SIZES = np.geomspace(1 / 4.5, 1 / 22, 9)  # Of a half, in the photo's longer side.
_ROUGH, _TURNS = 9, 20  # A patch's side in the search, in pixels; and how many turnings are tried.
_ROUGH_SHARE = 0.62  # Of a picture, that the search looks for: its edge may show the tile's, or the table.
_PLACES, _LIKELY = 60, 0.45  # For each picture and size: how many places are fitted, and from what likeness.
_SURE = 0.84  # The least likeness of a half.
_STEPS = ((1, 0.55), (1, 0.65), (0.6, 0.7), (0.6, 0.7), (0.3, _SURE))  # Each with the likeness to go on from.
_SHIFTS = 0.06 * np.array([0, 1, -1, 1j, -1j, 0, 0, 0, 0])  # A whole step, in halves,
_CHANGES = 0.1 * np.array([0, 0, 0, 0, 0, 1, -1, 1j, -1j])  # and in a side's logarithm.
_PEERS = 0.06  # True halves fit within this of the best. A tile's edge on wood can reach 0.9.
_OTHER_SIZE = 1.45  # A half that is so much larger or smaller than most is none.
_OVERLAP = 0.65  # In halves: two places that are nearer are one.
_FARTHEST = 1.2  # From a half to its partner, as a share of the usual.
_NEARER = 1.07  # A partner must be so much nearer than any other half.


class Half(NamedTuple):
    """Half a tile in a photo. `side` is one of its sides, which says its size and its turning."""

    at: complex
    side: complex
    picture: int
    likeness: float


def find_tiles(photo: Pixels, box: Pixels) -> Job[list[tuple[int, int]]]:
    """The two pictures of each tile. `box` has the pictures side by side, each a square."""
    pyramid, pictures, halves = Pyramid(photo), BoxPictures(box), list[Half]()
    turns = np.exp(2j * np.pi * np.arange(_TURNS) / _TURNS)
    templates = soften(pictures.colours(square(_ROUGH) / turns[:, None, None] * _ROUGH_SHARE))
    for number, size in enumerate(_SIZES * max(photo.width, photo.height)):
        step = 0.9 * size * _ROUGH_SHARE / _ROUGH
        points = grid(*(max(round(each / step / 8), 2) * 8 for each in (photo.width, photo.height))) * step
        searched, done = _Searched(soften(pyramid.colours(points, step))), (number / len(_SIZES)) ** 2
        for picture, turned in enumerate(np.split(templates, pictures.count), 1):
            places, ways = yield from part(searched.likeliest(turned), done, done)
            fitting = _fitted(pyramid, pictures, picture, points.flat[places], size * turns[ways])
            halves += yield from part(fitting, done, done)
    if len(halves := _distinct(halves)) < 2:
        return []
    pitch = median(min(abs(half.at - other.at) for other in halves if other != half) for half in halves)
    for lone in [half for half in halves if not _partner(half, halves, pitch)]:
        halves += yield from part(_beside(pyramid, pictures, lone, pitch), 1, 1)
    tiles = Counter(_paired(_distinct(halves), pitch))
    return [tile for tile, count in tiles.items() if count == 1]  # What repeats is the tablecloth.


def _beside(photo: Pyramid, pictures: BoxPictures, half: Half, pitch: float) -> Job[list[Half]]:
    """The halves next to this one, which the search has missed. A snowflake fits in more ways than four."""
    ways = pitch * half.side / abs(half.side) * np.exp(2j * np.pi * np.arange(12) / 12)
    middles, sides = np.repeat(half.at + ways, 4), np.outer(ways, [1, 1j, -1, -1j]).ravel()
    found = []
    for picture in range(1, pictures.count + 1):
        found += yield from _fitted(photo, pictures, picture, middles, sides)
    return found


class _Searched:
    """A photo at one size, which compares a template with every place at once, as `Patches` would."""

    def __init__(self, colours: Array) -> None:
        reach, self._shape = _ROUGH // 2, colours.shape[1:]
        means = blur(colours, reach)
        self._brightness = means.mean(0) + DARK
        self._tints = np.moveaxis(means / self._brightness, 0, -1)
        self._variances = (blur(colours**2, reach) - means**2).mean(0) / self._brightness**2
        self._spectrum = np.fft.rfft2(np.roll(colours, (reach, reach), (1, 2))).astype(np.complex64)
        # A template is so small that two products give its spectrum sooner than a transform would.
        self._down, self._across = (
            np.exp(2j * np.pi * np.outer(np.arange(count), np.arange(_ROUGH)) / size).astype(np.complex64)
            for count, size in zip(self._spectrum.shape[1:], self._shape, strict=True)
        )

    def likeliest(self, templates: Array) -> Job[tuple[Array, Array]]:
        """The pixels that look most like one of a picture's turnings, and for each, which."""
        best, which = np.zeros(self._shape), np.zeros(self._shape, np.intp)
        for number, template in enumerate(templates):
            yield 0.0
            likeness = self._likeness(template)
            best, which = np.maximum(best, likeness), np.where(likeness > best, number, which)
        means = templates[0].mean((1, 2))
        best -= tint_cost(self._tints - means / (means.mean() + DARK))
        peaks = np.flatnonzero((best == spread(spread(best))) & (best > _LIKELY))
        peaks = peaks[np.argsort(-best.flat[peaks])[:_PLACES]]
        return peaks, which.flat[peaks]

    def _likeness(self, template: Array) -> Array:
        means = template.mean((1, 2), keepdims=True)
        pattern = ((template - means) / (means.mean() + DARK)).astype(np.float32)
        spectrum = (self._spectrum * (self._down @ pattern @ self._across.T)).sum(0)
        shared = np.fft.irfft2(spectrum, self._shape) / pattern.size / self._brightness
        return np.asarray(2 * shared / (self._variances + (pattern**2).mean() + FLAT / 4))


def _fitted(
    photo: Pyramid, pictures: BoxPictures, picture: int, middles: Array, sides: Array
) -> Job[list[Half]]:
    """Those of the places that show this picture, each moved, turned and sized until it fits best."""
    fits = np.zeros(0)
    for step, promising in _STEPS:
        if not len(middles):
            return []
        yield 0.0
        middles, sides = (
            middles[:, None] + np.outer(sides, _SHIFTS * step),
            np.outer(sides, np.exp(_CHANGES * step)),
        )
        points = middles.reshape(-1, 1, 1) + sides.reshape(-1, 1, 1) * square(SIDE) * PATCH
        colours = photo.colours(points, max(abs(sides[0, 0]) * PATCH / SIDE, 1))
        fits = (
            Patches(np.moveaxis(colours, 0, 1))
            .likeness(pictures.upright[picture - 1])
            .max(1)
            .reshape(sides.shape)
        )
        best = fits.max(1) > promising
        chosen = np.flatnonzero(best), fits.argmax(1)[best]
        middles, sides, fits = middles[chosen], sides[chosen], fits[chosen]
    return [
        Half(at, side, picture, fit)
        for at, side, fit in zip(middles.tolist(), sides.tolist(), fits.tolist(), strict=True)
    ]


def _distinct(found: Sequence[Half]) -> list[Half]:
    """The best of those that overlap, and only those of the usual size and of their picture's likeness."""
    halves: list[Half] = []
    best: dict[int, float] = {}
    for half in sorted(found, key=lambda each: -each.likeness):
        size = abs(half.side) / median(abs(each.side) for each in halves or [half])
        is_free = all(abs(half.at - other.at) > _OVERLAP * abs(other.side) for other in halves)
        is_peer = half.likeness > best.setdefault(half.picture, half.likeness) - _PEERS
        if is_free and is_peer and 1 / _OTHER_SIZE < size < _OTHER_SIZE:
            halves.append(half)
    return halves


def _paired(halves: list[Half], pitch: float) -> list[tuple[int, int]]:
    """Tiles may touch, so the surest and plainest pairs go first, which makes others plain."""
    tiles, left = [], list[Half]()
    for _, peers in groupby(halves, lambda half: half.likeness > halves[0].likeness - _PEERS):
        left += peers
        while partners := {each: other for each in left if (other := _partner(each, left, pitch))}:
            mutual = [pair for pair in partners.items() if partners.get(pair[1]) == pair[0]]
            one, other = min(mutual or partners.items(), key=lambda pair: abs(pair[0].at - pair[1].at))
            tiles.append((min(one.picture, other.picture), max(one.picture, other.picture)))
            left = [each for each in left if each not in (one, other)]
    return tiles


def _partner(half: Half, halves: list[Half], pitch: float) -> Half | None:
    """The only half that lies beside this one, or by far the nearest. Most lie a `pitch` apart."""

    def distance(other: Half) -> float:
        return abs(other.at - half.at)

    near = sorted(
        (each for each in halves if each != half and distance(each) < _FARTHEST * pitch), key=distance
    )
    is_plain = len(near) == 1 or (near and distance(near[1]) > _NEARER * distance(near[0]))
    return near[0] if is_plain else None
