"""Tracing with fewer taps, where the photo's fields have been found."""

from collections import deque
from contextlib import suppress
from functools import cache
from math import dist
from typing import Any

from prehistoric.boardmaking.builder import Lay, Mark, Proposal
from prehistoric.core.board import Field, Point
from prehistoric.core.boardfile import MOST_FIELDS
from prehistoric.core.found_fields import FoundField, FoundFields
from prehistoric.screens.workshop.tracing import Tracing


def read_found_fields(notes: Any) -> FoundFields:
    """It is only a help, so notes that are damaged count as none."""
    with suppress(TypeError, ValueError, OverflowError):
        fields, joins, path, is_ring = notes
        seen = tuple(
            FoundField(
                (float(x), float(y)), float(radius), str(colour), (float(r), float(g), float(b)), int(group)
            )
            for (x, y), radius, colour, (r, g, b), group in fields[:MOST_FIELDS]
        )
        found = FoundFields(
            seen, tuple((int(a), int(b)) for a, b in joins), tuple(map(int, path)), bool(is_ring)
        )
        if set(found.path).union(*found.joins) <= set(range(len(seen))):
            return found
    return FoundFields()


def with_proposal(tracing: Tracing, proposal: Proposal) -> Tracing:
    def name_at(at: Point) -> str:
        return next(name for name, point in tracing.points.items() if point[:2] == at)

    for step in tracing.steps:
        for at in proposal.fields.get(step.name, ()):
            tracing = (
                tracing.with_field(step, at) if isinstance(step, Lay) else tracing.with_tap(step, name_at(at))
            )
        if step.name in proposal.marks:
            tracing = tracing.with_taps(
                step, [f"{name_at(at)} {value}" for at, value in proposal.marks[step.name]]
            )
    return tracing


class Assistant:
    """With an empty `found`, every tap means just what it touches."""

    def __init__(self, found: FoundFields) -> None:
        self.found = found
        self._index = cache(self._field_under)  # Every tap asks again about every field that is laid.

    def meant(self, tracing: Tracing, step: Lay, at: Point) -> list[Point]:
        """The fields that a tap lays: the one that was found there, and those that go without saying."""
        fields, tapped = self.found.fields, self._index(at)
        if tapped is None:
            return [at]
        taken = {self._index(point[:2]) for point in tracing.points.values()}
        free = [n for n in range(len(fields)) if n not in taken]
        earlier = [self._index(tracing.points[name][:2]) if name else None for name in tracing.taps_of(step)]
        if step.link and not step.taps:
            meant = self._round_the_ring(step, earlier, tapped) or self._way(earlier[-1:], tapped, set(free))
        else:
            like = (n for n in free if fields[n].group == fields[tapped].group)
            meant = sorted({tapped, *like}, key=lambda n: dist(fields[n].at, fields[tapped].at))
            meant = meant[: step.taps and step.taps - len(earlier)]
        return [fields[n].at for n in meant][: MOST_FIELDS - len(tracing.points)]

    def alike(self, tracing: Tracing, step: Mark, field: Field) -> list[str]:
        """The fields that one tap marks: this one, and the unmarked ones like it if it is the first."""
        fields, places = self.found.fields, tracing.spacing.places
        if (tapped := self._index(field.at)) is None:
            return [field.id]
        group = fields[tapped].group
        like = [
            name
            for name, at in places.items()
            if (n := self._index(at)) is not None and fields[n].group == group
        ]
        if not set(tracing.tapped(step)).isdisjoint(like):
            return [field.id]
        on = {each.id for each in tracing.sketch.board.of_kind(*step.on)}
        return [name for name in like if name in on] if len(like) < len(on) / 2 else [field.id]

    def _field_under(self, at: Point) -> int | None:
        fields = self.found.fields
        under = (n for n, field in enumerate(fields) if dist(at, field.at) < field.radius)
        return min(under, key=lambda n: fields[n].radius, default=None)

    def _round_the_ring(self, step: Lay, earlier: list[int | None], tapped: int) -> list[int]:
        """A ring's second field gives its direction, and so the whole of it."""
        ring = self.found.path
        if not (step.closed and self.found.is_ring and len(earlier) == 1 and earlier[0] in ring):
            return []
        first = ring.index(earlier[0])
        onwards = [*ring[first + 1 :], *ring[:first]]
        return next((way for way in (onwards, onwards[::-1]) if way[0] == tapped), [])

    def _way(self, last: list[int | None], tapped: int, free: set[int]) -> list[int]:
        """The shortest way over fields that are not laid yet."""
        ways: dict[int | None, list[int]] = {origin: [] for origin in last}
        waiting = deque(ways)
        while waiting:
            here = waiting.popleft()
            for onward in (
                sum(pair) - here for pair in self.found.joins if here is not None and here in pair
            ):
                if onward in free and onward not in ways:
                    ways[onward] = [*ways[here], onward]
                    waiting.append(onward)
        return ways.get(tapped) or [tapped]
