"""The line that was drawn last, which "More" and "Fewer" read again at another spacing."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import dist
from operator import itemgetter
from statistics import median
from typing import NamedTuple

from prehistoric.core.fault import Fault
from prehistoric.core.found_fields import StrokeField
from prehistoric.screens.workshop.lines import Line, Reading, in_even_row, with_one_fewer, with_one_more
from prehistoric.screens.workshop.tracing import Tracing

_FEW = 2


class LastLine(NamedTuple):
    """A line, the tracing `before` it, and its `readings`, of which one is `chosen`."""

    line: Line
    before: Tracing
    readings: Sequence[Reading]
    chosen: Reading

    @classmethod
    def likeliest(cls, line: Line, before: Tracing, readings: Sequence[Reading]) -> "LastLine":
        """The first reading, unless the step needs another number of fields."""
        step = line.along
        if step.counts:
            readings = [[_trusting_ends(line, field) for field in reading] for reading in readings]
        if step.gesture == "grid":
            readings = _rows(line, readings)
        elif [len(readings[0])] == step.counts:  # To find just the number that is needed settles any doubt.
            readings = [[field._replace(sure=True) for field in readings[0]], *readings[1:]]
        elif step.counts and len(readings[0]) > 1:
            readings = [*readings, with_one_fewer(readings[0])]
        options = [cls(line, before, readings, reading) for reading in readings]
        if step.counts:
            return next((each for each in options if len(each._new_fields()) in step.counts), options[0])
        # A short line from a den to a waterhole can be read at the size of those two.
        if line.begins and sum(options[0]._new_fields()) <= _FEW:
            return max(options, key=lambda each: sum(each._new_fields()))
        return options[0]

    def _new_fields(self) -> list[bool]:
        """For each field that the step would have, whether it is sure."""
        with suppress(Fault):
            tracing = self.laid()
            return [name not in tracing.unsure for name in tracing.tapped(self.line.along)]
        return []

    def laid(self) -> Tracing:
        return self.line.laid(self.before, self.chosen)

    def respaced(self, way: int) -> "LastLine | None":
        """The next reading with more fields, or with fewer if `way` is -1. One is made up if need be."""
        count, laid = len(self._new_fields()), self.laid()
        places = set(map(laid.place, laid.tapped(self.line.along)))
        own = [field for field in self.chosen if field.at in places]
        made_up = [(with_one_more if way > 0 else with_one_fewer)(own)] if len(own) >= 2 else []
        for readings in (self.readings, made_up):
            options = [self._replace(chosen=each) for each in readings]
            changes = [
                ((len(found) - count) * way, each) for each in options if (found := each._new_fields())
            ]
            if onward := [change for change in changes if change[0] > 0]:
                return min(onward, key=itemgetter(0))[1]
        return None


def _trusting_ends(line: Line, field: StrokeField) -> StrokeField:
    """In a short row, people put their finger down on a field and lift it from one."""
    is_end = min(dist(field.at, line.points[n]) for n in (0, -1)) < field.radius / 2
    return field._replace(sure=field.sure or is_end)


def _rows(line: Line, readings: Sequence[Reading]) -> list[Reading]:
    """A grid's cells are evenly spaced between its corners, so only their number is in doubt."""
    found = readings[0]
    ends = [
        cell.at if dist(cell.at, end) < cell.radius else end
        for cell, end in ((found[0], line.points[0]), (found[-1], line.points[-1]))
    ]
    steps = [dist(a.at, b.at) for a, b in pairwise(found)] or [2 * found[0].radius]
    likely = dist(*ends) / median(steps) + 1
    return [
        in_even_row(ends[0], ends[1], n) for n in sorted(line.along.counts, key=lambda n: abs(n - likely))
    ]
