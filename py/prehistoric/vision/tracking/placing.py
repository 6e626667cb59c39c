"""Placing pieces one by one where they explain the most pixels that no other piece explains."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from prehistoric.vision.detections import LARGE_FIELD, PieceSet
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array, blur
from prehistoric.vision.tracking.canvas import Canvas
from prehistoric.vision.tracking.silhouettes import SPACING, PieceShape, Silhouettes

_ON_FIELD = 0.95  # A foot within this share of a field's radius stands on it.
_BESIDE = 1.7  # In usual radii: how far beyond a field's edge a piece still belongs to it.
_OFF_CENTRE, _OFF_FIELD = 0.12, 0.2  # The strength that a piece loses at a small field's edge, and beyond it.
_ELBOW_ROOM, _CROWDED = 1.5, 0.6  # Two feet nearer than so many of a piece's radii lose this much strength.
_WORTH_TRYING = 0.05  # The least support round the middle of a piece for its foot to be tried.
_MOST_FEET = 1500  # For each set. More come only from a frame that is noise.
_PIXEL_COST = 0.1  # Keeps a shape from growing over its own shadow.


class Placed(NamedTuple):
    """A piece with its foot on the canvas."""

    pieces: PieceSet
    foot: complex
    field: str
    strength: float
    beside: frozenset[str] = frozenset()
    untouched: bool = False


class Wanted(NamedTuple):
    """A piece to be placed: anywhere that its set can stand, or on one field."""

    pieces: PieceSet
    field: str | None = None


class Feet:
    """The places where a piece of one set is tried. `support` says how much each pixel looks like one."""

    def __init__(
        self, canvas: Canvas, silhouettes: Silhouettes, pieces: PieceSet, shape: PieceShape, support: Array
    ) -> None:
        self.shape, self.support = shape, support.ravel()
        numbers = canvas.numbers(pieces.fields)
        numbers = numbers[
            np.argsort(canvas.radii[numbers], kind="stable")
        ]  # A field may lie in a larger one.
        self.ids = [canvas.ids[number] for number in numbers]
        centres, radii = canvas.centres[numbers], canvas.radii[numbers]
        large = radii > LARGE_FIELD * canvas.usual
        rings = centres[large, None] + 0.6 * radii[large, None] * np.exp(2j * np.pi * np.arange(8) / 8)
        feet = np.concatenate([centres, rings.ravel(), _promising(canvas, silhouettes, shape, support)])
        distances = np.abs(feet.astype(np.complex64)[:, None] - centres.astype(np.complex64))
        near = distances < radii + _BESIDE * canvas.usual
        self.at, distances, self._near = (each[near.any(1)] for each in (feet, distances, near))
        within = distances < _ON_FIELD * radii
        self._on_field = within.any(1)
        self.field = np.where(self._on_field, within.argmax(1), (distances - radii).argmin(1))
        outward = distances[np.arange(len(self.at)), self.field] / radii[self.field]
        self.handicap = np.where(self._on_field, _OFF_CENTRE * outward**2 * ~large[self.field], _OFF_FIELD)
        self.pixels, self.weights = silhouettes.samples(shape, self.at)
        self.reach = float(np.abs(silhouettes.tops(shape, self.at)).max()) + shape.radius * canvas.usual

    def beside(self, foot: int) -> frozenset[str]:
        return frozenset(
            () if self._on_field[foot] else (self.ids[n] for n in np.flatnonzero(self._near[foot]))
        )

    def belonging_to(self, field: str) -> Array:
        number = self.ids.index(field)
        return np.asarray((self.field == number) | (self._near[:, number] & ~self._on_field))


def _promising(canvas: Canvas, silhouettes: Silhouettes, shape: PieceShape, support: Array) -> Array:
    feet = canvas.points[::SPACING, ::SPACING]
    middles = feet + 0.3 * silhouettes.tops(shape, feet)
    rows, columns = feet.shape
    cells = np.clip(middles.imag / SPACING + 0.5, 0, rows - 1).astype(np.intp) * columns
    cells += np.clip(middles.real / SPACING + 0.5, 0, columns - 1).astype(np.intp)
    promise = blur(support[::SPACING, ::SPACING], 1).take(cells).ravel()
    tried = np.flatnonzero(promise > _WORTH_TRYING)
    return np.asarray(feet.ravel()[tried[np.argsort(-promise[tried])[:_MOST_FEET]]])


class Placing:
    """Pieces on a canvas. A pixel that one of them explains counts neither for another nor against it."""

    def __init__(self, canvas: Canvas, silhouettes: Silhouettes, feet: Mapping[PieceSet, Feet]) -> None:
        self._canvas, self._silhouettes, self._feet = canvas, silhouettes, feet
        self._explained = np.zeros(canvas.width * canvas.height, np.int8)
        self._claims: list[Array] = []
        self._strengths = {pieces: np.zeros(len(each.at)) for pieces, each in feet.items()}
        self._stale = {pieces: np.ones(len(each.at), bool) for pieces, each in feet.items()}
        self.placed: list[Placed] = []

    def pixels(self, piece: Placed, grown: float = 0) -> Array:
        return self._silhouettes.pixels(self._feet[piece.pieces].shape, piece.foot, grown)

    def strongest(self, pieces: PieceSet) -> list[Placed]:
        """The pieces of one set, the plainest first."""
        return sorted(
            (each for each in self.placed if each.pieces == pieces), key=lambda each: -each.strength
        )

    def add(self, piece: Placed) -> None:
        feet = self._feet[piece.pieces]
        pixels = self._silhouettes.pixels(feet.shape, piece.foot, grown=1)
        self._claims.append(pixels if piece.untouched else pixels[feet.support[pixels] > 0])
        self.placed.append(piece)
        self._explained[self._claims[-1]] += 1
        self._outdate(piece)

    def remove(self, piece: Placed) -> None:
        number = self.placed.index(piece)
        self._explained[self._claims.pop(number)] -= 1
        self._outdate(self.placed.pop(number))

    def fill(self, wanted: Iterable[Wanted], least: float) -> Job[None]:
        """Place those of the wanted pieces that reach the `least` strength, the plainest first."""
        left, placed = Counter(wanted), []
        while left := +left:
            yield 0.0
            best, each = max(((self._best(each), each) for each in left), key=lambda pair: pair[0].strength)
            if best.strength < least:
                break
            self.add(best)
            placed.append((best, each))
            left[each] -= 1
        for piece, each in placed:  # The first ones were placed before their neighbours were known.
            yield 0.5
            self.remove(piece)
            if (best := self._best(each)).strength >= least:
                self.add(best)

    def elsewhere(self, pieces: PieceSet, without: Sequence[Placed] = ()) -> dict[str, float]:
        """For each field, the strength of one more piece of this set there, if some pieces were not."""
        for piece in without:
            self.remove(piece)
        feet, strengths = self._feet[pieces], self._strengths_of(pieces)
        best = np.full(len(feet.ids), -1.0)
        np.maximum.at(best, feet.field, strengths)
        for piece in without:
            self.add(piece)
        return dict(zip(feet.ids, best.tolist(), strict=True))

    def fit_of(self, piece: Placed, shapes: Sequence[PieceShape]) -> Array:
        """How many more pixels each shape would explain than it gets wrong, near this piece's foot."""
        self.remove(piece)
        support = self._feet[piece.pieces].support
        steps = np.arange(-3, 4) * SPACING
        feet = piece.foot + (steps + 1j * steps[:, None]).ravel()
        number = self._canvas.ids.index(piece.field)
        centre, radius = self._canvas.centres[number], self._canvas.radii[number]
        likely = 1 - _OFF_CENTRE * (np.abs(feet - centre) / radius) ** 2 * 2 * (
            radius < LARGE_FIELD * self._canvas.usual
        )
        fits = []
        for shape in shapes:
            pixels, weights = self._silhouettes.samples(shape, feet)
            sums = ((support[pixels] - _PIXEL_COST) * (self._explained[pixels] == 0) * (weights > 0)).sum(1)
            fits.append((sums * likely).max())
        self.add(piece)
        return np.array(fits)

    def _best(self, wanted: Wanted) -> Placed:
        feet, strengths = self._feet[wanted.pieces], self._strengths_of(wanted.pieces)
        if wanted.field:
            strengths = np.where(feet.belonging_to(wanted.field), strengths, -np.inf)
        foot = int(strengths.argmax())
        field = wanted.field or feet.ids[feet.field[foot]]
        return Placed(wanted.pieces, complex(feet.at[foot]), field, float(strengths[foot]), feet.beside(foot))

    def _strengths_of(self, pieces: PieceSet) -> Array:
        feet, stale = self._feet[pieces], np.flatnonzero(self._stale[pieces])
        if len(stale):
            pixels, others = feet.pixels[stale], np.array([each.foot for each in self.placed], complex)
            support = (feet.support[pixels] * (self._explained[pixels] == 0) * feet.weights[stale]).sum(1)
            room = _ELBOW_ROOM * feet.shape.radius * self._canvas.usual
            crowded = (np.abs(feet.at[stale, None] - others) < room).any(1)
            self._strengths[pieces][stale] = support - feet.handicap[stale] - _CROWDED * crowded
            self._stale[pieces][:] = False
        return self._strengths[pieces]

    def _outdate(self, piece: Placed) -> None:
        for pieces, feet in self._feet.items():
            reach = max(feet.reach, self._feet[piece.pieces].reach) + self._canvas.usual
            self._stale[pieces] |= np.abs(feet.at - piece.foot) < reach
