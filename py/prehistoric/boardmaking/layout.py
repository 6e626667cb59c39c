"""Laying a board out from its counts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from math import dist, inf

from prehistoric.core.board import Board, Link, Point
from prehistoric.core.colours import PLAYER_COLOURS

SIZE: Point = (1000, 1000)
FILL = 0.42
"""A field's radius as a share of the distance to its nearest neighbour."""
_OWNED = re.compile(rf"^({'|'.join(PLAYER_COLOURS)})(?=[:\d])")


def spread(curve: Sequence[Point], count: int, *, closed: bool = False) -> list[Point]:
    """Points at equal distances along a line, from end to end or, if closed, all round it."""
    curve = [*curve, curve[0]] if closed else curve
    reached = [0.0, *accumulate(dist(a, b) for a, b in pairwise(curve))]
    stride = reached[-1] / max(1, count if closed else count - 1)
    points, leg = [], 0
    for way in (n * stride for n in range(count)):
        while leg < len(curve) - 2 and reached[leg + 1] < way:
            leg += 1
        share = (way - reached[leg]) / (reached[leg + 1] - reached[leg] or 1)
        (x, y), (far_x, far_y) = curve[leg : leg + 2]
        points.append((round(x + (far_x - x) * share, 1), round(y + (far_y - y) * share, 1)))
    return points


def largest_radius(points: Iterable[Point], at_most: float = 45) -> float:
    """The radius at which no two of these fields touch."""
    ordered, nearest = sorted(points), inf
    for n, point in enumerate(ordered):
        for other in (ordered[k] for k in range(n + 1, len(ordered))):
            if other[0] - point[0] >= nearest:
                break
            nearest = min(nearest, dist(point, other))
    return round(max(1, min(nearest * FILL, at_most)), 1)


def quarter_turned(point: Point, quarters: int, centre: Point = (500, 500)) -> Point:
    """A point after so many quarter turns clockwise."""
    x, y = point[0] - centre[0], point[1] - centre[1]
    for _ in range(quarters % 4):
        x, y = -y, x
    return round(centre[0] + x, 1), round(centre[1] + y, 1)


def chain(
    ids: Sequence[str], kind: str = "path", owner: str | None = None, *, closed: bool = False
) -> list[Link]:
    """Links from each field to the next."""
    return [Link(*pair, kind, owner) for pair in pairwise([*ids, *ids[:1]] if closed else ids)]


def mirrored(board: Board) -> Board:
    """The board flipped over its diagonal, so that what ran clockwise runs the other way."""
    return replace(board, fields=tuple(field._replace(at=field.at[::-1]) for field in board.fields))


def reseated(board: Board, seats: Sequence[str]) -> Board:
    """The board with these colours where red, blue, green and yellow were."""
    swap: dict[str | None, str] = dict(zip(PLAYER_COLOURS, seats, strict=True))
    names = {each.id: _OWNED.sub(lambda owner: swap[owner[0]], each.id) for each in board.fields}
    fields = tuple(field._replace(owner=swap.get(field.owner, field.owner)) for field in board.fields)
    links = tuple(link._replace(owner=swap.get(link.owner, link.owner)) for link in board.links)
    return renamed(replace(board, fields=fields, links=links), names)


def renamed(board: Board, names: Mapping[str, str]) -> Board:
    """The board with new ids for some of its fields."""
    fields = (field._replace(id=names.get(field.id, field.id)) for field in board.fields)
    links = (
        link._replace(origin=names.get(link.origin, link.origin), target=names.get(link.target, link.target))
        for link in board.links
    )
    return replace(board, fields=tuple(fields), links=tuple(links))
