"""Curves through a board's fields: a winding path, and the arrow of a leap."""

from collections.abc import Sequence
from math import dist

from prehistoric.core.board import Point
from prehistoric.drawing.markup import Markup, join
from prehistoric.drawing.pictures import INK, trail
from prehistoric.drawing.terrain import between

SAMPLES = 4
LEAP_SAMPLES = 16


def smooth(points: Sequence[Point], *, closed: bool = False) -> list[Point]:
    """A Catmull-Rom curve through the points, as a denser line."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    shares = [n / SAMPLES for n in range(SAMPLES)]
    curve = [_on_spline(padded[n : n + 4], share) for n in range(len(padded) - 3) for share in shares]
    return [*curve, padded[-2]]


def leap(origin: Point, target: Point, clearance: float, paint: str) -> tuple[Markup, Point]:
    """An arched arrow that keeps `clearance` from both ends, and its middle. It arches to its left."""
    (x, y), (far_x, far_y) = origin, target
    margin = min(clearance / max(dist(origin, target), 1), 0.3)
    bulge = max(0.25, 3.5 * margin)
    crest = ((x + far_x) / 2 + (far_y - y) * bulge, (y + far_y) / 2 - (far_x - x) * bulge)
    shares = (margin + (1 - 2 * margin) * n / LEAP_SAMPLES for n in range(LEAP_SAMPLES + 1))
    arch = [between(between(origin, crest, share), between(crest, target, share), share) for share in shares]
    lines = [arch, _barbs(arch[-2], arch[-1], clearance * 0.45)]
    arrow = join(trail(lines, INK, clearance * 0.3), trail(lines, paint, clearance * 0.19))
    return arrow, arch[LEAP_SAMPLES // 2]


def _barbs(behind: Point, tip: Point, size: float) -> list[Point]:
    scale = size / (dist(behind, tip) or 1)
    x, y = (behind[0] - tip[0]) * scale, (behind[1] - tip[1]) * scale
    return [(tip[0] + x - y * 0.8, tip[1] + y + x * 0.8), tip, (tip[0] + x + y * 0.8, tip[1] + y - x * 0.8)]


def _on_spline(points: Sequence[Point], t: float) -> Point:
    weights = (-t * (1 - t) ** 2, 2 + t * t * (3 * t - 5), t * (1 + t * (4 - 3 * t)), t * t * (t - 1))
    x, y = (sum(w * point[axis] for w, point in zip(weights, points, strict=True)) / 2 for axis in (0, 1))
    return x, y
