"""Pictures from the sprite, and the plain SVG shapes that scenes share."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from prehistoric.core.board import Point
from prehistoric.drawing.markup import Attribute, Content, Markup, tag

INK = "#3b2a20"
CREAM = "#fff4dc"
PAINTS = {
    "red": "#e5484d",
    "blue": "#2f7fe0",
    "green": "#2fa85a",
    "yellow": "#ffc933",
    "brown": "#96603a",
    "white": "#fffaf0",
    "hunter": "#f58a2e",
    "orange": "#f58a2e",
    "purple": "#8b5cd6",
    "pink": "#f27ab5",
    "black": "#45454f",
}
# For a symbol on its own tint, where a light colour would vanish.
SHADES = {**PAINTS, "yellow": "#b98500", "white": "#8d8575", "pink": "#d1478e"}
TINTS = {"red": "#fbd0cb", "blue": "#c9e0fa", "green": "#c8ecc9", "yellow": "#ffefb5"}
TINTS |= {"black": "#d2d2d8", "white": "#fff", "orange": "#fddfc2", "purple": "#e4d9ff"}
TINTS |= {"pink": "#fddcec", "brown": "#e6d0bb"}


@lru_cache(maxsize=1024)
def icon(symbol: str, css_class: str = "icon") -> Markup:
    """A picture among HTML, sized by its class."""
    return tag("svg", tag("use", href=f"#{symbol}"), class_=css_class, aria_hidden=True)


def inset(*content: Content, size: Point = (100, 100), css_class: str = "icon") -> Markup:
    """SVG shapes among HTML."""
    return tag("svg", content, viewBox=f"0 0 {size[0]:g} {size[1]:g}", class_=css_class, aria_hidden=True)


def picture(
    symbol: str, at: Point, size: float, *, mirrored: bool = False, **attributes: Attribute
) -> Markup:
    """A square picture within an SVG, centred on a point."""
    x, y = at
    flip = f"matrix(-1 0 0 1 {2 * x:.1f} 0)" if mirrored else None
    corner = {"x": x - size / 2, "y": y - size / 2}
    return tag("use", href=f"#{symbol}", width=size, height=size, transform=flip, **corner, **attributes)


def circle(at: Point, radius: float, **attributes: Attribute) -> Markup:
    return tag("circle", cx=at[0], cy=at[1], r=radius, **attributes)


def box(at: Point, size: Point, corner: float = 0, **attributes: Attribute) -> Markup:
    """A rounded rectangle, centred on a point."""
    x, y = at[0] - size[0] / 2, at[1] - size[1] / 2
    return tag("rect", x=x, y=y, width=size[0], height=size[1], rx=corner or None, **attributes)


def trail(strokes: Iterable[Sequence[Point]], paint: str, width: float, **attributes: Attribute) -> Markup:
    """Round-ended lines, each through its points, as one element."""
    outline = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in stroke) for stroke in strokes)
    return tag("path", d=outline, class_="trail", stroke=paint, stroke_width=width, **attributes)


def caption(text: str | int, at: Point, size: float, paint: str = INK) -> Markup:
    return tag("text", text, x=at[0], y=at[1], font_size=size, fill=paint, class_="caption")


def colour_symbol(colour: str, at: Point, size: float) -> Markup:
    """The shape that says what the colour says, to be drawn on that colour."""
    paint = INK if colour in ("yellow", "white") else PAINTS["white"]
    return picture(f"symbol-{colour}", at, size, color=paint)


def travelling(content: Content, route: Sequence[Point], seconds: float, manner: str = "glide") -> Markup:
    """Something that is drawn at the route's last point, and gets there along the route."""
    end_x, end_y = route[-1]
    offsets = " ".join(f"{x - end_x:.0f},{y - end_y:.0f}" for x, y in route)
    return tag("g", content, data_route=offsets, data_seconds=seconds, data_manner=manner)
