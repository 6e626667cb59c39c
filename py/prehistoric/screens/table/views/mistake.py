"""A mistake that the camera has seen: one sentence, its two answers, and arrows on the board."""

from collections.abc import Iterator, Sequence
from typing import Any

from prehistoric.core.events import Piece
from prehistoric.core.fault import Refusal
from prehistoric.drawing import marks
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import picture
from prehistoric.drawing.scene import Scene
from prehistoric.drawing.words import _, ngettext
from prehistoric.screens.table.views.model import Table
from prehistoric.watching.position import steps_between

Shifts = Sequence[tuple[Piece, str]]
"""Each piece where it stands, with the field where it belongs."""


def mistake_sentence(scene: Scene[Any, Any], shifts: Shifts, refusal: Refusal | None) -> str:
    """A rule that was broken is named. A miscount is better told by how far off it is."""
    assert isinstance(scene, BoardScene)
    if refusal and not (shifts and refusal.rule == scene.game.moving_rule):
        return scene.narrator.explain(refusal)
    return _misplaced(scene, *shifts[0])


def _misplaced(scene: BoardScene[Any, Any], piece: Piece, belongs: str) -> str:
    name = scene.narrator.name(piece.owner)
    steps = steps_between(scene.game, piece._replace(field=belongs), piece.field)
    if steps is None:
        return _("This piece belongs on another field. The arrow shows which.")
    if steps > 0:
        return ngettext(
            "{name} stands {count} field too far.", "{name} stands {count} fields too far.", steps, name=name
        )
    return ngettext(
        "{name} stands {count} field short.", "{name} stands {count} fields short.", -steps, name=name
    )


def answers(*, may_allow: bool) -> Markup:
    """The large answer sides with the rules."""
    return join(
        button("put-right", _("We will put it right"), "ui-check", look="primary"),
        button("allow-seen", _("Allow anyway"), look="quiet") if may_allow else None,
    )


def arrows(table: Table, shifts: Shifts) -> Markup:
    scene = table.scene
    assert isinstance(scene, BoardScene)
    on_board = [shift for shift in shifts if shift[0].field in scene.board and shift[1] in scene.board]
    frame = "0 0 {:g} {:g}".format(*scene.size)
    return tag("svg", _marks(table, scene, on_board), viewBox=frame, id="arrows", aria_hidden=True)


def _marks(table: Table, scene: BoardScene[Any, Any], shifts: Shifts) -> Iterator[Markup]:
    """A veil dims the app's own pieces, so that the one that is out of place stands out."""
    board, size = scene.board, scene.piece_size
    yield tag("rect", width=scene.size[0], height=scene.size[1], rx=size / 3, class_="veil")
    for piece, belongs in shifts:
        yield marks.destination(board[belongs])
        yield marks.plinth(board[piece.field].at, size * 0.55, piece.owner)
        yield picture(scene.figure(table.moment.view, piece), board[piece.field].at, size)
    for piece, belongs in shifts:
        arrow = marks.arrow(board[piece.field].at, board[belongs].at, size, scene.size)
        yield tag("g", arrow, data_from=piece.field, data_to=belongs)
