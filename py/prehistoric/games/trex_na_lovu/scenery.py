"""The deep jungle, drawn from the board alone: undergrowth, paths, fields and hideouts."""

from collections.abc import Iterator
from math import cos, dist, pi, sin, tau
from random import Random

from prehistoric.core.board import Board, Field, Point
from prehistoric.drawing import terrain
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import CREAM, INK, PAINTS, circle, colour_symbol, picture, trail
from prehistoric.drawing.seats import shown
from prehistoric.games.trex_na_lovu.board_tables import HUNTER_LINK

TREES = (("palm", 0.135), ("palm", 0.115), ("cycad", 0.1), ("palm", 0.1), ("cycad", 0.08))
UNDERWOOD = (("fern", 0.08), ("bush", 0.07), ("log", 0.06), ("flower", 0.045), ("mushroom", 0.04))
LEAF = "M0 0C14-22 52-26 86 0 52 26 14 22 0 0Z"
HIDEOUT = 3.3
"""A hideout's size, in radii of its start."""


def undergrowth(board: Board, width: float) -> Markup:
    stops = (tag("stop", offset=0.1, stop_color="#58ad62"), tag("stop", offset=1, stop_color="#14523c"))
    caves = [(hideout_at(board, start), start.radius * HIDEOUT / 2) for start in board.of_kind("start")]
    return join(
        tag("radialGradient", stops, id="jungle-light", r=0.72),
        terrain.ground(board, "url(#jungle-light)"),
        _leaves(board.size),
        trail(terrain.strokes(board, board.links), "#8fd07a", width * 1.5, opacity=0.3),
        terrain.scatter(board, TREES + UNDERWOOD, 90, avoid=caves),
        (_hideout(board, start) for start in board.of_kind("start")),
    )


def paths(board: Board, width: float) -> Markup:
    """As in the box: white lines for the prey, red ones for the hunter."""
    hunting = terrain.strokes(board, (link for link in board.links if link.kind == HUNTER_LINK))
    running = terrain.strokes(board, (link for link in board.links if link.kind == "path"))
    return join(
        trail(hunting, "#5d2f1c", width * 0.56),
        trail(hunting, "#e0432f", width * 0.26),
        trail(running, "#7a5a33", width * 1.08),
        trail(running, "#c9a469", width * 0.98),
        trail(running, "#fff", width * 0.16),
    )


def field(board: Board, field: Field) -> Markup:
    at, radius = field.at, field.radius
    if field.kind == "star":
        return _star(at, radius)
    if field.kind in ("orange", "centre"):
        mark = picture("footprint", at, radius * 1.1, color="#b9490f")
        return join(terrain.stone(field, PAINTS["orange"], "#5d2f1c"), mark)
    if field.kind == "start" and field.owner:
        ahead = [board[each].at for each in board.onward(field.id, owner=field.owner)] or [at]
        arrow = terrain.arrowhead(at, ahead[0], radius * 1.15, INK if field.owner == "yellow" else "#fff")
        return join(
            terrain.stone(field, PAINTS[shown(field.owner)], "#fff"),
            arrow,
            _emblem(board, field, field.owner),
        )
    return terrain.stone(field, CREAM, "#8a6a43")


def hideout_at(board: Board, start: Field) -> Point:
    """Beside a start, where there is most room."""
    (x, y), reach, margin = start.at, start.radius * 3.1, start.radius * 2.05
    spots = (
        (
            min(max(x + reach * cos(tau * n / 16), margin), board.size[0] - margin),
            min(max(y + reach * sin(tau * n / 16), margin), board.size[1] - margin),
        )
        for n in range(16)
    )
    near = [other.at for other in board.fields if dist(other.at, start.at) < reach * 2.5]
    return max(spots, key=lambda spot: sum(sorted(dist(spot, other) for other in near)[:3]))


def _hideout(board: Board, start: Field) -> Markup:
    at = hideout_at(board, start)
    return join(
        trail([(start.at, at)], "#c9a469", start.radius * 1.1),
        circle(
            at,
            start.radius * HIDEOUT * 0.52,
            fill="#8fd07a",
            stroke=PAINTS[shown(start.owner or "white")],
            stroke_width=6,
        ),
        picture("cave", (at[0], at[1] - start.radius * 0.35), start.radius * HIDEOUT * 0.85),
    )


def _emblem(board: Board, start: Field, owner: str) -> Markup:
    at, radius = terrain.between(start.at, hideout_at(board, start), 0.42), start.radius * 0.48
    disc = circle(at, radius, fill=PAINTS[shown(owner)], stroke="#fff", stroke_width=radius * 0.14)
    return join(disc, colour_symbol(shown(owner), at, radius * 1.3))


def _star(at: Point, radius: float) -> Markup:
    corners = (
        (at[0] + reach * radius * sin(pi * n / 6), at[1] - reach * radius * cos(pi * n / 6))
        for n, reach in enumerate((1.2, 0.8) * 6)
    )
    points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
    rim = radius * 0.17
    return tag(
        "polygon", points=points, fill="#fffdf2", stroke="#2364d2", stroke_width=rim, stroke_linejoin="round"
    )


def _leaves(size: Point) -> Iterator[Markup]:
    """Fans of great leaves in the shade, under everything else."""
    random, scale = Random(4), min(size) / 1000
    for paint in ("#0f4633", "#1f6f47", "#3c9655"):
        for _ in range(26):
            x, y, angle = random.random() * size[0], random.random() * size[1], random.random() * 360
            fan = (tag("path", d=LEAF, transform=f"rotate({turn})") for turn in (-46, 0, 46))
            placing = f"translate({x:.0f} {y:.0f}) rotate({angle:.0f}) scale({scale:.2f})"
            yield tag("g", fan, fill=paint, opacity=0.55, transform=placing)
