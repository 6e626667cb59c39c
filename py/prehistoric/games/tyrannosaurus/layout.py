"""Laying a Tyrannosaurus board out from its counts: a loop round Home, whose long ways bulge out."""

from collections.abc import Iterator, Sequence
from math import atan, atan2, cos, dist, radians, sin, tau
from typing import NamedTuple

from prehistoric.boardmaking import layout
from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.drawing.terrain import between
from prehistoric.games.tyrannosaurus.board_tables import DEN, HERD, HOME, ORANGE, RIVERBED, START, T_REX

CENTRE, REACH, GAP_AT = (518, 482), 312, radians(143)
STARTS, START_RADIUS = ((88, 766), (228, 790), (96, 912), (240, 926)), 66
HOME_PITCH, HOME_RADIUS = 78, 34
DEN_RADII, MARGIN = (92, 80, 66, 52, 36), 52


class Fork(NamedTuple):
    """A fork of a described board: the fields of its two sides, and those that follow it up to the next."""

    short: int
    long: int
    onward: int


class Plan(NamedTuple):
    """The counts from which a board is laid out.

    `riverbed` indexes the fork whose long side it is. Fields are numbered from 1, short sides first.
    """

    first: int
    forks: Sequence[Fork]
    riverbed: int

    def sides(self) -> Iterator[tuple[range, range, range]]:
        """The numbers of each fork's short side, its long side, and the stretch after it."""
        number = self.first + 1
        for short, long, onward in self.forks:
            bend, join, end = number + short, number + short + long, number + short + long + onward
            yield range(number, bend), range(bend, join), range(join, end)
            number = end

    def orange(self) -> list[int]:
        sides = list(self.sides())
        return [number for number in range(1, sides[-1][2].stop) if number not in sides[self.riverbed][1]]


def lay_out(plan: Plan, doorstep: int) -> Board:
    points, orange = _course_points(plan), set(plan.orange())
    radius = round(layout.largest_radius(points.values(), at_most=38) * 1.08, 1)
    fields = [
        Field(str(number), ORANGE if number in orange else RIVERBED, _rounded(at), radius)
        for number, at in sorted(points.items())
    ]
    last = fields[-1]
    links = layout.chain([str(number) for number in range(1, plan.first + 1)])
    for short, long, onward in plan.sides():
        for way in ([short[0] - 1, *short, *onward], [short[0] - 1, *long, onward[0]]):
            links += layout.chain(list(map(str, way)))
    for lane, (owner, at) in enumerate(zip(PLAYER_COLOURS, STARTS, strict=True)):
        homes = _homes(owner, lane, last.at)
        fields += [Field(f"{owner}:{START}", START, at, START_RADIUS, owner), *homes]
        links.append(Link(f"{owner}:{START}", "1", owner=owner))
        links += layout.chain([last.id, *(home.id for home in homes)], owner=owner)
    fields.append(_den(fields[doorstep - 1], fields))
    links += [Link(last.id, "1", T_REX), Link(DEN, str(doorstep), T_REX)]
    return Board("tyrannosaurus", "", layout.SIZE, tuple(fields), tuple(links))


def _course_points(plan: Plan) -> dict[int, Point]:
    shortest = [*range(1, plan.first + 1)]
    for short, _, onward in plan.sides():
        shortest += [*short, *onward]
    angles = (GAP_AT + tau * (n + 0.5) / len(shortest) for n in range(len(shortest)))
    points = {number: _towards(CENTRE, angle, REACH) for number, angle in zip(shortest, angles, strict=True)}
    stride = tau * REACH / len(shortest)
    for short, long, onward in plan.sides():
        split, join = points[short[0] - 1], points[onward[0]]
        if len(short) + 1 < len(shortest) / 4:  # A longer cut would run into Home.
            points |= zip(short, layout.spread([split, join], len(short) + 2)[1:], strict=False)
        bulge = _bulge(split, join, (len(short) + 1) / len(shortest), stride * 0.92 * (len(long) + 1))
        points |= zip(long, layout.spread(bulge, len(long) + 2)[1:], strict=False)
    return points


def _bulge(split: Point, join: Point, share: float, length: float) -> list[Point]:
    """The outward arc round that share of the loop of about this length, as far as there is room."""
    on_the_loop = REACH * (1 - cos(share * tau / 2))
    best = _arc(split, join, on_the_loop + 50)
    for extra in range(56, 260, 6):
        arc = _arc(split, join, on_the_loop + extra)
        if not all(map(_has_room, arc[2:-2])):
            break
        best = arc
        if extra > 90 and sum(map(dist, arc, arc[1:])) >= length:
            break
    return best


def _arc(split: Point, join: Point, height: float) -> list[Point]:
    half = dist(split, join) / 2
    sweep, outwards = 2 * atan(height / half), atan2(join[1] - split[1], join[0] - split[0]) - tau / 4
    radius = half / sin(sweep)
    centre = _towards(between(split, join), outwards, height - radius)
    return [_towards(centre, outwards + sweep * n / 12, radius) for n in range(-12, 13)]


def _has_room(at: Point) -> bool:
    inside = all(MARGIN < along < size - MARGIN for along, size in zip(at, layout.SIZE, strict=True))
    return inside and all(dist(at, start) > START_RADIUS + MARGIN for start in STARTS)


def _homes(owner: str, lane: int, last: Point) -> list[Field]:
    inwards, middle = atan2(CENTRE[1] - last[1], CENTRE[0] - last[0]), (HERD - 1) / 2
    row = _towards(CENTRE, inwards + tau / 4, (lane - middle) * (HOME_PITCH + 4))
    points = (_towards(row, inwards, (depth - middle) * HOME_PITCH) for depth in range(HERD))
    return [
        Field(f"{owner}:{HOME}{depth}", HOME, _rounded(at), HOME_RADIUS, owner)
        for depth, at in enumerate(points, 1)
    ]


def _den(doorstep: Field, fields: Sequence[Field]) -> Field:
    """The largest cave that fits beside its doorstep."""

    def room(at: Point) -> float:
        edge = min(*at, layout.SIZE[0] - at[0], layout.SIZE[1] - at[1])
        return min(edge, *(dist(at, field.at) - field.radius for field in fields))

    for radius in DEN_RADII:
        away = doorstep.radius + radius + 20
        at = max((_towards(doorstep.at, tau * n / 48, away) for n in range(48)), key=room)
        if room(at) >= radius:
            break
    return Field(DEN, DEN, _rounded(at), radius)


def _towards(origin: Point, angle: float, distance: float) -> Point:
    return origin[0] + distance * cos(angle), origin[1] + distance * sin(angle)


def _rounded(at: Point) -> Point:
    """To a whole unit, and never off the board."""
    x, y = (round(min(max(along, 0), size)) for along, size in zip(at, layout.SIZE, strict=True))
    return x, y
