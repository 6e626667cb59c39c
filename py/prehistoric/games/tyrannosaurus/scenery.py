"""The canyon: terraces of red rock, a sandy floor, a purple riverbed, a green mesa and the T-Rex's cave."""

from math import cos, dist, sin, tau
from statistics import fmean

from prehistoric.core.board import Board, Field, Link, Point
from prehistoric.drawing import terrain
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import INK, PAINTS, SHADES, TINTS, circle, picture, trail
from prehistoric.drawing.seats import shown
from prehistoric.games.tyrannosaurus.board_tables import DEN, HERD, HOME, ORANGE, RIVERBED, START

PLANTS = (
    ("cactus", 0.085),
    ("canyon-butte", 0.15),
    ("canyon-hoodoos", 0.11),
    ("cycad", 0.065),
    ("bones", 0.06),
    ("fern", 0.06),
    ("ammonite", 0.04),
    ("cactus", 0.055),
    ("rock", 0.04),
)
# From the rim down to the floor: each terrace's paint, and how far it reaches from the fields, in fields.
TERRACES = (("#b5512f", 3.7), ("#cf6f3e", 3.45), ("#bf5e36", 2.85), ("#e39a5b", 2.6), ("#d2814a", 2.05))
RIM, FLOOR = "#dd8149", "#f7dca6"


def backdrop(board: Board, unit: float) -> Markup:
    """The floor follows the links, so the canyon winds wherever the course does."""
    everywhere = terrain.strokes(board, board.links)
    mesa = terrain.strokes(board, (link for link in board.links if board[link.origin].kind == HOME))
    lawn = 3.8 * max(field.radius for field in board.of_kind(HOME))
    middle = [field.at for field in board.of_kind(HOME)]
    mesa += [(one, other) for one in middle for other in middle if one < other and dist(one, other) < lawn]
    lanes = [(terrain.between(*ends, n / 4), unit * 0.2) for ends in everywhere for n in (1, 3)]
    return join(
        terrain.ground(board, RIM),
        (trail(everywhere, paint, unit * width) for paint, width in TERRACES),
        _floor(board),
        trail(everywhere, FLOOR, unit * 1.85),
        (circle(field.at, field.radius + unit * 0.3, fill=FLOOR) for field in board.of_kind(START, DEN)),
        trail(mesa, "#5fae5c", lawn, transform=f"translate(0 {unit * 0.09:.0f})"),
        trail(mesa, "#a5dc86", lawn),
        terrain.scatter(board, PLANTS, 34, [*((at, lawn / 2) for at in middle), *lanes]),
    )


def _floor(board: Board) -> Markup:
    """The ground that the course encloses, as a fan of triangles about its middle."""
    course = [field.at for field in board.of_kind(ORANGE)]
    middle = fmean(x for x, _ in course), fmean(y for _, y in course)
    ends = terrain.strokes(
        board, (k for k in board.links if board[k.target].kind in (ORANGE, RIVERBED) and not k.owner)
    )
    fan = "".join(
        "M{:.0f} {:.0f}L{:.0f} {:.0f}L{:.0f} {:.0f}Z".format(*middle, *one, *other) for one, other in ends
    )
    return tag("path", d=fan, fill=FLOOR, stroke=FLOOR, stroke_width=2, stroke_linejoin="round")


def paths(board: Board, unit: float) -> Markup:
    course = [link for link in board.links if link.kind == "path" and link.owner is None]
    wet = [k for k in course if RIVERBED in (board[k.origin].kind, board[k.target].kind)]
    river, track = terrain.strokes(board, wet), terrain.strokes(board, (k for k in course if k not in wet))
    prowls = terrain.strokes(board, (link for link in board.links if link.kind != "path"))
    return join(
        (_lane(board, link, unit) for link in board.links if link.owner),
        trail(river, "#6d45b5", unit * 1.24),
        trail(river, "#a584e6", unit * 1.1),
        trail(prowls, "#8a3d1c", unit * 0.13, stroke_dasharray=f"0 {unit * 0.2:.0f}"),
        trail(track, "#b9601f", unit * 0.66),
        trail(track, "#ffd08a", unit * 0.56),
    )


def signposts(board: Board, doorstep: str, unit: float) -> Markup:
    """Arrows on the first field and after each split show the way; a footprint, where the den opens."""
    splits = (f.id for f in board.fields if f.kind == START or len(board.onward(f.id)) > 1)
    firsts = {link.target for split in splits for link in board.links_from(split) if link.kind == "path"}
    arrows = (
        terrain.arrowhead(board[field].at, board[ahead].at, unit * 0.48, "#fff")
        for field in sorted(firsts - {doorstep})
        for ahead in board.onward(field)[:1]
    )
    return join(arrows, picture("footprint", board[doorstep].at, unit * 0.62, color="#8a3d1c"))


def field(field: Field) -> Markup:
    owner = field.owner if field.owner in TINTS else None
    if field.kind == DEN:
        return picture("canyon-cave", (field.at[0], field.at[1] - field.radius * 0.14), field.radius * 2.12)
    if field.kind == START and owner:
        pads = (circle(at, field.radius * 0.36, fill=TINTS[shown(owner)]) for at in start_pads(field))
        symbols = (_symbol(owner, at, field.radius * 0.4) for at in start_pads(field))
        return join(terrain.stone(field, PAINTS[shown(owner)]), pads, symbols)
    if field.kind == HOME and owner:
        return join(
            terrain.stone(field, TINTS[shown(owner)], PAINTS[shown(owner)]),
            _symbol(owner, field.at, field.radius),
        )
    if field.kind == RIVERBED:
        ripple = picture("canyon-ripple", field.at, field.radius * 1.2)
        return join(terrain.stone(field, PAINTS["purple"], "#4d2c8c"), ripple)
    return terrain.stone(field, "#ffa53f", "#a04f16")


def start_pads(start: Field) -> list[Point]:
    """A colour's four Start fields."""
    (x, y), spread = start.at, start.radius * 0.55
    return [(x - spread * cos(a), y - spread * sin(a)) for a in (tau * (n + 0.5) / HERD for n in range(HERD))]


def _symbol(owner: str, at: Point, size: float) -> Markup:
    return picture(f"symbol-{shown(owner)}", at, size, color=SHADES[shown(owner)])


def _lane(board: Board, link: Link, unit: float) -> Markup:
    way, paint = terrain.strokes(board, [link]), PAINTS.get(shown(link.owner or ""), INK)
    if board[link.origin].kind == HOME:
        return trail(way, paint, unit * 0.36)
    dots = f"0 {unit * 0.24:.0f}"
    return join(
        trail(way, "#a04f16", unit * 0.17, stroke_dasharray=dots),
        trail(way, paint, unit * 0.13, stroke_dasharray=dots),
    )
