"""Finding the fields under a finger's stroke.

The strip under the stroke is read at a range of sizes, and a network marks what may be a field of each.
The marks of one size and its neighbours are then chained, at as even a pace as they allow.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from prehistoric.core.board import Point
from prehistoric.core.fault import N_, Fault
from prehistoric.core.found_fields import StrokeField
from prehistoric.vision.job import Job
from prehistoric.vision.learning.band import Band, band_under, lengths_along
from prehistoric.vision.learning.network import activations, trained_weights
from prehistoric.vision.pixels import Array, Pyramid, neighbours

MOST_FIELDS = 250
"""Under one stroke. Smaller fields than would give so many are not looked for."""
# Lengths in shares of the photo's longer side.
_SMALLEST_RADIUS, _LARGEST_RADIUS, _SHORTEST_STROKE, _LONGEST_STROKE = 0.008, 0.09, 0.02, 25
_SIZE_STEP = 1.25
# The thresholds were set on drawn tracks that the network was not trained on.
_FAINTEST, _EVEN, _SURE = 0.01, 0.15, 0.35  # Chances: worth a thought, as likely as not, and beyond doubt.
_SIZE_SPREAD = 0.45  # Of log radii along one track.
_END_REACH = 0.9  # A field's middle may lie so many radii past an end of the stroke.
_CLOSEST = 1.25  # Two fields' middles are at least so many radii apart.
_LEAST_EVIDENCE = 0.1  # The share of a stroke that fields must cover, weighted by their chances.
_MOST_RETRACED = 0.4  # The share of a stroke that may run over itself.
_GREEDS = (0, -1.2, 1.2, 2.4)  # Added to each field's worth, for readings with fewer fields or more.


class Marks(NamedTuple):
    """What may be fields. `reached` is how far along the stroke each lies."""

    reached: Array
    centres: Array
    radii: Array
    chances: Array

    def picked(self, which: Array) -> "Marks":
        return Marks(*(column[which] for column in self))


def read_stroke(
    photo: Pyramid, points: Sequence[Point], usual_radius: float | None = None
) -> Job[list[list[StrokeField]]]:
    """The ways to read the fields under a stroke, the likeliest first, or a `Fault` if there are none.

    The other readings have more fields or fewer. `usual_radius` is that of fields found earlier.
    """
    stroke, side = np.array([complex(*point) for point in points]), max(photo.width, photo.height)
    length = _checked_length(stroke, side)
    smallest = max(_SMALLEST_RADIUS * side, length / MOST_FIELDS / 2, 1)
    radii = smallest * _SIZE_STEP ** np.arange(
        max(np.log(_LARGEST_RADIUS * side / smallest), 0.1) / np.log(_SIZE_STEP)
    )
    found = []
    for radius in radii:
        found.append(_marks_in(band_under(photo, stroke, radius), length))
        yield 1 - smallest / radius / _SIZE_STEP
    evidence = np.array([(m.chances**2 * 2 * m.radii).sum() for m in found]) / (length + 2 * radii)
    if evidence.max() < _LEAST_EVIDENCE:
        raise Fault(N_("No fields were found under that line. Draw it through their middles."))
    if usual_radius:
        evidence *= 0.5 + 0.5 * _near_size(radii, usual_radius)
    marks, ranked = Marks(*map(np.concatenate, zip(*found, strict=True))), radii[np.argsort(-evidence)]
    readings: dict[int, list[StrokeField]] = {}
    for radius, greed in [*((ranked[0], greed) for greed in _GREEDS), *((each, 1) for each in ranked[1:6])]:
        fields = _chain(_of_size(marks, radius), radius, greed)
        readings.setdefault(len(fields), fields)
        yield 1
    return [fields for fields in readings.values() if fields]


def _checked_length(stroke: Array, side: float) -> float:
    lengths = lengths_along(stroke)
    if np.abs(stroke - stroke[0]).max() < _SHORTEST_STROKE * side:
        raise Fault(N_("That line is only a dot. Draw it along the fields."))
    if lengths[-1] > _LONGEST_STROKE * side or _retraced(stroke, lengths, side) > _MOST_RETRACED:
        raise Fault(N_("That line is a scribble. Draw along the fields once, in their order."))
    return float(lengths[-1])


def _retraced(stroke: Array, lengths: Array, side: float) -> float:
    """The share of a stroke that comes back to within a small field's width of where it has been."""
    reach = 2 * _SMALLEST_RADIUS * side
    reached = np.linspace(0, lengths[-1], 400)
    line = np.interp(reached, lengths, stroke)
    is_earlier = reached[:, None] - reached > 2 * reach
    return float((is_earlier & (np.abs(line[:, None] - line) < reach)).any(1).mean())


