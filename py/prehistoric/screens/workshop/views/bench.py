"""The frame of describing and tracing, and the check that ends both."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from prehistoric.boardmaking.builder import Check
from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board, Field
from prehistoric.drawing import marks
from prehistoric.drawing.controls import button
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Content, Markup, classes, join, tag
from prehistoric.drawing.pictures import INK, box, circle, icon, picture
from prehistoric.drawing.words import _, pgettext
from prehistoric.screens.workshop.views.parts import bench_frame, canvas
from prehistoric.screens.workshop.views.plan import label, marks_on_photo, paper, plan


class Bench(NamedTuple):
    """What every page of a draft shows.

    `done` says of each page whether people may go on from it; `doubt` is why they were sent back.
    """

    key: str
    game: str
    name: str
    kinds: Sequence[Swatch]
    page: int
    done: Sequence[bool]
    photo: str | None
    doubt: str
    has_seats: bool = False
    """Whether the question about colours comes before the first page."""
    view: str = ""


MARK = "X"
"""What a field at fault is called, in words and on the picture."""


class Flaw(NamedTuple):
    """Why the rules cannot be played on a board, the field at fault if any, and the page to mend it on."""

    board: Board
    text: str
    field: str
    page: int


class Trial(NamedTuple):
    """A playable board, being held against the cardboard."""

    board: Board
    scenery: Markup
    checks: Sequence[Check]
    agreed: int = 0


def bench_page(
    bench: Bench,
    stage: Content,
    panel: Content,
    footer: Content,
    *,
    checking: bool = False,
    tracing: bool = False,
) -> Markup:
    pages = len(bench.done) + 1
    reached = pages if checking else bench.page + 1
    said = _("Step {number} of {count}", number=reached, count=pages)
    steps = (tag("i", class_=classes(reached=n < reached)) for n in range(pages))
    dots = tag("span", steps, class_="progress", role="img", aria_label=said)
    doubt = _warning(bench.doubt) if bench.doubt and not bench.page else None
    head = header(f"#/boards/{bench.game}", bench.name, dots)
    return bench_frame(head, stage, (doubt, panel), footer, tracing=tracing)


def _warning(text: str) -> Markup:
    return tag("p", icon("ui-warning"), text, class_="flaw", role="alert")


def prompt(text: str) -> Markup:
    """What to do now. It is read out when it changes."""
    return tag("h2", text, id="prompt", aria_live="polite")


def paging(bench: Bench, can_undo: bool, next_page: int | None = None, onward: str = "") -> Markup:
    page, stuck = bench.page, not bench.done[bench.page]
    back, next_page = _("Previous step"), next_page or page + 1
    onward = onward or (_("Check it") if next_page == len(bench.done) else _("Go on"))
    return join(
        button(
            "page",
            back,
            "ui-back",
            value=str(page - 1),
            look="round",
            id="earlier",
            disabled=not (page or bench.has_seats),
        ),
        button("undo", pgettext("workshop", "Undo"), "ui-undo", disabled=not can_undo),
        button("page", onward, "ui-next", value=str(next_page), look="primary", id="onward", disabled=stuck),
    )


def photo_layer(bench: Bench, board: Board) -> Markup:
    width, height = board.size
    image = tag("image", href=bench.photo, width=width, height=height) if bench.photo else None
    return tag("g", image, id="photo", data_static=bench.key)


def flaw_page(bench: Bench, flaw: Flaw) -> Markup:
    board, pointer, text = flaw.board, None, [flaw.text]
    if flaw.field in board:
        field = board[flaw.field]
        pointer = tag(
            "g", marks.destination(field, pointed=True), cross(field), id="at-fault", data_field=field.id
        )
        text.append(_("The field is marked {mark} on the picture.", mark=MARK))
    if bench.photo:
        drawing = join(photo_layer(bench, board), marks_on_photo(board, bench.kinds), pointer)
    else:
        drawing = join(paper(board), plan(board, bench.kinds), pointer)
    panel = (prompt(_("This board cannot be played yet")), _warning(" ".join(text)))
    mend = button(
        "page", _("Go back and mend it"), "ui-pencil", value=str(flaw.page), look="primary", id="onward"
    )
    return bench_page(
        bench, canvas(board, drawing, viewBox=bench.view, aria_hidden=True), panel, mend, checking=True
    )


def cross(field: Field) -> Markup:
    (x, y), arm = field.at, min(field.radius * 0.5, 24)
    strokes = f"M{x - arm:g} {y - arm:g}l{2 * arm:g} {2 * arm:g}m0 {-2 * arm:g}l{-2 * arm:g} {2 * arm:g}"
    return join(
        tag("path", d=strokes, stroke=paint, stroke_width=round(arm * width, 1), stroke_linecap="round")
        for paint, width in (("white", 0.9), (INK, 0.45))
    )


def trial_page(bench: Bench, trial: Trial) -> Markup:
    board, check = trial.board, trial.checks[trial.agreed]
    scenery = tag("g", trial.scenery, id="scenery", data_static=bench.key)
    number, checks = trial.agreed + 1, len(trial.checks)
    count = _("Check {number} of {count}: try it on your own board.", number=number, count=checks)
    panel = (tag("p", count, class_="aside"), icon(check.figure, "mascot"), prompt(check.text))
    answers = (
        button("disagree", _("No"), "ui-close"),
        button("agree", _("Yes"), "ui-check", value=str(trial.agreed), look="primary", id="onward"),
    )
    stage = canvas(board, scenery, _move(board, check), viewBox=bench.view, aria_hidden=True)
    return bench_page(bench, stage, panel, answers, checking=True)


def _move(board: Board, check: Check) -> Markup:
    first, *others = (board[name] for name in check.way)
    size = max(2.2 * min(field.radius for field in (first, *others)), 50)
    return tag(
        "g",
        _veil(board, (first, *others)),
        marks.destination(others[-1] if others else first, pointed=True),
        (label(field, number) for number, field in enumerate(others, 1)),
        marks.halo(first.at, size * 0.56),
        picture(check.figure, first.at, size),
    )


def _veil(board: Board, clear: Iterable[Field]) -> Markup:
    """It dims all but these fields."""
    middle = (board.size[0] / 2, board.size[1] / 2)
    holes = (circle(field.at, field.radius * 1.15) for field in clear)
    mask = tag("mask", box(middle, board.size, fill="#fff"), holes, id="veil")
    return join(mask, box(middle, board.size, 28, fill="#14281a", opacity=0.45, mask="url(#veil)"))
