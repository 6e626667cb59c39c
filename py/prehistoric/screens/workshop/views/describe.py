"""A page of questions, beside the board that their answers make."""

from functools import partial

from prehistoric.boardmaking.interview import Count, Numbers, Page, Question, Taps, YesOrNo
from prehistoric.core.board import Board
from prehistoric.drawing import marks
from prehistoric.drawing.controls import button, control_id, switch
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.words import _
from prehistoric.screens.workshop.views.bench import Bench, bench_page, paging, prompt
from prehistoric.screens.workshop.views.parts import canvas, field_count, swatch_icon, swatch_tile


def describe_page(
    bench: Bench, board: Board, preview: Markup, page: Page, caret: int | None, can_undo: bool
) -> Markup:
    lit = (marks.destination(board[name]) for name in page.about if name in board)
    stage = canvas(board, preview, lit, role="img", aria_label=_("The board so far"))
    questions = (_question(question, caret) for question in page.questions)
    return bench_page(bench, stage, (prompt(page.title), questions), paging(bench, can_undo))


def _question(question: Question, caret: int | None) -> Markup:
    if isinstance(question, Taps):
        return _taps(question, len(question.answer) if caret is None else caret)
    if isinstance(question, Count):
        controls = _count(question)
    else:
        controls = _numbers(question) if isinstance(question, Numbers) else _yes_or_no(question)
    return switch(question.text, controls, name=question.name)


def _count(question: Count) -> Markup:
    name, _text, least, most, answer = question
    ids = {"id": control_id("count", name), "name": name, "aria_labelledby": control_id("label", name)}
    step = partial(button, value=name, look="round", data_repeats=True)
    return join(
        step("fewer", _("Fewer"), "ui-minus", disabled=answer <= least),
        tag("input", type="number", inputmode="numeric", value=answer, min=least, max=most, **ids),
        step("more", _("More"), "ui-plus", disabled=answer >= most),
    )


def _yes_or_no(question: YesOrNo) -> Markup:
    return join(
        button("yes", _("Yes"), "ui-check", value=question.name, aria_pressed=question.answer),
        button("no", _("No"), "ui-close", value=question.name, aria_pressed=not question.answer),
    )


def _numbers(question: Numbers) -> Markup:
    return join(
        button("number", str(n), value=f"{question.name}={n}", aria_pressed=n in question.answer)
        for n in question.among
    )


def _taps(question: Taps, caret: int) -> Markup:
    """The palette stays put above the growing row, so a finger can keep its rhythm."""
    count, full = len(question.answer), len(question.answer) == question.most
    palette = (swatch_tile(each, disabled=full and caret == count) for each in question.palette)
    tally = field_count(count, question.least, exactly=question.least == question.most)
    edits = (
        button("repeat", _("Repeat this pattern"), "ui-repeat", disabled=full or not count),
        button("rub-out", _("Delete"), "ui-bin", disabled=not caret, data_repeats=True),
    )
    hint = _("Tap a field in the row to delete it, or to insert one after it.")
    return join(
        switch(question.text, tag("div", palette, class_="palette", data_repeats=True), name=question.name),
        tag("div", edits, class_="row"),
        tag("p", tag("b", tally, role="status"), " ", hint if count else None, class_="aside"),
        tag("div", _row(question, caret), class_="beads"),
    )


def _row(question: Taps, caret: int) -> Markup:
    def bead(place: int, label: str, face: str) -> Markup:
        return button("caret", label, face, value=str(place), look="round", aria_pressed=place == caret)

    swatches = {swatch.value: (swatch.label, swatch_icon(swatch)) for swatch in question.palette}
    row = enumerate(map(swatches.__getitem__, question.answer), 1)
    beads = (bead(n, f"{n}, {name}", join(art, tag("b", n))) for n, (name, art) in row)
    return tag("div", bead(0, _("Before the first field"), "ui-first"), beads)
