"""Evoluce's place: a track round a desert, with an oasis in the middle."""

from math import dist

from prehistoric.core.board import Board, Field, Point
from prehistoric.drawing import terrain
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import (
    INK,
    PAINTS,
    SHADES,
    TINTS,
    box,
    caption,
    colour_symbol,
    picture,
    trail,
)
from prehistoric.drawing.seats import shown
from prehistoric.games.evoluce.board_tables import DINOSAUR_START, ENTRY, OASIS, START, WASTELAND, map_rows
from prehistoric.games.evoluce.wording import FIELD_PAINTS, field_symbol

PLANTS = (("cactus", 0.08), ("cactus", 0.06), ("bones", 0.06), ("rock", 0.045), ("ammonite", 0.035))
DUNES = ("#f7c873", "#f3bb62", "#f7c873", "#efb158", "#f5c26b", "#eeac52")
TRACK, TRACK_EDGE, CELL_EDGE = "#c98543", "#a9682f", "#dcae62"
CELL_PAINTS = ("#fde9b4", "#fbe0a0")
BANK_ROOM = 0.046


def backdrop(board: Board, bank: terrain.Spot) -> Markup:
    cells = [(cell.at, cell.radius * 1.35) for cell in board.of_kind(WASTELAND)]
    dunes = (_dune(board.size, (n + 0.4) / len(DUNES), paint, n % 2 == 1) for n, paint in enumerate(DUNES))
    return join(terrain.ground(board, "#fad383"), dunes, terrain.scatter(board, PLANTS, 40, [bank, *cells]))


def _dune(size: Point, top: float, paint: str, mirrored: bool) -> Markup:
    y, swell = top * 100, -7 if mirrored else 7
    outline = f"M0 {y:.0f}q12 {-swell} 28 0t34 0t38 0V100H0Z"
    return tag("path", d=outline, fill=paint, transform=f"scale({size[0] / 100:g} {size[1] / 100:g})")


def paths(board: Board) -> Markup:
    ring = terrain.strokes(board, (link for link in board.links if link.kind != ENTRY))
    width = board.of_kind(START)[0].radius * 2
    rims = [box(c.at, (c.radius * 2 + 10,) * 2, 12, fill=TRACK) for c in board.of_kind(WASTELAND, OASIS)]
    return join(trail(ring, TRACK_EDGE, width * 0.72), trail(ring, TRACK, width * 0.6), rims)


def field(board: Board, field: Field) -> Markup:
    if field.kind in (WASTELAND, OASIS):
        corner = (field.at[0] - field.radius * 0.62, field.at[1] + field.radius * 0.68)
        name = caption(field.id, corner, field.radius * 0.38, "#96692f")
        return join(_cell(board, field), name if field.kind == WASTELAND else None)
    if field.kind == DINOSAUR_START:
        return _home(board, field, field.owner or "white")
    if field.kind == START:
        return _start(board, field, field.owner or "white")
    stone = terrain.stone(field, FIELD_PAINTS[field.kind], "#7a5526")
    return join(stone, picture(field_symbol(field.kind), field.at, field.radius * 1.6))


def _cell(board: Board, cell: Field) -> Markup:
    side, (x, y) = cell.radius * 2, cell.at
    if cell.kind == OASIS:
        return picture("evoluce-oasis", cell.at, side)
    paint = CELL_PAINTS[(round(x / side + 0.25) + round(y / side + 0.25)) % 2]
    owners = [board[link.origin].owner for link in board.links if link.target == cell.id]
    square = box(cell.at, (side - 2, side - 2), side * 0.08, fill=paint, stroke=CELL_EDGE, stroke_width=2)
    if owners and owners[0]:
        return join(
            square,
            picture(
                f"symbol-{shown(owners[0])}", cell.at, side * 0.5, color=SHADES[shown(owners[0])], opacity=0.6
            ),
        )
    marks = ("evoluce-cracks", None, "evoluce-ripples", None, None, "evoluce-pebbles", None)
    mark = marks[round(x * 3 + y * 5 + x * y / 97) % len(marks)]
    return join(square, picture(mark, cell.at, side * 0.8) if mark else None)


def _start(board: Board, start: Field, owner: str) -> Markup:
    ahead = board[board.onward(start.id)[0]].at
    return join(
        terrain.stone(start, PAINTS[shown(owner)], INK),
        colour_symbol(shown(owner), terrain.between(start.at, ahead, -0.13), start.radius * 0.85),
        terrain.arrowhead(terrain.between(start.at, ahead, 0.23), ahead, start.radius * 0.7, INK),
    )


def _home(board: Board, home: Field, owner: str) -> Markup:
    entry = board[board.onward(home.id, ENTRY, owner)[0]].at
    return join(
        terrain.stone(home, TINTS.get(shown(owner), PAINTS["white"]), PAINTS[shown(owner)]),
        picture(f"symbol-{shown(owner)}", home.at, home.radius * 0.8, color=SHADES[shown(owner)]),
        terrain.arrowhead(terrain.between(home.at, entry, 0.56), entry, home.radius * 0.62, INK),
    )


def clearing(board: Board) -> terrain.Spot:
    """Where the bank lies: the roomiest of some spots beside the map's top row, or else a corner."""
    width = board.size[0]
    top = map_rows(board.of_kind(WASTELAND, OASIS))[0]
    spots = [(cell.at[0], cell.at[1] - cell.radius - width * BANK_ROOM) for cell in top]

    def room(at: Point) -> float:
        return min(*at, *(dist(at, field.at) - field.radius for field in board.fields))

    return max([*spots, (width * BANK_ROOM, width * BANK_ROOM)], key=room), width * BANK_ROOM