def _marks_in(band: Band, length: float) -> Marks:
    odds, aside, size = activations(band.features, trained_weights())[-1].T
    before, after = neighbours(odds, 0)
    chances = 0.5 + 0.5 * np.tanh(odds / 2)
    # The top of the parabola through a peak and its neighbours, in columns.
    shift = np.clip((after - before) / (2 * (2 * odds - before - after) + 1e-6), -0.5, 0.5)
    onward = shift * (band.reached[1] - band.reached[0])
    centres = band.middles + band.sideways * (aside * band.radius - 1j * onward)
    marks = Marks(band.reached + onward, centres, band.radius * np.exp(np.clip(size, -0.4, 0.4)), chances)
    is_under = np.abs(marks.reached - length / 2) < length / 2 + _END_REACH * band.radius
    return marks.picked(is_under & (odds >= before) & (odds > after) & (chances > _FAINTEST))


def _near_size(radii: Array, radius: float) -> Array:
    return np.asarray(np.exp(-((np.log(radii / radius) / _SIZE_SPREAD) ** 2) / 2))


def _of_size(marks: Marks, radius: float) -> Marks:
    """The marks in order along the stroke, each the less likely the further it is from this size."""
    marks = marks._replace(chances=marks.chances * _near_size(marks.radii, radius) ** 2)
    order = np.argsort(marks.reached)
    return marks.picked(order[marks.chances[order] > _FAINTEST])


def _chain(marks: Marks, radius: float, greed: float) -> list[StrokeField]:
    """The best chain, found twice: the first gives the track's pace, and how evenly it keeps it."""
    worth = np.log(marks.chances / _EVEN) + greed
    first = marks.picked(_best_chain(marks, worth, 2 * radius, 0))
    steps = np.abs(np.diff(first.centres))
    if len(steps) >= 3:
        pace = np.median(steps)
        unevenness = np.percentile(np.abs(np.log(steps / pace)), 70)
        evenness = min(1 / (unevenness + 0.1) ** 2 / 3, 12) * len(steps) / (len(steps) + 3)
        first = marks.picked(_best_chain(marks, worth, pace, evenness))
    return [
        StrokeField((round(at.real, 1), round(at.imag, 1)), round(size, 1), chance > _SURE)
        for at, size, chance in zip(*(column.tolist() for column in first[1:]), strict=True)
    ]


def _best_chain(marks: Marks, worth: Array, pace: float, evenness: float) -> Array:
    """The indexes of the marks whose worth, less the cost of their uneven steps, is greatest."""
    if not len(worth):
        return np.zeros(0, int)
    apart = np.abs(marks.centres[:, None] - marks.centres)
    along, sizes = marks.reached[:, None] - marks.reached, (marks.radii[:, None] + marks.radii) / 2
    costs = evenness * np.log(np.maximum(apart, along - pace) / pace + 1e-6) ** 2
    costs[(apart < _CLOSEST * sizes) | (along < 0.5 * sizes)] = np.inf
    # To begin late or end early is as if a step had been so long.
    lead_in, lead_out = (
        evenness * np.log(np.maximum(np.abs(marks.reached - end) / pace, 1)) ** 2
        for end in marks.reached[[0, -1]]
    )
    best, previous = worth - lead_in, np.full(len(worth), -1)
    for n in range(1, len(worth)):
        totals = best[:n] - costs[n, :n]
        if totals[k := totals.argmax()] > -lead_in[n]:
            best[n], previous[n] = totals[k] + worth[n], k
    chain = [int((best - lead_out).argmax())]
    while previous[chain[-1]] >= 0:
        chain.append(previous[chain[-1]])
    return np.array(chain[::-1])
