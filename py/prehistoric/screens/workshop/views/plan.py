"""A plain drawing of any board, playable or not, from its data and the names of its kinds."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import dist

from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.core.colours import DIE_COLOURS, colour_of
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import INK, PAINTS, TINTS, caption, circle, picture, trail
from prehistoric.drawing.seats import shown
from prehistoric.drawing.terrain import between

PAPER, ROAD = "#f3ead2", "#a88a5c"
LIGHT_PAINT = 150
"""From this brightness on, a symbol is drawn in ink rather than in white."""


def swatch_shapes(swatch: Swatch, at: Point, radius: float, rim: str = INK) -> Markup:
    paint = PAINTS.get(swatch.paint, swatch.paint)
    disc = circle(at, radius, fill=paint, stroke=rim, stroke_width=min(radius * 0.1, 5))
    return join(
        disc,
        picture(swatch.symbol, at, min(radius * 1.25, 80), color=_ink_on(paint)) if swatch.symbol else None,
    )


def plan(board: Board, kinds: Sequence[Swatch], *, on_photo: bool = False) -> Markup:
    """On a photo the fields are see-through, and the links stand out against anything."""
    ground = None if on_photo else paper(board)
    return join(
        ground, links(board.links, board.__getitem__, on_photo), fields(board.fields, kinds, on_photo)
    )


def paper(board: Board) -> Markup:
    return tag("rect", width=board.size[0], height=board.size[1], rx=24, fill=PAPER)


def fields(some: Iterable[Field], kinds: Sequence[Swatch], on_photo: bool) -> Markup:
    looks = {kind.value: kind for kind in kinds}
    return tag("g", (_field(field, looks) for field in some), fill_opacity=0.6 if on_photo else None)


def label(field: Field, text: str | int) -> Markup:
    """A number on a field's shoulder."""
    radius = min(field.radius, 40)
    at = (field.at[0] + radius * 0.62, field.at[1] - radius * 0.62)
    size = radius * (0.68 if len(str(text)) < 3 else 0.52)
    return join(circle(at, radius * 0.5, fill=INK), caption(text, at, size, "#fff"))


def _field(field: Field, looks: Mapping[str, Swatch]) -> Markup:
    look = looks.get(field.kind, Swatch(field.kind, ""))
    if field.colour:
        symbol = f"symbol-{field.colour}" if field.colour in DIE_COLOURS else look.symbol
        look = look._replace(paint=field.colour, symbol=symbol)
    elif field.owner:
        look = look._replace(
            paint=TINTS.get(shown(field.owner), look.paint), symbol=look.symbol or _emblem(field.owner)
        )
    return swatch_shapes(look, field.at, field.radius, PAINTS.get(shown(field.owner or ""), INK))


def _emblem(owner: str) -> str:
    return f"symbol-{shown(owner)}" if owner in DIE_COLOURS else f"dino-{owner}"


def links(some: Sequence[Link], field: Callable[[str], Field], on_photo: bool) -> Iterator[Markup]:
    by_paint: dict[str, list[Sequence[Point]]] = {}
    for link in some:
        paint = colour_of(link.number) if link.number else shown(link.owner or "")
        arrow = _arrow(field(link.origin), field(link.target))
        by_paint.setdefault(PAINTS.get(paint, "#fff" if on_photo else ROAD), []).extend(arrow)
    width = min(min((field(link.target).radius for link in some), default=0) * 0.2 + 1, 6)
    for paint, strokes in by_paint.items():
        yield join(trail(strokes, INK, width * 1.8) if on_photo else None, trail(strokes, paint, width))


def _arrow(origin: Field, target: Field) -> list[Sequence[Point]]:
    """A line from rim to rim, with a head."""
    length = dist(origin.at, target.at)
    gap = length - origin.radius - target.radius
    if gap <= 0:
        return []
    tail, (x, y) = (
        between(origin.at, target.at, origin.radius / length),
        between(target.at, origin.at, target.radius / length),
    )
    barb = min(gap * 0.6, target.radius * 0.35, 12) / length
    across, down = (origin.at[0] - target.at[0]) * barb, (origin.at[1] - target.at[1]) * barb
    return [
        (tail, (x, y)),
        ((x + across - down, y + down + across), (x, y), (x + across + down, y + down - across)),
    ]


def _ink_on(paint: str) -> str:
    digits = paint[1:] if len(paint) == len("#rrggbb") else "".join(digit * 2 for digit in paint[1:])
    red, green, blue = bytes.fromhex(digits)
    return INK if 0.3 * red + 0.6 * green + 0.1 * blue > LIGHT_PAINT else "#fff"
