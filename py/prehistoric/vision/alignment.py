"""Finding a known board in a photo, however it is turned.

A small picture of the board is correlated with the photo at every size and turning. The best few places
are then fitted in ever finer detail, by Gauss-Newton steps on a homography.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from prehistoric.vision.homography import mapped, similarity
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array, Pyramid, blur, grid, slopes, soften, spread

TURNS = 24
"""How many turnings a search tries."""
FIRST_PLACES, MOST_PLACES = 16, 80
"""How many places are fitted: at first, and if none fits. A board of thin lines is faint when small."""
STAGES = ((24, MOST_PLACES), (44, 6), (88, 2))
"""The board's side in pixels, and how many places are still in the running."""
FINEST, STEPS = 176, 5
"""The board's side in the last fit, and the most steps that a fit takes."""

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
_LARGEST_BOARD, _SIZE_STEP, _SIZES = 1.4, 1.13, 14  # The sizes searched, from the photo's shorter side down.
_FOUND, _SURELY_FOUND = 0.3, 0.5
_BETTER_FIT = 0.015  # A smaller change of likeness comes from pieces that were moved.
_NUDGED = 0.8  # A board that keeps this share of its likeness has moved by a pixel or two at most.
_FOLLOWED = 0.7  # With less of its likeness, a better fit is only a fit to the hand that covers it.
_SEARCH_SHARE = 0.6  # Of the time that finding a board takes.
_BLACK_LEVEL = 0.08  # Added before a logarithm, so that noise in the dark is no detail.
_FLAT_VARIANCE = 0.002  # Detail weaker than this is not amplified.
_LEAST_CONTRAST = 0.3  # A poor fit's error is not scaled up by more than its inverse.
_DAMPING = 1e-4  # Keeps a step small where the board has little to hold on to.

# A fit to a row of like fields can stick one field off, so the best places are also tried a little aside.
_NUDGED_PLACES = 4
_NUDGES = (
    *(similarity(change) for change in (1.06, 1 / 1.06, np.exp(0.1j), np.exp(-0.1j))),
    *(similarity(1, 0.12 * way) for way in (1, -1, 1j, -1j)),
)
# Many boards look the same from each side but for their colours.
_QUARTER_TURNS = tuple(similarity(turn) for turn in (1j, -1, -1j))


class _Grain(NamedTuple):
    """How closely a search looks.

    In pixels: the board's `side`, the photo's `window`, and the `reach` of the largest detail that counts.
    The board is cut to a disc of this `radius`, in half sides.
    """

    side: int
    window: int
    reach: int
    radius: float


_COARSE = _Grain(side=24, window=96, reach=3, radius=1.05)
_FINE = _Grain(side=32, window=108, reach=1, radius=1.5)  # Tiles leave only a thin rim, and outshine it.


class Sweep(NamedTuple):
    """The poses that one search tries.

    Each of the `slants`, in degrees, is undone as for a usual lens. Sizes and turnings are `offset` steps on.
    """

    slants: tuple[float, ...]
    offset: float


SWEEPS = (Sweep((0, 35, 52), 0), Sweep((22, 43), 0.5), Sweep((12, 30, 47), 0.25), Sweep((26, 39), 0.75))
"""Each looks between the poses of those before it, so a board that one has missed is not missed for ever."""


class Square(NamedTuple):
    """The part of a picture that holds the board."""

    centre: complex
    reach: float

    def covers(self, points: Array) -> Array:
        apart = points - self.centre
        return np.asarray(np.maximum(abs(apart.real), abs(apart.imag)) < self.reach)


class Alignment(NamedTuple):
    """Where a board lies in a photo.

    `matrix` takes the square from -1 to 1 into the photo. `likeness` is a correlation, at most 1.
    """

    matrix: Array
    likeness: float


def unit_square(side: int) -> Array:
    return (grid(side, side) + (0.5 + 0.5j)) * (2 / side) - (1 + 1j)


def view(photo: Pyramid, matrix: Array, side: int) -> Array:
    """The board as the photo shows it, straightened."""
    corners = mapped(matrix, np.array([-1, 1, -1j, 1j]))
    step = float(np.sqrt(abs(corners[1] - corners[0]) * abs(corners[3] - corners[2]))) / side
    return photo.colours(mapped(matrix, unit_square(side)), max(step, 1))


