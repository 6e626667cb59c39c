"""How far each traced field is from its nearest neighbour, kept up to date as fields come and go."""

from bisect import bisect_left, bisect_right, insort
from collections.abc import Mapping, Sequence
from math import dist, inf
from typing import NamedTuple

from prehistoric.core.board import Point


class Spacing(NamedTuple):
    """How much room each traced field has. `row` has the names from left to right."""

    places: Mapping[str, Point]
    room: Mapping[str, float]
    row: Sequence[str]

    def nearest(self, at: Point) -> str | None:
        away = self._around(at)
        return min(away, key=away.__getitem__, default=None)

    def with_place(self, name: str, at: Point) -> "Spacing":
        away, places, row = self._around(at), {**self.places, name: at}, list(self.row)
        crowded = {other: gap for other, gap in away.items() if gap < self.room[other]}
        insort(row, name, key=places.__getitem__)
        return Spacing(places, {**self.room, **crowded, name: min(away.values(), default=inf)}, row)

    def without(self, name: str) -> "Spacing":
        places, room, row = dict(self.places), dict(self.room), list(self.row)
        del places[name], room[name]
        row.remove(name)
        for other, gap in self._around(self.places[name]).items():
            if gap == room.get(other):
                room[other] = _room_of(row.index(other), row, places)
        return Spacing(places, room, row)

    def _around(self, at: Point) -> dict[str, float]:
        """Distances to some places: the nearest, and all that have no nearer neighbour than `at`."""
        reach, place = max(self.room.values(), default=0) + 1, self.places.__getitem__
        first = bisect_left(self.row, (at[0] - reach, -inf), key=place)
        last = bisect_right(self.row, (at[0] + reach, inf), key=place)
        away = {name: dist(at, place(name)) for name in self.row[first:last]}
        if min(away.values(), default=inf) <= reach:
            return away
        return {name: dist(at, other) for name, other in self.places.items()}


def spacing_of(places: Mapping[str, Point]) -> Spacing:
    row = sorted(places, key=places.__getitem__)
    return Spacing(places, {name: _room_of(n, row, places) for n, name in enumerate(row)}, row)


def _room_of(index: int, row: Sequence[str], places: Mapping[str, Point]) -> float:
    """It looks to each side only as far as the nearest neighbour that it has found."""
    at, room = places[row[index]], inf
    for side in (range(index + 1, len(row)), range(index - 1, -1, -1)):
        for other in (places[row[n]] for n in side):
            if abs(other[0] - at[0]) >= room:
                break
            room = min(room, dist(at, other))
    return room
