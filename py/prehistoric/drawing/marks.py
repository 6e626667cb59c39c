"""What the app draws on a board to say "tap here". Light on dark, so that it shows on any ground."""

from cmath import phase, rect
from collections.abc import Sequence

from prehistoric.core.board import Field, Point
from prehistoric.drawing.markup import Markup, classes, join, tag
from prehistoric.drawing.pictures import INK, PAINTS, caption, circle, inset, picture, trail
from prehistoric.drawing.seats import shown

GLOW = "#fff36b"
SIGN = (74, 74)
"""Where an emblem carries its sign."""


def halo(at: Point, radius: float, pointed: bool = False) -> Markup:
    """Behind a piece that can move."""
    glow = circle(at, radius, fill=GLOW, stroke=INK, stroke_width=radius * 0.07)
    return tag("g", glow, class_=classes("halo", pointed=pointed))


def plinth(at: Point, radius: float, owner: str) -> Markup:
    return circle(at, radius, fill="#fff", stroke=PAINTS.get(shown(owner), INK), stroke_width=radius * 0.14)


def destination(field: Field, pointed: bool = False) -> Markup:
    radius, width = field.radius * 1.02, min(field.radius * 0.2, 9)
    rings = join(
        circle(field.at, radius, fill=GLOW, fill_opacity=0.35, stroke=INK, stroke_width=width * 1.7),
        circle(field.at, radius, fill="none", stroke=GLOW, stroke_width=width),
    )
    return join(
        tag("g", rings, class_=classes("halo", pointed=pointed)),
        pointer(field.at, field.radius) if pointed else None,
    )


def veil(size: Point, holes: Sequence[tuple[Point, float]]) -> Markup:
    """Dims the whole stage but for these discs."""
    discs = (f"M{x - r:.0f} {y:.0f}a{r:.0f} {r:.0f} 0 1 0 0-.1z" for (x, y), r in dict.fromkeys(holes))
    outline = "M0 0h{:g}v{:g}H0z".format(*size) + "".join(discs)
    return tag("path", d=outline, fill="#fff", fill_rule="evenodd", opacity=0.45, pointer_events="none")


def pointer(at: Point, radius: float) -> Markup:
    """The finger of a hint."""
    size = min(max(radius * 2, 72), 96)
    return tag(
        "g", picture("emoji-index-pointing-up", (at[0], at[1] + size * 0.46), size), class_="lively hand"
    )


def footsteps(way: Sequence[Point], piece_size: float) -> Markup:
    dots = f"0 {piece_size * 0.26:.0f}"
    return join(
        trail([way], INK, piece_size * 0.17, stroke_dasharray=dots),
        trail([way], GLOW, piece_size * 0.11, stroke_dasharray=dots),
    )


def outline(at: Point, radius: float) -> Markup:
    """Round whatever Fix lets people tap."""
    return join(
        circle(at, radius, fill="none", stroke="#fff", stroke_width=7),
        circle(at, radius, fill="none", stroke="#6d3fc0", stroke_width=4, stroke_dasharray="9 7"),
    )


def number(at: Point, value: int, radius: float) -> Markup:
    disc = circle(at, radius, fill=INK, stroke="#fff", stroke_width=radius * 0.15)
    return join(disc, caption(value, at, radius * 1.55, "#fff"))


def burst(at: Point, size: float) -> Markup:
    return tag("g", picture("emoji-collision", at, size * 1.4), class_="burst")


def emblem(figure: str, sign: Markup) -> Markup:
    """For a move's button: the piece, and a sign of what comes of the move."""
    return inset(picture(figure, (38, 38), 76), sign)


def picture_sign(symbol: str) -> Markup:
    return picture(symbol, SIGN, 56)


def disc_sign(colour: str, symbol: str) -> Markup:
    paint = INK if colour in ("yellow", "white") else PAINTS["white"]
    disc = circle(SIGN, 24, fill=PAINTS[colour], stroke=INK, stroke_width=3)
    return join(disc, picture(symbol, SIGN, 33, color=paint))


def arrow(origin: Point, target: Point, size: float, board_size: Point) -> Markup:
    """It arches, so that it shows even between neighbouring fields: inwards, so that it is not cut off."""
    start, end = complex(*origin), complex(*target)
    aside = rect(max(1.5 * size, abs(end - start) / 4), phase(end - start)) * 1j
    bends = ((start + end) / 2 + way * aside for way in (1, -1))
    bend = min(bends, key=lambda each: abs(each - complex(*board_size) / 2))
    first, last = (at + rect(reach * size, phase(bend - at)) for at, reach in ((start, 0.55), (end, 0.15)))
    shaft = [(1 - t) ** 2 * first + 2 * t * (1 - t) * bend + t**2 * last for t in (n / 16 for n in range(17))]
    barbs = [last + rect(0.42 * size, phase(bend - last) + turn) for turn in (-0.6, 0.6)]
    strokes = [list(map(_point, shaft)), list(map(_point, (barbs[0], last, barbs[1])))]
    return join(trail(strokes, INK, size * 0.22), trail(strokes, GLOW, size * 0.13))


def _point(at: complex) -> Point:
    return at.real, at.imag
