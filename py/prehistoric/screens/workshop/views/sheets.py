"""Sheets of paper: a board on one or tiled over several, and cut-outs. All lengths are in millimetres."""

from collections.abc import Iterator
from itertools import product
from math import ceil
from typing import NamedTuple

from prehistoric.boardmaking.cutouts import Batch
from prehistoric.core.board import Board, Point
from prehistoric.drawing.markup import Content, Markup, join, tag
from prehistoric.drawing.pictures import circle, trail
from prehistoric.drawing.words import _

# What is left of a sheet within 10 mm margins, less a little, so that rounding never spills onto another.
PAPERS: dict[str, Point] = {"a4": (190, 275), "letter": (194, 257)}
HEADING, BORDER = 9, 4
SMALLEST_FIELD = 18
MOST_SHEETS = 200
RULER = 50
MARKS_AT = (0.06, 0.3, 0.94)  # along an edge; its middle often has the board's centre


class Sheet(NamedTuple):
    """One printed page."""

    heading: str
    drawing: Markup


class Tiling(NamedTuple):
    """How a board is split over sheets of paper. `scale` is the printed length of one unit of the board."""

    across: int
    down: int
    scale: float
    sideways: bool

    @property
    def sheets(self) -> int:
        return self.across * self.down


def room(paper: str) -> Point:
    width, height = PAPERS[paper]
    return width - 2 * BORDER, height - HEADING - 2 * BORDER


def field_width(board: Board, scale: float) -> float:
    """Of the smallest field."""
    return 2 * scale * min(field.radius for field in board.fields)


def tiling(board: Board, paper: str, tiled: bool) -> Tiling:
    """The fewest sheets that make the fields large enough, with the board as large as fills them."""
    least = SMALLEST_FIELD / field_width(board, 1) if tiled else 0

    def lying(sideways: bool) -> Tiling:
        (width, height), (wide, high) = board.size[::-1] if sideways else board.size, room(paper)
        across, down = max(1, ceil(width * least / wide)), max(1, ceil(height * least / high))
        return Tiling(across, down, min(across * wide / width, down * high / height), sideways)

    return min(lying(False), lying(True), key=lambda each: (each.sheets, -each.scale))


def board_sheets(board: Board, tiles: Tiling, name: str, symbol: str) -> Iterator[Sheet]:
    """Each shows its part of the `symbol` that holds the whole board."""
    width, height = (side * tiles.scale for side in board.size)
    turn = f"translate({height:.2f}) rotate(90)" if tiles.sideways else None
    whole = tag("use", href=f"#{symbol}", width=width, height=height, transform=turn)
    wide, high = (height, width) if tiles.sideways else (width, height)
    size = wide / tiles.across, high / tiles.down
    for row, column in product(range(tiles.down), range(tiles.across)):
        frame = f"{column * size[0]:.2f} {row * size[1]:.2f} {size[0]:.2f} {size[1]:.2f}"
        part = tag("svg", whole, width=size[0], height=size[1], viewBox=frame)
        if tiles.sheets == 1:
            yield Sheet(name, part)
        else:
            heading = _(
                "Sheet {number} of {count}: trim it, and join equal numbers.",
                number=row * tiles.across + column + 1,
                count=tiles.sheets,
            )
            yield Sheet(heading, join(part, _cut_line(size), _joins(tiles, row, column, size)))


def _joins(tiles: Tiling, row: int, column: int, size: Point) -> Iterator[Markup]:
    """On each edge that meets another sheet: half targets to line up, and the number of the seam."""
    width, height = size
    beside = row * (tiles.across - 1) + column
    below = tiles.down * (tiles.across - 1) + row * tiles.across + column + 1
    edges: tuple[tuple[bool, int, list[Point]], ...] = (
        (column > 0, beside, [(0, height * share) for share in MARKS_AT]),
        (column < tiles.across - 1, beside + 1, [(width, height * share) for share in MARKS_AT]),
        (row > 0, below - tiles.across, [(width * share, 0) for share in MARKS_AT]),
        (row < tiles.down - 1, below, [(width * share, height) for share in MARKS_AT]),
    )
    for _meets, seam, (first, (x, y), last) in filter(lambda edge: edge[0], edges):
        for at in (first, last):
            yield join(circle(at, 2.4, fill="#fff", stroke="#000", stroke_width=0.3), circle(at, 1))
        yield circle((x, y), 3.6, fill="#fff", stroke="#000", stroke_width=0.3)
        yield tag("text", seam, x=x, y=y, font_size=4, class_="caption")


def batch_sheets(batches: list[Batch], paper: str) -> Iterator[Sheet]:
    """Rows of pieces that share their cuts. A batch begins on the sheet where the last one ended."""
    (wide, high), top = room(paper), 0.0
    titles: dict[str, None] = {}
    placed: list[Markup] = []
    for title, size, pieces in batches:
        across = max(1, int(wide // size[0]))
        for first in range(0, len(pieces), across):
            if placed and top + size[1] > high:
                yield Sheet(" · ".join(titles), join(placed))
                titles, placed, top = {}, [], 0.0
            titles[title] = None
            for n, piece in enumerate(pieces[first : first + across]):
                placed.append(
                    tag("g", piece, _cut_line(size), transform=f"translate({n * size[0]:.2f} {top:.2f})")
                )
            top += size[1]
        top += 2 * BORDER
    if placed:
        yield Sheet(" · ".join(titles), join(placed))


def paper_sheet(sheet: Sheet, paper: str) -> Markup:
    """With a ruler, which shows whether the printer kept the size."""
    width, height = PAPERS[paper]
    left, right = width - BORDER - RULER, width - BORDER
    heading: Content = (
        tag("text", sheet.heading[:70], x=BORDER, y=5.5, font_size=3.4),
        trail([[(left, 4), (left, 6), (right, 6), (right, 4)]], "#000", 0.25),
        tag("text", "5 cm", x=right - RULER / 2, y=4.8, font_size=3, text_anchor="middle"),
    )
    body = tag("g", sheet.drawing, transform=f"translate({BORDER} {HEADING + BORDER})")
    sized = {"width": f"{width}mm", "height": f"{height}mm", "viewBox": f"0 0 {width} {height}"}
    return tag("li", tag("svg", heading, body, role="img", aria_label=sheet.heading, **sized))


def _cut_line(size: Point) -> Markup:
    return tag("rect", width=size[0], height=size[1], fill="none", stroke="#000", stroke_width=0.2)
