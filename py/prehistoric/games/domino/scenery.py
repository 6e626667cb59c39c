"""Domino's beach: the trail that the line follows, and the room for hands and stock."""

from itertools import pairwise
from typing import NamedTuple

from prehistoric.core.board import Point
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import box, picture, trail
from prehistoric.drawing.terrain import between
from prehistoric.drawing.tiles import blank_tile

CELL, SIDE = 72, 68
"""A tile is a little smaller than its two cells, so that it stands apart from its neighbours."""
CORNER = (68, 282)
STOCK, STOCK_SIDE = (912, 886), 64
RAFT_LINE, RAFT_HEIGHT, WIDEST_RAFT = 132, 122, 480
HAND_PITCH = 1.17
BACK = "#178c8c"

# The trail winds through 56 cells and closes, so all 28 tiles fit and none ever moves, whichever end grows.
_BENDS = ((6, 2), (12, 2), (12, 0), (0, 0), (0, 6), (12, 6), (12, 4), (2, 4), (2, 2), (6, 2))


def _cells() -> list[Point]:
    cells = []
    for (x, y), (to_x, to_y) in pairwise(_BENDS):
        length = abs(to_x - x) + abs(to_y - y)
        cells += [(x + (to_x - x) * n / length, y + (to_y - y) * n / length) for n in range(length)]
    return [(CORNER[0] + x * CELL, CORNER[1] + y * CELL) for x, y in cells]


CELLS = _cells()


def slot(offset: int) -> tuple[Point, Point]:
    """The centres of a tile's halves, so many tiles after the opening one, or before it."""
    first = 2 * offset % len(CELLS)
    one, other = CELLS[first : first + 2]
    inward = (1 - SIDE / CELL) / 2
    return between(one, other, inward), between(other, one, inward)


class Rack(NamedTuple):
    """A row in which a hand's tiles stand upright, as large as their number allows."""

    centre: Point
    width: float
    largest: float

    def side(self, count: int) -> float:
        return min(self.largest, self.width / max(count, 1) / HAND_PITCH)

    def spot(self, index: int, count: int) -> Point:
        return self.centre[0] + (index - (count - 1) / 2) * self.side(count) * HAND_PITCH, self.centre[1]


HAND = Rack((474, 884), 680, 88)
HAND_OWNER = (82, 888)


def raft(index: int, count: int) -> tuple[Markup, Point, Rack]:
    """One of so many rivals' rafts, with the places on it for a dinosaur and its tiles."""
    width = min(WIDEST_RAFT, 984 / count - 14)
    x = 500 + (index - (count - 1) / 2) * (width + 14)
    log = RAFT_HEIGHT / 4
    logs = (
        box((x + n % 2 * 6 - 3, RAFT_LINE + (n - 1.5) * log), (width - 6, log), log / 2, fill=paint)
        for n, paint in enumerate(("#c98f56", "#b57a48") * 2)
    )
    foam = box((x, RAFT_LINE + 5), (width + 12, RAFT_HEIGHT + 14), 30, fill="#fff", opacity=0.45)
    deck = join(foam, tag("g", logs, stroke="#6f4327", stroke_width=2.5))
    return deck, (x - width / 2 + 42, RAFT_LINE - 6), Rack((x + 34, RAFT_LINE), width - 84, 52)


def upright(at: Point, side: float) -> tuple[Point, Point]:
    return (at[0], at[1] - side / 2), (at[0], at[1] + side / 2)


def tile_back(at: Point, side: float) -> Markup:
    return join(
        blank_tile(*upright(at, side), side, BACK), picture("footprint", at, side * 0.6, color="#c9f4ea")
    )


def backdrop() -> Markup:
    loop = [[*CELLS, CELLS[0]]]
    steps = (picture("footprint", at, 26, color="#dfb673") for at in CELLS)
    return tag(
        "g",
        picture("domino-beach", (500, 500), 1000),
        trail(loop, "#e9c584", CELL + 22),
        trail(loop, "#f3d79f", CELL + 10),
        steps,
        clip_path="inset(0 round 3%) view-box",
    )
