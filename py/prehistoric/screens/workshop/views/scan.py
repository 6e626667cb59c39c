"""The first look at a new photo."""

from collections.abc import Sequence

from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board
from prehistoric.drawing.controls import button
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.words import _
from prehistoric.screens.workshop.views.bench import prompt
from prehistoric.screens.workshop.views.parts import bench_frame, canvas
from prehistoric.screens.workshop.views.plan import marks_on_photo


def looking_page(board: Board, progress: Markup) -> Markup:
    stage = canvas(board, tag("g", _photo(board), id="photo", data_static="looking"), aria_hidden=True)
    return bench_frame(header(f"#/boards/{board.game}", board.name), stage, progress, None)


def recognised_page(board: Board, kinds: Sequence[Swatch]) -> Markup:
    stage = canvas(board, _photo(board), marks_on_photo(board, kinds), aria_hidden=True)
    answers = (
        button("another-board", _("No"), "ui-close"),
        button(
            "keep-ours", _("Yes, and it is empty"), "ui-check", value="photo", look="primary", id="onward"
        ),
    )
    panel = (
        prompt(_("This looks like the app's own board. Do the marked fields lie on yours?")),
        button("keep-ours", _("Yes, but pieces stand on it"), "dino-red", value="drawing"),
    )
    return bench_frame(header(f"#/boards/{board.game}", board.name), stage, panel, answers)


def _photo(board: Board) -> Markup:
    return tag("image", href=board.picture, width=board.size[0], height=board.size[1])