class Aligner:
    """The finder of one board's picture in photos. The `tiled` squares may look like anything."""

    def __init__(self, picture: Pyramid, square: Square, tiled: Sequence[Square] = ()) -> None:
        self._picture, self._square, self._tiled = picture, square, tiled
        own = similarity(square.reach, square.centre)
        self._template = cache(lambda side: _Template(view(picture, own, side), _lasting(own, side, tiled)))

    def find(self, photo: Pyramid, sweep: Sweep) -> Job[Alignment]:
        """The likeliest place anywhere in the photo."""
        places = yield from _search(photo, self._picture, self._square, self._tiled, sweep)
        if not places:  # The photo is a mere strip.
            return Alignment(np.eye(3), 0)
        best = yield from self._best_of(photo, places[:FIRST_PLACES])
        if best.likeness < _SURELY_FOUND:
            aside = [_moved(place, nudge) for place in places[:_NUDGED_PLACES] for nudge in _NUDGES]
            best = max(best, (yield from self._best_of(photo, aside)), key=_likeness)
        if best.likeness < _FOUND and (others := places[FIRST_PLACES:MOST_PLACES]):
            best = max(best, (yield from self._best_of(photo, others)), key=_likeness)
        for turned in [_moved(best, turn) for turn in _QUARTER_TURNS]:
            best = max(
                best, (yield from self._fit(photo, turned.matrix, STAGES[-1][0], steps=0)), key=_likeness
            )
        return (yield from self._polished(photo, best))

    def _best_of(self, photo: Pyramid, places: list[Alignment]) -> Job[Alignment]:
        for stage, (side, most) in enumerate(STAGES):
            if stage == 1:
                places[2:2] = [_moved(places[0], turn) for turn in _QUARTER_TURNS]
            fitted = []
            for place in places[:most]:
                fitted.append((yield from self._fit(photo, place.matrix, side)))
            places = sorted(fitted, key=_likeness, reverse=True)
        return places[0]

    def follow(self, photo: Pyramid, last: Alignment) -> Job[Alignment]:
        """The place near the last one. It has the very same matrix, unless the board has moved."""
        side = STAGES[-1][0]
        stayed = yield from self._fit(photo, last.matrix, side, steps=0)
        if stayed.likeness > last.likeness - _BETTER_FIT:
            return stayed
        moved = last
        for side, _ in STAGES if stayed.likeness < _NUDGED * last.likeness else STAGES[-1:]:
            moved = yield from self._fit(photo, moved.matrix, side)
        if moved.likeness < max(stayed.likeness + _BETTER_FIT, _FOLLOWED * last.likeness):
            return stayed
        return (yield from self._polished(photo, moved))

    def _polished(self, photo: Pyramid, place: Alignment) -> Job[Alignment]:
        return place._replace(matrix=(yield from self._fit(photo, place.matrix, FINEST, steps=3)).matrix)

    def _fit(self, photo: Pyramid, matrix: Array, side: int, steps: int = STEPS) -> Job[Alignment]:
        best = Alignment(matrix, -1.0)
        for _ in range(steps + 1):
            yield _SEARCH_SHARE + (1 - _SEARCH_SHARE) * side / FINEST
            likeness, better = self._template(side).step(photo, matrix)
            if likeness <= best.likeness:
                break
            best, matrix = Alignment(matrix, likeness), better
        return best


def _likeness(place: Alignment) -> float:
    return place.likeness


def _moved(place: Alignment, change: Array) -> Alignment:
    return Alignment(place.matrix @ change, 0)


def _detail(colours: Array, reach: int) -> Array:
    """Brightness and two differences of colour, less their surroundings, so that light counts little."""
    red, green, blue = np.log(colours + _BLACK_LEVEL)
    channels = soften(np.stack([(red + green + blue) / 4, red - green, (red + green) / 2 - blue]))
    channels -= blur(channels, reach)
    return np.asarray(channels / np.sqrt(blur((channels * channels).sum(0), 2 * reach) + _FLAT_VARIANCE))


