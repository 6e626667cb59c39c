"""The first question about any board: which colours play on it, and in which order."""

from collections.abc import Sequence

from prehistoric.boardmaking.interview import Swatch
from prehistoric.boardmaking.layout import quarter_turned
from prehistoric.core.board import Board
from prehistoric.core.colours import PLAYER_COLOURS, STAND_INS
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import CREAM, box, caption, circle
from prehistoric.drawing.words import _, colour_name, pgettext
from prehistoric.screens.workshop.views.bench import Bench, bench_page, photo_layer, prompt
from prehistoric.screens.workshop.views.parts import canvas, swatch_icon, tile
from prehistoric.screens.workshop.views.plan import PAPER, swatch_shapes

FIRST_CORNER, RADIUS = (260, 260), 150


def seats_page(bench: Bench, board: Board, colours: Sequence[str]) -> Markup:
    palette = (
        tile("colour", each, colour_name(each), swatch_icon(_swatch(each)), disabled=each in colours)
        for each in (*PLAYER_COLOURS, *STAND_INS)
    )
    corners = [quarter_turned(FIRST_CORNER, turn) for turn in range(len(PLAYER_COLOURS))]
    table = (
        box((500, 500), (1000, 1000), 24, fill=PAPER),
        ((circle(at, RADIUS, fill=CREAM), caption(n, at, RADIUS)) for n, at in enumerate(corners, 1)),
        (swatch_shapes(_swatch(colour), at, RADIUS) for colour, at in zip(colours, corners, strict=False)),
    )
    so_far = tag("p", ", ".join(map(colour_name, colours)), role="status", class_="aside")
    panel = (
        prompt(_("Which colours play on your board? Tap them clockwise.")),
        tag("div", palette, class_="palette"),
    )
    usual = _("Red, blue, green, yellow") if bench.photo else _("As on the app's board")
    footer = (
        button("undo", pgettext("workshop", "Undo"), "ui-undo", disabled=not colours),
        button(
            "usual-colours", usual, "ui-next", id="onward", look="primary" * bool(bench.photo and not colours)
        ),
    )
    stage = tag("svg", table, viewBox="0 0 1000 1000", class_="canvas", aria_hidden=True)
    if bench.photo:  # Where each colour lies is shown by tracing it.
        stage = canvas(board, photo_layer(bench, board), viewBox=bench.view, aria_hidden=True)
    return bench_page(bench, stage, (panel, so_far), footer)


def _swatch(colour: str) -> Swatch:
    return Swatch(colour, colour_name(colour), colour, f"symbol-{colour}")
