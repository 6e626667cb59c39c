"""The camera's question about one field, which it shows large."""

from collections.abc import Callable
from typing import NamedTuple

from prehistoric.core.device import Photo, Pixels
from prehistoric.core.events import Piece
from prehistoric.drawing import marks
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import INK, circle
from prehistoric.drawing.words import _
from prehistoric.screens.table.views.model import Table
from prehistoric.screens.table.views.watch import advice_strip
from prehistoric.watching.news import Doubt

_REACH = 3.2  # In the field's radii: a tall piece fits, and so do the neighbours that tell where this is.


class Question(NamedTuple):
    """A doubt, with the picture of its field. That is in the page while the question is, and nowhere else."""

    doubt: Doubt
    close_up: Markup | None


def sentence(doubt: Doubt) -> str:
    if doubt.needs_throw:
        return _("I saw the move, but I need to know the throw. Tap it, please.")
    if doubt.needs_tap:
        return _("I cannot quite see the map. Tap the move, please.")
    return _("I cannot quite see. Who stands on this field?")


def close_up(frame: Pixels, x: float, y: float, radius: float, photo_of: Callable[[Pixels], Photo]) -> Markup:
    side = min(round(2 * _REACH * radius), frame.width, frame.height)
    left = min(max(round(x - side / 2), 0), frame.width - side)
    top = min(max(round(y - side / 2), 0), frame.height - side)
    starts = (4 * (row * frame.width + left) for row in range(top, top + side))
    part = Pixels(b"".join(frame.content[start : start + 4 * side] for start in starts), side, side)
    rings = (
        circle((x - left, y - top), radius * 1.25, fill="none", stroke=paint, stroke_width=radius * width)
        for paint, width in ((INK, 0.2), (marks.GLOW, 0.11))
    )
    image = tag("image", href=photo_of(part).picture, width=side, height=side)
    return tag("svg", image, rings, viewBox=f"0 0 {side} {side}", class_="close-up", aria_hidden=True)


def asking(table: Table, question: Question) -> Markup:
    doubt, scene = question.doubt, table.scene
    assert isinstance(scene, BoardScene)
    if doubt.needs_throw or doubt.needs_tap:
        return advice_strip(sentence(doubt))

    def answer(number: int, piece: Piece | None) -> Markup:
        if not piece:
            return button("stands", _("Nobody"), "ui-close", value=str(number), look="tile")
        has_kinds = sum(each is not None and each.owner == piece.owner for each in doubt.choices) > 1
        name = scene.narrator.piece_name(piece) if has_kinds else scene.narrator.name(piece.owner)
        figure = scene.figure(table.moment.view, piece)
        return button("stands", name, figure, value=str(number), look="tile")

    return tag(
        "section",
        tag("h2", sentence(doubt), id="doubt-title"),
        question.close_up,
        tag("div", (answer(*each) for each in enumerate(doubt.choices)), class_="row"),
        button("pass-over", _("We will tap the move"), look="quiet"),
        id="doubt",
        aria_labelledby="doubt-title",
        data_unsure=doubt.field,
    )
