"""The print screen. Its preview is the very sheets that the printer gets."""

from typing import Any, NamedTuple

from prehistoric.boardmaking.cutouts import Batch, CutOuts
from prehistoric.core.title import Title
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button, choice, switch
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.words import _, ngettext
from prehistoric.screens.workshop.views import pieces, sheets
from prehistoric.screens.workshop.views.parts import board_name

BOARD = -1
SYMBOL = "printed-board"


class Job(NamedTuple):
    """What is to be printed, and how.

    `left_out` has the indexes of the batches that are not wanted, and perhaps `BOARD`.
    """

    title: Title
    scene: BoardScene[Any, Any] | None
    key: str
    paper: str
    tiled: bool = True
    plain: bool = False
    left_out: frozenset[int] = frozenset()

    def tiling(self, scene: BoardScene[Any, Any]) -> sheets.Tiling:
        """One sheet, where tiles would run to hundreds."""
        tiles = sheets.tiling(scene.board, self.paper, self.tiled)
        return tiles if tiles.sheets <= sheets.MOST_SHEETS else sheets.tiling(scene.board, self.paper, False)


def print_page(job: Job) -> Markup:
    scene, batches = job.scene, _batches(job)
    pages = list(sheets.batch_sheets([b for n, b in enumerate(batches) if n not in job.left_out], job.paper))
    if scene and BOARD not in job.left_out:
        pages[:0] = sheets.board_sheets(
            scene.board, job.tiling(scene), board_name(scene.board, job.key), SYMBOL
        )
    panel = (
        choice(_("Paper"), "paper", {"a4": ("A4", None), "letter": ("Letter", None)}, job.paper),
        _board_switches(job, scene) if scene else None,
        _parts(job, batches),
        tag("p", _("Print at actual size (100%), without fitting to the page."), class_="aside"),
    )
    printing = ngettext("Print {count} sheet", "Print {count} sheets", len(pages))
    printed = _("This is the board on our table") if job.key else _("I printed your board")
    preview = tag("ol", (sheets.paper_sheet(page, job.paper) for page in pages), class_=f"papers {job.paper}")
    return tag(
        "main",
        header(f"#/boards/{job.title.id}" if scene else "#/boards", _(job.title.name)),
        tag(
            "div",
            _symbol(job, scene) if scene else None,
            preview,
            class_=f"easel game-{job.title.id}",
            tabindex=0,
            role="group",
            aria_label=_("The sheets"),
        ),
        tag("section", panel, class_="card kit"),
        tag(
            "footer",
            button("printed", printed, "ui-whistle") if scene else None,
            button("print", printing, "ui-print", look="primary", disabled=not pages),
        ),
        class_="bench printing",
    )


def _symbol(job: Job, scene: BoardScene[Any, Any]) -> Markup:
    drawing = scene.diagram() if job.plain else scene.scenery()
    whole = tag("symbol", drawing, id=SYMBOL, viewBox="0 0 {:g} {:g}".format(*scene.size))
    return tag("svg", whole, class_="unseen", aria_hidden=True)


def _batches(job: Job) -> list[Batch]:
    batches, board, scale = [], None, 0.0
    if scene := job.scene:
        start, board, scale = scene.game.start(), scene.board, job.tiling(scene).scale
        figures = [(piece.owner, scene.figure(start, piece)) for piece in scene.game.pieces(start)]
        batches = [pieces.pawns(figures), pieces.colour_die()]
    if job.title.has_part("cutouts"):
        batches += job.title.part("cutouts", CutOuts)().batches(board, scale)
    return batches


def _board_switches(job: Job, scene: BoardScene[Any, Any]) -> Markup:
    large, tiles = sheets.tiling(scene.board, job.paper, True), job.tiling(scene)
    joined = ngettext("Large, on {count} sheet", "Large, on {count} sheets", large.sheets)
    width = int(round(sheets.field_width(scene.board, tiles.scale), 3))
    too_many, tiled = large.sheets > sheets.MOST_SHEETS, tiles == large and job.tiled
    sizes = (
        button("size", joined, value="tiled", aria_pressed=tiled, disabled=too_many),
        button("size", _("On one sheet"), value="single", aria_pressed=not tiled),
    )
    inks = {"full": (_("The whole picture"), None), "plain": (_("Fields only"), None)}
    return join(
        switch(_("Size: the smallest field is {width} mm wide", width=width), sizes, name="size"),
        choice(_("Ink"), "ink", inks, "plain" if job.plain else "full"),
    )


def _parts(job: Job, batches: list[Batch]) -> Markup:
    names = ({BOARD: _("The board")} if job.scene else {}) | {
        n: batch.title for n, batch in enumerate(batches)
    }
    parts = (
        button("part", name, value=str(n), aria_pressed=n not in job.left_out) for n, name in names.items()
    )
    return switch(_("What to print"), parts, name="parts")
