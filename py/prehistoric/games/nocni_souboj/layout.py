"""Laying a night duel's board out from its colours: nests below, a winding track, and the goals on top."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, product
from math import cos, dist, pi, sin, sqrt

from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.colours import PLAYER_COLOURS

SIZE = (1000, 1000)
START_AT, START_RADIUS = (112, 772), 88
LOWEST_ROW, HIGHEST_ROW = 742, 316
LEFT, RIGHT = 72, 928
LARGEST_RADIUS = 52
SAMPLES = 24


def lay_out(colours: Sequence[str], name: str) -> Board:
    """A board whose track has these colours, from START on."""
    start = Field("start", "start", START_AT, START_RADIUS, colour="purple")
    track = _track(colours)
    fields = [start, *track]
    links = [Link(one.id, other.id) for one, other in pairwise(fields)]
    last = fields[-1]
    for n, owner in enumerate(PLAYER_COLOURS):
        waiting = Field(f"{owner}:waiting", "waiting", (290 + 198 * n, 904), 80, owner)
        goals = list(_goals(owner, (135, 360, 640, 865)[n]))
        fields += [waiting, *goals]
        links.append(Link(waiting.id, start.id, owner=owner))
        links += [Link(one.id, other.id, owner=owner) for one, other in pairwise([last, *goals])]
    return Board("nocni-souboj", name, SIZE, tuple(fields), tuple(links))


def _goals(owner: str, middle: float) -> Iterator[Field]:
    for number, (y, aside) in enumerate(product((164, 88), (-39, 39)), 1):
        yield Field(f"{owner}:goal{number}", "goal", (middle + aside, y), 35, owner)


def _track(colours: Sequence[str]) -> list[Field]:
    rows = max(2, round(sqrt(len(colours) * 0.6)))
    gap = (LOWEST_ROW - HIGHEST_ROW) / (rows - 1)
    points = list(_meander(rows, gap))
    lengths = [0.0, *accumulate(dist(*leg) for leg in pairwise(points))]
    pitch = lengths[-1] / max(len(colours) - 0.5, 1)
    radius = round(min(pitch * 0.44, gap * 0.37, LARGEST_RADIUS), 1)
    return [
        Field(str(n), "track", _along(points, lengths, (n - 0.5) * pitch), radius, colour=colour)
        for n, colour in enumerate(colours, 1)
    ]


def _meander(rows: int, gap: float) -> Iterator[Point]:
    """To and fro up the sky from beside START. The last row stops in the middle, under the goals."""
    bend = gap / 2
    x = START_AT[0] + START_RADIUS + 10.0
    for row in range(rows):
        y, heading = LOWEST_ROW - row * gap, -1 if row % 2 else 1
        end = RIGHT - bend if heading > 0 else LEFT + bend
        if row == rows - 1:
            end = SIZE[0] / 2
        for share in (n / SAMPLES for n in range(SAMPLES + 1)):
            yield _swaying(x + (end - x) * share, y)
        if row < rows - 1:
            for angle in (pi * n / SAMPLES for n in range(1, SAMPLES)):
                yield _swaying(end + heading * bend * sin(angle), y - bend + bend * cos(angle))
        x = end


def _swaying(x: float, y: float) -> Point:
    return x, y - 24 * sin((x - 40) / 92)


def _along(points: Sequence[Point], lengths: Sequence[float], distance: float) -> Point:
    leg = min(bisect(lengths, distance), len(points) - 1)
    share = (distance - lengths[leg - 1]) / (lengths[leg] - lengths[leg - 1])
    (x, y), (next_x, next_y) = points[leg - 1], points[leg]
    return round(x + (next_x - x) * share), round(y + (next_y - y) * share)
