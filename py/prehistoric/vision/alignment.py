"""Finding a known board in a photo, however it is turned.

A small picture of the board is correlated with the photo at every size and turning. The best few places
are then fitted in ever finer detail, by Gauss-Newton steps on a homography.
"""

from typing import NamedTuple

import numpy as np

from prehistoric.vision.homography import mapped, similarity
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array, Pyramid, blur, grid, slopes, soften, spread

SMALL, WINDOW, TURNS = 24, 96, 24
"""The board's side and the photo's in the search, in pixels; and how many turnings are tried."""
STAGES = ((24, 16, 5), (44, 6, 5), (88, 2, 5), (176, 1, 4))
"""The board's side in pixels, how many places are still in the running, and the steps for each."""

# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
_LARGEST_BOARD, _SIZE_STEP, _SIZES = 1.4, 1.13, 14  # The sizes searched, from the photo's shorter side down.
_FORESHORTENINGS = (1, 0.75)  # A slanted photo is squashed from top to bottom.
_BLACK_LEVEL = 0.08  # Added before a logarithm, so that noise in the dark is no detail.
_FLAT_VARIANCE = 0.002  # Detail weaker than this is not amplified.
_LEAST_CONTRAST = 0.3  # A poor fit's error is not scaled up by more than its inverse.
_DAMPING = 1e-4  # Keeps a step small where the board has little to hold on to.


class Square(NamedTuple):
    """The part of a picture that holds the board."""

    centre: complex
    reach: float


class Alignment(NamedTuple):
    """`matrix` takes the square from -1 to 1 into the photo. `likeness` is a correlation, at most 1."""

    matrix: Array
    likeness: float


def unit_square(side: int) -> Array:
    return (grid(side, side) + (0.5 + 0.5j)) * (2 / side) - (1 + 1j)


def view(photo: Pyramid, matrix: Array, side: int) -> Array:
    """The board as the photo shows it, straightened."""
    corners = mapped(matrix, np.array([-1, 1, -1j, 1j]))
    step = float(np.sqrt(abs(corners[1] - corners[0]) * abs(corners[3] - corners[2]))) / side
    return photo.colours(mapped(matrix, unit_square(side)), max(step, 1))


def align(photo: Pyramid, picture: Pyramid, square: Square) -> Job[Alignment]:
    own = similarity(square.reach, square.centre)
    places = yield from _search(photo, picture, square)
    if not places:  # The photo is a mere strip.
        return Alignment(np.eye(3), 0)
    for stage, (side, most, steps) in enumerate(STAGES):
        template, fitted = _Template(view(picture, own, side)), []
        if stage == 1:  # Many boards look the same from each side but for their colours.
            places[2:2] = [Alignment(places[0].matrix @ similarity(turn), 0) for turn in (1j, -1, -1j)]
        for place in places[:most]:
            yield 0.6 + 0.1 * stage
            fitted.append(template.fit(photo, place.matrix, steps))
        places = sorted(fitted, key=lambda each: -each.likeness)
    return places[0]


def _detail(colours: Array, reach: int) -> Array:
    """Brightness and two differences of colour, less their surroundings, so that light counts little."""
    red, green, blue = np.log(colours + _BLACK_LEVEL)
    channels = soften(np.stack([(red + green + blue) / 4, red - green, (red + green) / 2 - blue]))
    channels -= blur(channels, reach)
    return np.asarray(channels / np.sqrt(blur((channels * channels).sum(0), 2 * reach) + _FLAT_VARIANCE))


def _search(photo: Pyramid, picture: Pyramid, square: Square) -> Job[list[Alignment]]:
    turns = np.exp(2j * np.pi * np.arange(TURNS) / TURNS)
    disc = np.abs(unit_square(SMALL)) < 1.05
    turned = (similarity(square.reach / turn, square.centre) for turn in turns)
    templates = np.stack([_detail(view(picture, each, SMALL), 3) * disc for each in turned])
    templates /= np.sqrt((templates**2).sum((1, 2, 3), keepdims=True))
    spectra = np.fft.rfft2(templates, (WINDOW, WINDOW)).conj().astype(np.complex64)
    longest, shortest = max(photo.width, photo.height), min(photo.width, photo.height)
    sizes = shortest * _LARGEST_BOARD / _SIZE_STEP ** np.arange(_SIZES)
    sides = [side for side in sizes if side > longest * SMALL / WINDOW * 0.9]
    trials, found = [(side / SMALL, squash) for side in sides for squash in _FORESHORTENINGS], []
    for number, (step, squash) in enumerate(trials):
        yield 0.6 * number / len(trials)
        into_photo = np.diag([step, step * squash, 1]) @ similarity(1, -(0.5 + 0.5j) * (WINDOW - 1))
        into_photo[:2, 2] += photo.width / 2, photo.height / 2
        points = mapped(into_photo, grid(WINDOW, WINDOW))
        window = _detail(photo.colours(points, step), 3) * photo.holds(points)
        products = (np.fft.rfft2(window).astype(np.complex64) * spectra).sum(1)
        scores = np.fft.irfft2(products, (WINDOW, WINDOW))[:, : WINDOW - SMALL + 1, : WINDOW - SMALL + 1]
        peaks = np.flatnonzero(scores == spread(scores))
        for peak in peaks[np.argsort(-scores.ravel()[peaks])[:3]]:
            turn, y, x = np.unravel_index(peak, scores.shape)
            centre = complex(x, y) + (0.5 + 0.5j) * (SMALL - 1)
            found.append(
                Alignment(into_photo @ similarity(turns[turn] * SMALL / 2, centre), float(scores[turn, y, x]))
            )
    return sorted(found, key=lambda each: -each.likeness)


class _Template:
    """A straight picture of the board, prepared for fitting to a photo by Gauss-Newton steps."""

    def __init__(self, colours: Array) -> None:
        self.side = colours.shape[-1]
        self.reach = max(3, self.side // 20)
        detail, at = _detail(colours, self.reach), unit_square(self.side)
        across, down = (slope * (self.side / 2) for slope in slopes(detail))
        x, y = at.real, at.imag
        outward = across * x + down * y
        changes = [across * x, across * y, across, down * x, down * y, down, -outward * x, -outward * y]
        self.detail, self.changes = detail.ravel(), np.stack(changes).reshape(8, -1).astype(np.float32)
        normal = np.einsum("ik,jk->ij", self.changes, self.changes).astype(float)
        self.solver = np.linalg.inv(normal + np.eye(8) * (_DAMPING * normal.trace() + 1e-9))

    def fit(self, photo: Pyramid, matrix: Array, steps: int) -> Alignment:
        best = Alignment(matrix, -1.0)
        for _ in range(steps + 1):
            seen = _detail(view(photo, matrix, self.side), self.reach).ravel()
            shared = float(seen @ self.detail) / (float(self.detail @ self.detail) + 1e-9)
            likeness = shared * float(np.linalg.norm(self.detail) / (np.linalg.norm(seen) + 1e-9))
            if likeness <= best.likeness:
                break
            best = Alignment(matrix, likeness)
            error = seen / max(shared, _LEAST_CONTRAST) - self.detail
            change = self.solver @ (self.changes * error).sum(1)
            matrix = matrix @ np.linalg.inv(np.eye(3) + np.append(change, 0).reshape(3, 3))
            matrix /= matrix[2, 2]
        return best
