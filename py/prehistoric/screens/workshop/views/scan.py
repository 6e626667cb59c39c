"""The fields that were found in a photo, shown for correction."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board, Point
from prehistoric.core.found_fields import FoundFields
from prehistoric.drawing import marks
from prehistoric.drawing.controls import button, hotspot
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import INK, PAINTS, circle, trail
from prehistoric.drawing.words import _, colour_name, pgettext
from prehistoric.screens.workshop.views.bench import prompt
from prehistoric.screens.workshop.views.lens import Lens, lens_controls
from prehistoric.screens.workshop.views.parts import bench_frame, canvas, tile
from prehistoric.screens.workshop.views.plan import found_marks, plan


class Scan(NamedTuple):
    """`board` has only a name, a size and a picture so far. `busy` replaces the panel while the app looks."""

    key: str
    board: Board
    found: FoundFields
    tool: str
    held: Point | None
    lens: Lens
    busy: Markup | None
    can_undo: bool


def scan_page(scan: Scan) -> Markup:
    board, any_found = scan.board, bool(scan.found.fields)
    stage = canvas(
        board,
        tag("g", _photo(board), id="photo", data_static=scan.key),
        tag("g", _found(scan.found), marks.pointer(scan.held, 40) if scan.held else None),
        tag("rect", width=board.size[0], height=board.size[1], fill="transparent", data_command="photo"),
        tag("g", _spots(scan.found) if scan.tool and not scan.held else None),
        id="tracing",
        viewBox=scan.lens.frame(board.size),
        data_pointer=True,
        role="group",
        aria_label=_("The photo of your board"),
    )
    footer = (
        button("undo", pgettext("workshop", "Undo"), "ui-undo", disabled=not scan.can_undo),
        button(
            "found",
            _("Go on"),
            "ui-next",
            look="primary",
            id="onward",
            disabled=bool(scan.busy) or not any_found,
        ),
    )
    return bench_frame(header(f"#/boards/{board.game}", board.name), stage, scan.busy or _panel(scan), footer)


def _photo(board: Board) -> Markup:
    return tag("image", href=board.picture, width=board.size[0], height=board.size[1])


def _found(found: FoundFields) -> Markup:
    way = [found.fields[n].at for n in (*found.path, *found.path[: found.is_ring])]
    return join(
        (trail([way], paint, width) for paint, width in ((INK, 7), (marks.GLOW, 4)) if way),
        found_marks(found),
        (
            circle(f.at, min(f.radius * 0.4, 12), fill=PAINTS[f.colour], stroke=INK, stroke_width=2)
            for f in found.fields
        ),
    )


def _spots(found: FoundFields) -> Iterator[Markup]:
    for n, field in enumerate(found.fields):
        label = f"{n + 1}: {colour_name(field.colour)}"
        yield hotspot(circle(field.at, field.radius), label, f"found-{n}", data_command="field", data_value=n)


def _panel(scan: Scan) -> Markup:
    count = len(scan.found.fields)
    instructions = {
        "move": _("Tap its right place.") if scan.held else _("Tap the field to move."),
        "remove": _("Tap the field to delete."),
        "": _("Tap any field that is missing, or go on.") if count else _("Tap one field of the path."),
    }
    tools = (
        tile("tool", tool, label, symbol, aria_pressed=scan.tool == tool)
        for tool, label, symbol in (
            ("move", _("Move"), "emoji-index-pointing-up"),
            ("remove", _("Delete"), "ui-bin"),
        )
    )
    tally = _("Fields: {count}, of which {path} on the path", count=count, path=len(scan.found.path))
    return join(
        prompt(instructions[scan.tool]),
        tag("p", tag("b", tally) if count else _("The app finds the others like it."), class_="aside"),
        tag(
            "div",
            tools if count else tile("guess", "", _("Find one for me"), "ui-eye"),
            tile("by-hand", "", _("Trace by hand"), "ui-pencil"),
            class_="palette",
        ),
        lens_controls(scan.lens),
    )


def recognised_page(board: Board, kinds: Sequence[Swatch]) -> Markup:
    stage = canvas(board, _photo(board), plan(board, kinds, on_photo=True), aria_hidden=True)
    answers = (
        button("another-board", _("No"), "ui-close"),
        button("keep-ours", _("Yes"), "ui-check", look="primary", id="onward"),
    )
    question = prompt(_("This looks like the app's own board. Do the marked fields lie on yours?"))
    return bench_frame(header(f"#/boards/{board.game}", board.name), stage, question, answers)
