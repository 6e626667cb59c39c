"""How far each traced field is from its nearest neighbour, kept up to date as fields come and go."""

from collections.abc import Mapping
from itertools import compress, repeat
from math import dist, inf
from operator import eq, lt
from typing import NamedTuple

from prehistoric.core.board import Point


class Spacing(NamedTuple):
    """Both mappings have the same names in the same order, so that no loop over them need run in Python."""

    places: Mapping[str, Point]
    room: Mapping[str, float]

    def distances(self, at: Point) -> list[float]:
        return list(map(dist, self.places.values(), repeat(at)))

    def nearest(self, at: Point) -> str | None:
        away = self.distances(at)
        return list(self.places)[away.index(min(away))] if away else None

    def with_place(self, name: str, at: Point) -> "Spacing":
        away = self.distances(at)
        crowded = compress(zip(self.places, away, strict=True), map(lt, away, self.room.values()))
        return Spacing(
            {**self.places, name: at}, {**self.room, **dict(crowded), name: min(away, default=inf)}
        )

    def without(self, name: str) -> "Spacing":
        places, room = dict(self.places), dict(self.room)
        del room[name]
        gone, rest = places.pop(name), Spacing(places, room)
        for neighbour in list(compress(places, map(eq, rest.distances(gone), room.values()))):
            room[neighbour] = sorted([*rest.distances(places[neighbour]), inf])[1]  # The first is itself.
        return rest


def spacing_of(places: Mapping[str, Point]) -> Spacing:
    """From left to right, each place looks only as far as the nearest neighbour that it has found."""
    room = dict.fromkeys(places, inf)
    row = sorted(places, key=places.__getitem__)
    for n, name in enumerate(row):
        at = places[name]
        for side in (range(n + 1, len(row)), range(n - 1, -1, -1)):
            for other in (places[row[index]] for index in side):
                if abs(other[0] - at[0]) >= room[name]:
                    break
                room[name] = min(room[name], dist(at, other))
    return Spacing(places, room)
