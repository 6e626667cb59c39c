"""The pieces as the camera has read them, drawn on the board for people to check."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from prehistoric.core.events import Piece
from prehistoric.drawing import marks
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button, camera_button, hotspot, sheet, switch
from prehistoric.drawing.markup import Markup, join, tag, with_own_ids
from prehistoric.drawing.pictures import INK, caption, circle, icon, picture
from prehistoric.drawing.words import _, all_of
from prehistoric.screens.table.views.model import Table
from prehistoric.screens.viewfinder.parts import warning
from prehistoric.watching.comparison import Comparison

MOST_TOLD = 4


@dataclass(frozen=True)
class ReviewedPosition:
    """A position that the camera read, while people check and correct it.

    `held` and `questions` index `pieces`: one that is being put right, and look-alikes to ask about.
    """

    pieces: tuple[Piece, ...]
    unsure: frozenset[str]
    turn: str
    comparison: Comparison = field(default=Comparison())
    held: int | None = None
    questions: tuple[int, ...] = ()

    @property
    def asked(self) -> int | None:
        """The piece that the next tap on a field places."""
        return self.questions[0] if self.questions else self.held


def photo_sheet(content: Markup) -> Markup:
    return sheet(_("Look at the table"), content, close_label=_("Close"))


def photo_advice() -> str:
    return _("Hold the camera above the board, with all of it in view. The photo is not kept.")


def invitation(problem: str) -> Markup:
    return join(warning(problem), tag("p", photo_advice()), photo_button(_("Take a photo"), "primary"))


def photo_button(label: str, look: str = "") -> Markup:
    return camera_button("table", icon("ui-camera"), tag("span", label), look=look)


def reviewed(table: Table, review: ReviewedPosition, problem: str, again: Markup) -> Markup:
    """`again` is the way to have the table read afresh."""
    scene = table.scene
    assert isinstance(scene, BoardScene)
    frame = "0 0 {:g} {:g}".format(*scene.size)
    scenery = tag(
        "g", with_own_ids(scene.scenery(), "seen"), id="seen-scenery", data_static=table.key, aria_hidden=True
    )
    board = tag(
        "svg", scenery, _pieces(table, scene, review), viewBox=frame, role="group", aria_label=_("The board")
    )
    words = tag("div", (tag("p", line) for line in _findings(scene, review)), role="status", id="findings")
    answers = join(_answers(table, review) if review.asked is None else None, again)
    return tag("div", board, tag("div", words, warning(problem), answers), class_="seen")


def _answers(table: Table, review: ReviewedPosition) -> Markup:
    turns = (
        button(
            "seen-turn",
            table.scene.narrator.name(s),
            table.mascot(s),
            value=s,
            look="round",
            aria_pressed=s == review.turn,
        )
        for s in table.setup.seats
    )
    return join(
        switch(_("Whose turn?"), turns, name="seen-turn") if review.comparison.shifts else None,
        button("stand-so", _("Yes, they stand like this"), "ui-check", look="primary"),
    )


def _findings(scene: BoardScene[Any, Any], review: ReviewedPosition) -> Iterator[str]:
    narrator, (entries, shifts) = scene.narrator, review.comparison
    if review.asked is not None:
        yield narrator.ask_which(review.pieces[review.asked]) if review.questions else _("Now tap its field.")
        return
    if shifts:
        yield _("Do the pieces stand like this?")
    else:
        yield _("A legal move has been made.") if entries else _("The table and the app agree.")
    if review.unsure:
        places = all_of(dict.fromkeys(map(narrator.place, sorted(review.unsure)[:MOST_TOLD])))
        yield _("Check the question marks: {places}. To put a piece right, tap it.", places=places)
    elif entries:
        yield _("To put a piece right, tap it.")


def _pieces(table: Table, scene: BoardScene[Any, Any], review: ReviewedPosition) -> Iterator[Markup]:
    board, left = scene.board, dict(enumerate(review.pieces))
    yield join(
        marks.destination(board[piece.field])
        for piece, _to in review.comparison.shifts
        if piece.field in board
    )
    for piece, at, size in scene.stand(review.pieces):
        del left[number := next(n for n, each in left.items() if each == piece)]
        yield (
            marks.halo(at, size * 0.56)
            if number == review.held
            else marks.plinth(at, size * 0.4, piece.owner)
        )
        yield picture(scene.figure(table.moment.view, piece), at, size, aria_hidden=True)
        if review.asked is None:
            name = scene.narrator.piece_name(piece)
            yield hotspot(
                circle(at, size / 2), name, f"seen-{number}", data_command="seen-piece", data_value=number
            )
    for doubt in map(board.__getitem__, sorted(review.unsure)):
        at = (doubt.at[0] + doubt.radius * 0.7, doubt.at[1] - doubt.radius * 0.7)
        mark = circle(at, 22, fill=marks.GLOW, stroke=INK, stroke_width=4), caption("?", at, 36)
        yield tag("g", mark, data_unsure=doubt.id, aria_hidden=True, pointer_events="none")
    yield from _targets(scene, review)


def _targets(scene: BoardScene[Any, Any], review: ReviewedPosition) -> Iterator[Markup]:
    if review.asked is None:
        return
    piece = review.pieces[review.asked]
    taken = {each.field for each in review.pieces if each.owner == piece.owner}
    names = (
        name
        for name in scene.game.places(piece)
        if name in scene.board and (name in taken or not review.questions)
    )
    for each in sorted(map(scene.board.__getitem__, dict.fromkeys(names)), key=lambda each: -each.radius):
        yield marks.outline(each.at, each.radius)
        shape, label = circle(each.at, each.radius), scene.narrator.place(each.id)
        yield hotspot(shape, label, f"seen-{each.id}-field", data_command="seen-field", data_value=each.id)
