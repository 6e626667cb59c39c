"""The night behind the duel: stars and the moon over dark hills, and a cloud under each goal."""

from collections.abc import Iterator
from math import cos, dist, sin, tau
from random import Random

from prehistoric.core.board import Board, Field, Point
from prehistoric.drawing import terrain
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.pictures import circle, picture, trail

SKY = ((0, "#131447"), (0.5, "#2c2a7c"), (0.78, "#5b43a0"), (0.9, "#c878a8"))
STARLIGHT = "#fff6cf"
HILLS = ((0.8, "#35357e", 0.0), (0.845, "#1e3f63", 2.0), (0.9, "#17504f", 4.4))
"""From far to near: the skyline as a share of the height, the paint, and where its waves begin."""


def night(board: Board) -> Markup:
    stops = (tag("stop", offset=offset, stop_color=paint) for offset, paint in SKY)
    moon = _moon_spot(board)
    land = [((board.size[0] * n / 10, board.size[1]), board.size[1] * 0.28) for n in range(11)]
    auras = [(field.at, field.radius * 1.55) for field in board.fields]
    return join(
        tag("linearGradient", stops, id="night-sky", x2=0, y2=1),
        terrain.ground(board, "url(#night-sky)"),
        _star_dust(board.size),
        terrain.scatter(
            board, (("star", 0.034), ("star", 0.02), ("star", 0.026)), 40, avoid=[moon, *auras, *land]
        ),
        _moon(*moon),
        (_hill(board.size, *hill) for hill in HILLS),
        _fireflies(board.size),
    )


def cloud(field: Field) -> Markup:
    """A puff round one goal field. Those of neighbouring fields merge."""
    (x, y), radius = field.at, field.radius
    angles = (tau * n / 7 + x for n in range(7))
    puffs = [(x + radius * 1.2 * cos(angle), y + radius * 0.85 * sin(angle)) for angle in angles]
    return trail(([at, at] for at in puffs), "#e9e4ff", radius * 1.45)


def _star_dust(size: Point) -> Iterator[Markup]:
    random = Random(2)
    for width, opacity in ((2.2, 0.6), (3.4, 0.8), (5, 0.9)):
        stars = [(random.random() * size[0], random.random() * size[1]) for _ in range(int(380 / width))]
        yield trail(([at, at] for at in stars), STARLIGHT, width, opacity=opacity)


def _moon_spot(board: Board) -> terrain.Spot:
    """The widest gap in the upper sky."""
    width, height = board.size
    spots = (
        (width * across / 20, height * down / 100) for across in range(2, 19) for down in range(8, 33, 4)
    )
    rooms = {at: min(dist(at, field.at) - field.radius for field in board.fields) for at in spots}
    at = max(rooms, key=rooms.__getitem__)
    return at, min(rooms[at], height * 0.08)


def _moon(at: Point, radius: float) -> Markup:
    if radius <= 0:
        return NOTHING
    glow = (circle(at, radius * reach, fill=STARLIGHT, opacity=0.07) for reach in (1.1, 1.5, 2))
    return join(glow, picture("moon", at, radius * 1.7))


def _hill(size: Point, skyline: float, paint: str, phase: float) -> Markup:
    width, height = size
    ridge = [(width * n / 40, height * (skyline + 0.02 * sin(n / 3.4 + phase))) for n in range(41)]
    random, tall = Random(phase), height * 0.05
    firs = "".join(_fir(at, tall * (0.6 + random.random())) for at in ridge if random.random() < 0.35)
    outline = "".join(f"L{x:.0f} {y:.0f}" for x, y in ridge)
    return tag("g", tag("path", d=f"M0 {height:g}{outline}V{height:g}Z"), tag("path", d=firs), fill=paint)


def _fir(foot: Point, height: float) -> str:
    tiers = ((foot[1] + 4 - height * tier * 0.28, height * (0.32 - tier * 0.07)) for tier in range(3))
    return "".join(
        f"M{foot[0] - half:.0f} {y:.0f}h{2 * half:.0f}l{-half:.0f} {-height / 2:.0f}Z" for y, half in tiers
    )


def _fireflies(size: Point) -> Markup:
    random = Random(3)
    swarm = [(random.random() * size[0], size[1] * (0.86 + 0.13 * random.random())) for _ in range(26)]
    dots = [[at, at] for at in swarm]
    return join(trail(dots, "#e8ff8a", 15, opacity=0.2), trail(dots, "#f4ffb8", 5))
