"""Laying a night duel's board out from its colours: nests below, a winding track, and the goals on top."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import cos, pi, sin, sqrt

from prehistoric.boardmaking import layout
from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.colours import PLAYER_COLOURS

START_AT, START_RADIUS = (112, 772), 88
LOWEST_ROW, HIGHEST_ROW = 742, 316
LEFT, RIGHT = 72, 928
LARGEST_RADIUS = 52
SAMPLES = 24


def lay_out(colours: Sequence[str]) -> Board:
    """A board whose track has these colours, from START on."""
    start = Field("start", "start", START_AT, START_RADIUS)
    fields = [start, *_track(colours)]
    links = layout.chain([field.id for field in fields])
    last = fields[-1]
    for n, owner in enumerate(PLAYER_COLOURS):
        waiting = Field(f"{owner}:waiting", "waiting", (290 + 198 * n, 904), 80, owner)
        goals = list(_goals(owner, 140 + 240 * n))
        fields += [waiting, *goals]
        links.append(Link(waiting.id, start.id, owner=owner))
        links += layout.chain([field.id for field in (last, *goals)], owner=owner)
    return Board("nocni-souboj", "", layout.SIZE, tuple(fields), tuple(links))


def _goals(owner: str, middle: float) -> Iterator[Field]:
    for number, (y, aside) in enumerate(product((152, 78), (-39, 39)), 1):
        yield Field(f"{owner}:goal{number}", "goal", (middle + aside, y), 35, owner)


def _track(colours: Sequence[str]) -> list[Field]:
    rows = max(2, round(sqrt(len(colours) * 0.6)))
    # Every second of twice as many points leaves half a stride between START and the first field.
    points = layout.spread(list(_meander(rows)), 2 * len(colours))[1::2]
    radius = layout.largest_radius(points, LARGEST_RADIUS)
    placed = enumerate(zip(points, colours, strict=True), 1)
    return [Field(str(number), "track", at, radius, colour=colour) for number, (at, colour) in placed]


def _meander(rows: int) -> Iterator[Point]:
    """To and fro up the sky from beside START. The last row stops in the middle, under the goals."""
    gap = (LOWEST_ROW - HIGHEST_ROW) / (rows - 1)
    bend = gap / 2
    x = START_AT[0] + START_RADIUS + 10.0
    for row in range(rows):
        y, heading = LOWEST_ROW - row * gap, -1 if row % 2 else 1
        end = RIGHT - bend if heading > 0 else LEFT + bend
        if row == rows - 1:
            end = layout.SIZE[0] / 2
        for share in (n / SAMPLES for n in range(SAMPLES + 1)):
            yield _swaying(x + (end - x) * share, y)
        if row < rows - 1:
            for angle in (pi * n / SAMPLES for n in range(1, SAMPLES)):
                yield _swaying(end + heading * bend * sin(angle), y - bend + bend * cos(angle))
        x = end


def _swaying(x: float, y: float) -> Point:
    return x, y - 24 * sin((x - 40) / 92)
