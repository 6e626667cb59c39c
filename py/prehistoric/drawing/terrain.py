"""A board's ground, drawn from its data alone: stepping stones, paths, and plants where there is room."""

from collections.abc import Iterable, Sequence
from math import atan2, cos, degrees, dist, pi, sin
from random import Random

from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import INK, box, circle, picture

Spot = tuple[Point, float]


def ground(board: Board, paint: str) -> Markup:
    width, height = board.size
    return box((width / 2, height / 2), board.size, fill=paint)


def stone(field: Field, paint: str, rim: str = INK, scale: float = 1.0) -> Markup:
    """A field as a round stone with a little depth."""
    (x, y), radius = field.at, field.radius * scale
    shadow = circle((x, y + min(radius * 0.12, 6)), radius, fill=INK, opacity=0.25)
    return join(shadow, circle(field.at, radius, fill=paint, stroke=rim, stroke_width=min(radius * 0.07, 4)))


def strokes(board: Board, links: Iterable[Link]) -> list[tuple[Point, Point]]:
    return [(board[link.origin].at, board[link.target].at) for link in links]


def arrowhead(at: Point, towards: Point, size: float, paint: str) -> Markup:
    angle = degrees(atan2(towards[1] - at[1], towards[0] - at[0]))
    placing = f"translate({at[0]:.1f} {at[1]:.1f}) rotate({angle:.0f}) scale({size / 20:.2f})"
    return tag("path", d="M-9-3.500H0V-9L10 0 0 9V3.500H-9Z", fill=paint, transform=placing)


def between(one: Point, other: Point, share: float = 0.5) -> Point:
    return (one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share)


def scatter(
    board: Board, plants: Sequence[tuple[str, float]], count: int, avoid: Iterable[Spot] = ()
) -> Markup:
    """Up to `count` of these pictures, sized as a share of the board, clear of fields and paths."""
    width, height = board.size
    taken = [*avoid, *((field.at, field.radius) for field in board.fields)]
    taken += [(between(*ends), 0) for ends in strokes(board, board.links)]
    random, placed = Random(1), list[tuple[Point, str, float]]()
    # A board of very many fields gets fewer tries: each costs more, and there is little room.
    tries = min(count * 20, 60_000 // len(taken)) // len(plants)
    for symbol, share in sorted(plants, key=lambda plant: -plant[1]):
        size, wanted = share * min(width, height), min(len(placed) + count / len(plants), count)
        for _ in range(tries):
            at = (
                size * 0.3 + random.random() * (width - size * 0.6),
                size * 0.3 + random.random() * (height - size * 0.6),
            )
            if len(placed) < wanted and all(dist(at, other) > room + size * 0.4 for other, room in taken):
                taken.append((at, size * 0.3))
                placed.append((at, symbol, size))
    placed.sort(key=lambda plant: plant[0][1])
    return join(picture(symbol, at, size, mirrored=at[0] > width / 2) for at, symbol, size in placed)


def crowd(field: Field, count: int, piece_size: float) -> list[Spot]:
    """Where, and how large, so many pieces stand on one field."""
    if count == 1:
        return [(field.at, piece_size)]
    rings = [count] if count <= 7 else [count - count // 3, count // 3]
    room = max(field.radius, piece_size * 0.62)
    size = min(piece_size, room * 2.3 * sin(pi / rings[0]) / (1 + sin(pi / rings[0])) * 1.15)
    spread = min(room - size * 0.38, size * 0.52 / sin(pi / rings[0]))
    spots = []
    for depth, members in enumerate(rings):
        distance = spread / (1 + 1.4 * depth)
        for n in range(members):
            angle = pi * (2 * n + 1) / members - pi / 2 + pi
            spots.append(((field.at[0] + distance * cos(angle), field.at[1] - distance * sin(angle)), size))
    return spots
