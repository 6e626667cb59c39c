"""Finding a box's tiles in a photo of them lying anyhow on a table.

Each picture is sought at every size and turning. The best places are fitted closely, and then paired.
"""

from collections.abc import Iterator, Sequence
from itertools import product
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
_STEPS = ((1, 0.55), (1, 0.65), (0.6, 0.7), (0.6, 0.7), (0.3, 0))  # Each with the likeness to go on from.
_SHIFTS = 0.06 * np.array([0, 1, -1, 1j, -1j, 0, 0, 0, 0])  # A whole step, in halves,
_CHANGES = 0.1 * np.array([0, 0, 0, 0, 0, 1, -1, 1j, -1j])  # and in a side's logarithm.
_SURE, _SURE_BESIDE = 0.87, 0.82  # The likeness of a half, and of one beside a half that lacks a partner.
_OTHER_SIZE = 1.45  # A half that is so much larger or smaller than most is none.
_OVERLAP, _FARTHEST = 0.65, 1.45  # The least and the most from a half to its partner, in halves.
_NEARER = 1.07  # A partner must be so much nearer than any other half.


class Half(NamedTuple):
    """Half a tile in a photo. `side` is one of its sides, which says its size and its turning."""

    at: complex
    side: complex
    picture: int = 0
    likeness: float = 0


def find_tiles(photo: Pixels, box: Pixels) -> Job[list[tuple[int, int]]]:
    """The two pictures of each tile. `box` has the pictures side by side, each a square."""
    pyramid, pictures = Pyramid(photo), BoxPictures(box)
    places = yield from part(_search(pyramid, pictures), 0, 0.7)
    halves = _distinct((yield from part(_fitted(pyramid, pictures, places, _SURE), 0.7, 0.95)))
    beside = [
        Half(half.at + half.side * way * far, half.side)
        for half in halves
        if not _partner(half, halves)
        for way, far in product((1, 1j, -1, -1j), (0.9, 1.1))
    ]
    more = yield from part(_fitted(pyramid, pictures, beside, _SURE_BESIDE), 0.95, 1)
    return _paired(_distinct([*halves, *more]))


def _search(photo: Pyramid, pictures: BoxPictures) -> Job[list[Half]]:
    """Whatever looks roughly like a half."""
    turns = np.exp(2j * np.pi * np.arange(_TURNS) / _TURNS)
    templates = soften(pictures.colours(square(_ROUGH) / turns[:, None, None] * _ROUGH_SHARE))
    places = []
    for number, size in enumerate(_SIZES * max(photo.width, photo.height)):
        step = 0.9 * size * _ROUGH_SHARE / _ROUGH
        points = grid(*(max(round(each / step / 8), 2) * 8 for each in (photo.width, photo.height))) * step
        searched = _Searched(soften(photo.colours(points, step)))
        for turned in templates.reshape(pictures.count, _TURNS, *templates.shape[1:]):
            best, turn = np.zeros(points.shape), np.zeros(points.shape, complex)
            for way, template in zip(turns, turned, strict=True):
                yield (number / len(_SIZES)) ** 3
                likeness = searched.likeness(template)
                best, turn = np.maximum(best, likeness), np.where(likeness > best, way, turn)
            best -= searched.tint_cost(turned[0])
            places += [Half(complex(points.flat[n]), size * turn.flat[n]) for n in _peaks(best)]
    return places


def _peaks(likeness: Array) -> Iterator[int]:
    peaks = np.flatnonzero((likeness == spread(spread(likeness))) & (likeness > _LIKELY))
    yield from peaks[np.argsort(-likeness.flat[peaks])[:_PLACES]].tolist()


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

    def likeness(self, template: Array) -> Array:
        means = template.mean((1, 2), keepdims=True)
        pattern = ((template - means) / (means.mean() + DARK)).astype(np.float32)
        spectrum = (self._spectrum * (self._down @ pattern @ self._across.T)).sum(0)
        shared = np.fft.irfft2(spectrum, self._shape) / pattern.size / self._brightness
        return np.asarray(2 * shared / (self._variances + (pattern**2).mean() + FLAT))

    def tint_cost(self, template: Array) -> Array:
        means = template.mean((1, 2))
        return tint_cost(self._tints - means / (means.mean() + DARK))


def _fitted(photo: Pyramid, pictures: BoxPictures, places: Sequence[Half], least: float) -> Job[list[Half]]:
    """Those of the places that are halves, each moved, turned and sized until it fits best."""
    halves = []
    for number, place in enumerate(places):
        yield number / len(places)
        half = place
        for step, promising in _STEPS:
            middles, sides = half.at + half.side * _SHIFTS * step, half.side * np.exp(_CHANGES * step)
            points = middles[:, None, None] + sides[:, None, None] * square(SIDE) * PATCH
            colours = photo.colours(points, max(abs(half.side) * PATCH / SIDE, 1))
            likeness = pictures.likeness(Patches(np.moveaxis(colours, 0, 1)))
            best, picture = divmod(int(likeness.argmax()), pictures.count)
            half = Half(complex(middles[best]), complex(sides[best]), picture + 1, float(likeness.max()))
            if half.likeness < promising:
                break
        if half.likeness > least:
            halves.append(half)
    return halves


def _distinct(found: Sequence[Half]) -> list[Half]:
    """The best of those that overlap, and only of the usual size."""
    halves: list[Half] = []
    for half in sorted(found, key=lambda each: -each.likeness):
        size = abs(half.side) / median(abs(each.side) for each in halves or [half])
        is_free = all(abs(half.at - other.at) > _OVERLAP * abs(other.side) for other in halves)
        if is_free and 1 / _OTHER_SIZE < size < _OTHER_SIZE:
            halves.append(half)
    return halves


def _paired(halves: list[Half]) -> list[tuple[int, int]]:
    """Tiles may touch, so the plainest pairs go first, which makes others plain."""
    tiles, left = [], [*halves]
    while partners := {each: other for each in left if (other := _partner(each, left))}:
        one, other = min(
            partners.items(),
            key=lambda pair: (partners.get(pair[1]) != pair[0], abs(pair[0].at - pair[1].at)),
        )
        tiles.append((one.picture, other.picture))
        left = [each for each in left if each not in (one, other)]
    return tiles


def _partner(half: Half, halves: list[Half]) -> Half | None:
    """The only half that lies beside this one, or by far the nearest."""

    def distance(other: Half) -> float:
        return abs(other.at - half.at)

    def is_beside(other: Half) -> bool:
        return distance(other) < _FARTHEST * (abs(half.side) + abs(other.side)) / 2

    near = sorted((each for each in halves if each != half and is_beside(each)), key=distance)
    is_plain = len(near) == 1 or (near and distance(near[1]) > _NEARER * distance(near[0]))
    return near[0] if is_plain else None