def _lasting(matrix: Array, side: int, tiled: Sequence[Square]) -> Array:
    """Which pixels of a `view` of the picture no tile can cover."""
    points, lasting = mapped(matrix, unit_square(side)), np.ones((side, side), bool)
    for square in tiled:
        lasting &= ~square.covers(points)
    return lasting


def _search(
    photo: Pyramid, picture: Pyramid, square: Square, tiled: Sequence[Square], sweep: Sweep
) -> Job[list[Alignment]]:
    small, window, reach, radius = _FINE if tiled else _COARSE
    turns = np.exp(2j * np.pi * (np.arange(TURNS) + sweep.offset) / TURNS)
    disc = np.abs(unit_square(small)) < radius
    turned = (similarity(square.reach / turn, square.centre) for turn in turns)
    templates = np.stack(
        [_detail(view(picture, each, small), reach) * disc * _lasting(each, small, tiled) for each in turned]
    )
    templates /= np.sqrt((templates**2).sum((1, 2, 3), keepdims=True))
    spectra = np.fft.rfft2(templates, (window, window)).conj().astype(np.complex64)
    longest, shortest = max(photo.width, photo.height), min(photo.width, photo.height)
    sizes = shortest * _LARGEST_BOARD / _SIZE_STEP ** (np.arange(_SIZES) + sweep.offset)
    sides = [side for side in sizes if side > longest * small / window * 0.9]
    trials, found = [(side / small, slant) for side in sides for slant in np.radians(sweep.slants)], []
    for number, (step, slant) in enumerate(trials):
        yield _SEARCH_SHARE * number / len(trials)
        tilt = np.array([[1, 0, 0], [0, np.cos(slant), 0], [0, -np.sin(slant) / longest, 1]])
        middle = similarity(1, complex(photo.width, photo.height) / 2)
        into_photo = middle @ tilt @ similarity(step, -step * (0.5 + 0.5j) * (window - 1))
        points = mapped(into_photo, grid(window, window))
        seen = _detail(photo.colours(points, step), reach) * photo.holds(points)
        products = (np.fft.rfft2(seen).astype(np.complex64) * spectra).sum(1)
        scores = np.fft.irfft2(products, (window, window))[:, : window - small + 1, : window - small + 1]
        peaks = np.flatnonzero(scores == spread(scores))
        for peak in peaks[np.argsort(-scores.ravel()[peaks])[:3]]:
            turn, y, x = np.unravel_index(peak, scores.shape)
            centre = complex(x, y) + (0.5 + 0.5j) * (small - 1)
            found.append(
                Alignment(into_photo @ similarity(turns[turn] * small / 2, centre), float(scores[turn, y, x]))
            )
    return sorted(found, key=_likeness, reverse=True)


class _Template:
    """A straight picture of the board, prepared for fitting to a photo by Gauss-Newton steps."""

    def __init__(self, colours: Array, lasting: Array) -> None:
        self.side, self.lasting = colours.shape[-1], lasting
        self.reach = max(3, self.side // 20)
        detail, at = _detail(colours, self.reach), unit_square(self.side)
        across, down = (slope * lasting * (self.side / 2) for slope in slopes(detail))
        detail *= lasting
        x, y = at.real, at.imag
        outward = across * x + down * y
        changes = [across * x, across * y, across, down * x, down * y, down, -outward * x, -outward * y]
        self.detail, self.changes = detail.ravel(), np.stack(changes).reshape(8, -1).astype(np.float32)
        normal = np.einsum("ik,jk->ij", self.changes, self.changes).astype(float)
        self.solver = np.linalg.inv(normal + np.eye(8) * (_DAMPING * normal.trace() + 1e-9))

    def step(self, photo: Pyramid, matrix: Array) -> tuple[float, Array]:
        """The likeness at this place, and a place that should be better."""
        seen = (_detail(view(photo, matrix, self.side), self.reach) * self.lasting).ravel()
        shared = float(seen @ self.detail) / (float(self.detail @ self.detail) + 1e-9)
        likeness = shared * float(np.linalg.norm(self.detail) / (np.linalg.norm(seen) + 1e-9))
        error = seen / max(shared, _LEAST_CONTRAST) - self.detail
        change = self.solver @ (self.changes * error).sum(1)
        better = matrix @ np.linalg.inv(np.eye(3) + np.append(change, 0).reshape(3, 3))
        return likeness, better / better[2, 2]
