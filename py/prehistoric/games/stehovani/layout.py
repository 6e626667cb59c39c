"""Lays a board out from its counts: four lanes that curl round the waterhole like a pinwheel."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist
from typing import NamedTuple

from prehistoric.boardmaking import layout
from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.drawing.terrain import between

CENTRE = (500, 500)
LARGEST = 38
# Red's quarter. The others are the same, turned about the centre.
DEN_AT, DEN_RADIUS = (128, 130), 114
REFUGE_AT, REFUGE_RADIUS = (274, 282), 72
LANE = ((240, 108), (520, -40), (770, 170), (482, 362))
SPUR_BEND = (440, 205)
SAMPLES = 60


class Lane(NamedTuple):
    """One lane of a described board.

    Fields are counted from the den. The spur's white fields lead onto the field `junction`.
    """

    length: int = 8
    obstacles: tuple[int, ...] = (3, 6)
    spur: int = 2
    junction: int = 7


def lay_out(name: str, lanes: Mapping[str, Lane]) -> Board:
    """`lanes` come clockwise."""
    fields = [Field("water", "water", CENTRE, 138), Field("pond", "pond", CENTRE, 48)]
    links = [Link("pond", "water")]
    for turns, colour in enumerate(lanes):
        lane, spur = _quarter(colour, lanes[colour])
        fields += [field._replace(at=layout.quarter_turned(field.at, turns)) for field in (*lane, *spur)]
        for way in ([*lane, fields[0]], [*spur, lane[lanes[colour].junction]]):
            links += layout.chain([field.id for field in way])
    return Board("stehovani", name, layout.SIZE, tuple(fields), tuple(links))


def _quarter(colour: str, plan: Lane) -> tuple[list[Field], list[Field]]:
    """The den with its lane, and the refuge with its spur."""
    lane = [Field(f"{colour}:den", "den", DEN_AT, DEN_RADIUS, colour)]
    points, radius = _beads(_curve(LANE), plan.length)
    for n, at in enumerate(points, 1):
        lane.append(Field(f"{colour}{n}", "obstacle" if n in plan.obstacles else "lane", at, radius))
    end = lane[plan.junction].at
    curve = _curve((REFUGE_AT, SPUR_BEND, end))
    clear = [at for at in curve if dist(at, REFUGE_AT) > REFUGE_RADIUS and dist(at, end) > radius]
    points, radius = _beads(clear, plan.spur)
    spur = [Field(f"{colour}:spur{n}", "spur", at, radius, colour) for n, at in enumerate(points, 1)]
    return lane, [Field(f"{colour}:refuge", "refuge", REFUGE_AT, REFUGE_RADIUS, colour), *spur]


def _curve(handles: Sequence[Point]) -> list[Point]:
    """Points along a Bézier curve."""

    def at(points: Sequence[Point], share: float) -> Point:
        return (
            points[0] if len(points) == 1 else at([between(*pair, share) for pair in pairwise(points)], share)
        )

    return [at(handles, n / SAMPLES) for n in range(SAMPLES + 1)]


def _beads(curve: Sequence[Point], count: int) -> tuple[list[Point], float]:
    """The centres and the radius of so many fields, evenly strung between a curve's ends."""
    spacing = sum(dist(*pair) for pair in pairwise(curve)) / count
    return layout.spread(curve, 2 * count + 1)[1::2], round(min(LARGEST, spacing * 0.47), 1)
