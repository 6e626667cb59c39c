"""Laying an Evoluce board out from its counts."""

from collections.abc import Sequence
from itertools import cycle
from math import cos, dist, pi, sin
from string import ascii_lowercase

from prehistoric.boardmaking import layout
from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.drawing.terrain import between
from prehistoric.games.evoluce.board_tables import DINOSAUR_START, ENTRY, OASIS, START, WASTELAND

WIDEST_MAP = len(ascii_lowercase) - 1
MAP_SIDE, LARGEST_CELL = 630, 112
RING_EDGE, RING_BEND, RING_SWAY = 53, 170, 7
HOME_RADIUS = 36


def lay_out(
    kinds: Sequence[str],
    width: int,
    entries: Sequence[int],
    seats: Sequence[str] = PLAYER_COLOURS,
    clockwise: bool = True,
) -> Board:
    """`kinds` are the ring's fields from red's start; `entries` count clockwise along each colour's side."""
    points = layout.spread(_outline(), len(kinds), closed=True)
    points, passed = (
        (points, seats) if clockwise else ([(1000 - x, y) for x, y in points], (seats[0], *seats[:0:-1]))
    )
    radius, owners = min(layout.largest_radius(points) * 1.09, 39), cycle(passed)
    ring = [
        Field(str(number), kind, at, round(radius, 1), next(owners) if kind == START else None)
        for number, (kind, at) in enumerate(zip(kinds, points, strict=True), 1)
    ]
    cell = min(MAP_SIDE / width, LARGEST_CELL)
    near = 500 - cell * (width - 1) / 2
    corners = [layout.quarter_turned((near, near), turn) for turn in range(4)]
    cells = map_cells(corners, width, cell / 2)
    homes, links = [], layout.chain([field.id for field in ring], closed=True)
    for turn, (colour, entry) in enumerate(zip(seats, entries, strict=True)):
        outside = (near + cell * (entry - 1), near - cell / 2 - HOME_RADIUS - 6)
        homes.append(home_of(colour, layout.quarter_turned(outside, turn), HOME_RADIUS))
        links.append(entry_link(homes[-1], cells))
    return Board("evoluce", "", layout.SIZE, (*ring, *cells, *homes), tuple(links))


def map_cells(corners: Sequence[Point], width: int, radius: float) -> list[Field]:
    """The map between its corner cells, which are given clockwise from the top left."""
    cells = []
    for row in range(width):
        left, right = (between(corners[a], corners[b], row / (width - 1)) for a, b in ((0, 3), (1, 2)))
        for column in range(width):
            x, y = between(left, right, column / (width - 1))
            kind = OASIS if row == column == width // 2 else WASTELAND
            name = f"{ascii_lowercase[column]}{row + 1}"
            cells.append(Field(name, kind, (round(x, 1), round(y, 1)), round(radius, 1)))
    return cells


def home_of(colour: str, at: Point, radius: float) -> Field:
    return Field(f"{colour}:{START}", DINOSAUR_START, at, radius, colour)


def entry_link(home: Field, cells: Sequence[Field]) -> Link:
    nearest = min(cells, key=lambda cell: dist(cell.at, home.at))
    return Link(home.id, nearest.id, ENTRY, home.owner)


def _outline() -> list[Point]:
    """A rounded square whose sides sway like a track in sand, clockwise from the top."""
    straight, bend = 500 - RING_EDGE - RING_BEND, (1000 - RING_EDGE - RING_BEND, RING_EDGE + RING_BEND)
    swaying = [(straight * n / 12, RING_SWAY * (1 - cos(n * pi / 6))) for n in range(12)]
    quarter = [
        *((500 + along, RING_EDGE + inwards) for along, inwards in swaying),
        *(
            (bend[0] + RING_BEND * sin(n * pi / 24), bend[1] - RING_BEND * cos(n * pi / 24))
            for n in range(13)
        ),
        *((1000 - RING_EDGE - inwards, 500 - along) for along, inwards in reversed(swaying[1:])),
    ]
    return [layout.quarter_turned(at, turn) for turn in range(4) for at in quarter]
