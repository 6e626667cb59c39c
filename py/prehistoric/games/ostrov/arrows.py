"""The arrows' pictures: quiet tabs on every field, and bold ones for the field in play."""

from collections.abc import Iterator, Mapping
from math import atan2, cos, degrees, dist, radians, sin
from typing import NamedTuple

from prehistoric.core.board import Board, Field, Point
from prehistoric.core.chance import Die
from prehistoric.core.colours import colour_of
from prehistoric.drawing.dice import die_shapes
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import INK, PAINTS, caption, colour_symbol, inset

DICE: tuple[Die, ...] = ("number", "colour")
FAN = 34
"""Degrees between arrows that lead the same way."""


class Arrow(NamedTuple):
    """An arrow as it is drawn. `reach` is the distance to its target's middle."""

    origin: Field
    number: int
    angle: float
    reach: float

    def point(self, distance: float) -> Point:
        x, y = self.origin.at
        return (x + distance * cos(radians(self.angle)), y + distance * sin(radians(self.angle)))

    def placed(self, distance: float, size: float) -> str:
        """The transform of a shape that is drawn pointing right, about 20 units long."""
        x, y = self.point(distance)
        return f"translate({x:.1f} {y:.1f}) rotate({self.angle:.0f}) scale({size / 20:.2f})"


def arrows_from(board: Board, field: Field, targets: Mapping[int, str | None]) -> Iterator[Arrow]:
    known = {number: board[target].at for number, target in targets.items() if target}
    for number, (x, y) in known.items():
        alike = [other for other, at in known.items() if at == (x, y)]
        angle = degrees(atan2(y - field.at[1], x - field.at[0]))
        yield Arrow(
            field, number, angle + FAN * (alike.index(number) - (len(alike) - 1) / 2), dist(field.at, (x, y))
        )


def tab(arrow: Arrow, die: Die) -> Markup:
    """A small pointer on the field's rim. Its number, or its colour's symbol, makes it legible in grey."""
    radius, colour = arrow.origin.radius, colour_of(arrow.number)
    placing, middle = arrow.placed(radius * 1.2, radius * 0.56), arrow.point(radius * 1.19)
    shape = tag(
        "path",
        d="M-12-8H2L10 0 2 8H-12Z",
        fill=PAINTS[colour],
        stroke=INK,
        stroke_width=0.8,
        transform=placing,
    )
    if die == "colour":
        return join(shape, colour_symbol(colour, middle, radius * 0.3))
    return join(
        shape, caption(arrow.number, middle, radius * 0.36, INK if colour in ("yellow", "white") else "#fff")
    )


def lit(arrow: Arrow, die: Die, size: float) -> Markup:
    """A bold arrow that carries the face which follows it."""
    middle = max(arrow.reach * 0.53, arrow.origin.radius + size * 0.6)
    x, y = arrow.point(middle)
    face = tag(
        "g",
        die_shapes(die, arrow.number),
        transform=f"translate({x - size / 2:.1f} {y - size / 2:.1f}) scale({size / 100:.2f})",
    )
    return tag("g", _bold(arrow.number, arrow.placed(middle, size)), face, class_="lit-arrow")


def pair(number: int) -> Markup:
    """Among HTML: an arrow's number and its colour, side by side on the arrow itself."""
    shape = tag(
        "path",
        d="M6 22H146V6L196 60 146 114V98H6Z",
        fill=PAINTS[colour_of(number)],
        stroke=INK,
        stroke_width=5,
        stroke_linejoin="round",
    )
    faces = (
        tag("g", die_shapes(die, number), transform=f"translate({x} 28) scale(.64)")
        for die, x in zip(DICE, (14, 84), strict=True)
    )
    return inset(shape, faces, size=(200, 120), css_class="arrow-pair")


def _bold(number: int, placing: str) -> Markup:
    outline = "M-17-6H12V-13L26 0 12 13V6H-17Z"
    paint = PAINTS[colour_of(number)]
    return tag(
        "path",
        d=outline,
        fill=paint,
        stroke=INK,
        stroke_width=1.4,
        stroke_linejoin="round",
        transform=placing,
    )
