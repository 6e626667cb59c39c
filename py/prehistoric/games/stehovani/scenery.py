"""The fixed picture of Stěhování: four nests on a savannah, and their paths to the waterhole."""

from math import cos, sin, tau

from prehistoric.core.board import Board, Field, Point
from prehistoric.drawing import terrain
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import INK, PAINTS, SHADES, TINTS, circle, picture, trail
from prehistoric.drawing.seats import shown

PLANTS = (
    ("palm", 0.12),
    ("conifer", 0.095),
    ("cycad", 0.075),
    ("fern", 0.06),
    ("bush", 0.05),
    ("flower", 0.035),
)
GRASS, LUSH, SAND, BANK = "#c3dc7c", "#a5d374", "#f3dfae", "#cfa968"
SHALLOWS, TWIGS = "#8fdcf0", "#a9703f"
TWIG_COUNT, LEAF_COUNT = 26, 11


def around(field: Field, turn: float, reach: float) -> Point:
    """A point so many radii from a field's centre, a share of a turn clockwise from the top."""
    distance = field.radius * reach
    return (field.at[0] + distance * sin(tau * turn), field.at[1] - distance * cos(tau * turn))


def savannah(board: Board, width: float, keep_clear: list[terrain.Spot]) -> Markup:
    water = board.only("water")
    return join(
        terrain.ground(board, GRASS),
        trail(terrain.strokes(board, board.links), LUSH, width * 1.9),
        circle(water.at, water.radius * 1.6, fill=LUSH),
        terrain.scatter(board, PLANTS, 48, [*keep_clear, (water.at, water.radius * 1.12)]),
    )


def paths(board: Board, width: float) -> Markup:
    """Lanes are broad and sandy. A spur is a thread in its owner's colour."""
    private = [link for link in board.links if board[link.origin].kind in ("refuge", "spur")]
    lanes = terrain.strokes(board, (link for link in board.links if link not in private))
    water = board.only("water")
    return join(
        trail(lanes, BANK, width * 1.12),
        circle(water.at, water.radius * 1.08 + width * 0.05, fill=BANK),
        (
            trail(terrain.strokes(board, [k]), PAINTS[shown(board[k.origin].owner or "white")], width * 0.34)
            for k in private
        ),
        trail(lanes, SAND, width * 1.02),
        circle(water.at, water.radius * 1.08, fill=SAND),
    )


def den(field: Field, colour: str) -> Markup:
    """A woven nest in its family's colour."""
    radius = field.radius
    twigs = [
        [around(field, n / TWIG_COUNT, 0.92), around(field, (n + 1.4) / TWIG_COUNT, 1.06)]
        for n in range(TWIG_COUNT)
    ]
    return join(
        terrain.stone(field, TWIGS, "#6f4327", 1.04),
        trail(twigs[::2], "#6f4327", radius * 0.04),
        trail(twigs[1::2], "#e6bd7c", radius * 0.04),
        circle(
            field.at,
            radius * 0.87,
            fill=TINTS[shown(colour)],
            stroke=PAINTS[shown(colour)],
            stroke_width=radius * 0.08,
        ),
        picture(f"symbol-{shown(colour)}", field.at, radius * 0.9, color=SHADES[shown(colour)], opacity=0.4),
    )


def refuge(field: Field, colour: str) -> Markup:
    """A hollow in a thicket."""
    radius = field.radius
    leaves = [around(field, n / LEAF_COUNT, 0.86) for n in range(LEAF_COUNT)]
    return join(
        (circle(at, radius * 0.28, fill="#2f8f4e") for at in leaves),
        (circle((x, y - radius * 0.04), radius * 0.19, fill="#55bd5c") for x, y in leaves),
        circle(
            field.at,
            radius * 0.8,
            fill=TINTS[shown(colour)],
            stroke=PAINTS[shown(colour)],
            stroke_width=radius * 0.09,
        ),
        picture("fern", field.at, radius * 1.1, opacity=0.45),
    )


def waterhole(field: Field) -> Markup:
    radius = field.radius
    ripples = {"fill": "none", "stroke": "#fff", "stroke-linecap": "round", "opacity": "0.7"}
    return join(
        circle(field.at, radius, fill=SHALLOWS, stroke="#56b9dd", stroke_width=radius * 0.04),
        tag(
            "g",
            circle(field.at, radius * 0.84, stroke_dasharray=f"{radius * 0.3:.0f} {radius * 0.45:.0f}"),
            circle(field.at, radius * 0.58, stroke_dasharray=f"{radius * 0.2:.0f} {radius * 0.4:.0f}"),
            stroke_width=radius * 0.025,
            **ripples,
        ),
        (picture("lily", around(field, turn, 0.76), radius * 0.3) for turn in (0.13, 0.46, 0.79)),
    )


def pond(field: Field) -> Markup:
    return picture("pond", field.at, field.radius * 2.3)


def obstacle(field: Field) -> Markup:
    return join(terrain.stone(field, "#6f4327", INK), picture("obstacle", field.at, field.radius * 2.1))


def stepping_stone(board: Board, field: Field, colour: str) -> Markup:
    """A lane's field in its colour's tint, or a spur's in white. Pieces enter where the arrow is."""
    behind = [board[link.origin].kind for link in board.links if link.target == field.id]
    ahead = board[board.onward(field.id, owner=colour)[0]].at
    if field.kind == "spur":
        arrow = terrain.arrowhead(field.at, ahead, field.radius * 0.9, SHADES[shown(colour)])
        return join(terrain.stone(field, "#fff", PAINTS[shown(colour)], 0.94), arrow)
    if "den" in behind:
        arrow = terrain.arrowhead(field.at, ahead, field.radius * 1.15, "#fff")
        return join(terrain.stone(field, PAINTS[shown(colour)]), arrow)
    symbol = picture(
        f"symbol-{shown(colour)}", field.at, field.radius * 0.7, color=SHADES[shown(colour)], opacity=0.55
    )
    return join(terrain.stone(field, TINTS[shown(colour)], "#8a6a43"), symbol)
