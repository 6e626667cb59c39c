"""A plain drawing of any board, playable or not, from its data and the names of its kinds."""

from collections.abc import Iterator, Sequence
from math import dist

from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board, Field, Point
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


def plan(board: Board, kinds: Sequence[Swatch]) -> Markup:
    """The fields on roads, with no ground. A link that joins no neighbours is left out."""
    near = [k for k in board.links if _gap(board[k.origin], board[k.target]) < 2 * board[k.target].radius]
    width = min((field.radius for field in board.fields), default=0) * 0.9
    roads = trail(([board[k.origin].at, board[k.target].at] for k in near if not k.owner), ROAD, width)
    return join(roads, (_field(field, kinds, field.radius) for field in board.fields))


def marks_on_photo(board: Board, kinds: Sequence[Swatch]) -> Markup:
    """A ring round each field and a small sign in it, so that the print can be compared with both."""
    rings = join(circle(field.at, field.radius) for field in board.fields)
    return join(
        _links(board),
        (tag("g", rings, fill="none", stroke=p, stroke_width=w) for p, w in ((INK, 4), ("#fff", 2))),
        (_field(field, kinds, min(field.radius * 0.55, 24)) for field in board.fields),
    )


def _gap(one: Field, other: Field) -> float:
    return dist(one.at, other.at) - one.radius - other.radius


def paper(board: Board) -> Markup:
    return tag("rect", width=board.size[0], height=board.size[1], rx=24, fill=PAPER)


def label(field: Field, text: str | int) -> Markup:
    """A number on a field's shoulder."""
    radius = min(field.radius, 40)
    at = (field.at[0] + radius * 0.62, field.at[1] - radius * 0.62)
    size = radius * (0.68 if len(str(text)) < 3 else 0.52)
    return join(circle(at, radius * 0.5, fill=INK), caption(text, at, size, "#fff"))


def _field(field: Field, kinds: Sequence[Swatch], radius: float) -> Markup:
    look = next((kind for kind in kinds if kind.value == field.kind), Swatch(field.kind, ""))
    if field.colour:
        symbol = f"symbol-{field.colour}" if field.colour in DIE_COLOURS else look.symbol
        look = look._replace(paint=field.colour, symbol=symbol)
    elif field.owner:
        look = look._replace(
            paint=TINTS.get(shown(field.owner), look.paint), symbol=look.symbol or _emblem(field.owner)
        )
    return swatch_shapes(look, field.at, radius, PAINTS.get(shown(field.owner or ""), INK))


def _emblem(owner: str) -> str:
    return f"symbol-{shown(owner)}" if owner in DIE_COLOURS else f"dino-{owner}"


def _links(board: Board) -> Iterator[Markup]:
    by_paint: dict[str, list[Sequence[Point]]] = {}
    for link in board.links:
        paint = colour_of(link.number) if link.number else shown(link.owner or "")
        arrow = _arrow(board[link.origin], board[link.target])
        is_one_way = link.kind == "path" or link.number
        by_paint.setdefault(PAINTS.get(paint, "#fff"), []).extend(arrow if is_one_way else arrow[:1])
    width = min(min((board[link.target].radius for link in board.links), default=0) * 0.1 + 1, 6)
    for paint, strokes in by_paint.items():
        yield join(trail(strokes, INK, width * 1.8), trail(strokes, paint, width))


def _arrow(origin: Field, target: Field) -> list[Sequence[Point]]:
    """A line from rim to rim, and its head."""
    length, gap = dist(origin.at, target.at), _gap(origin, target)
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
