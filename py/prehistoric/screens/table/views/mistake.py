"""A mistake that the camera has seen: one sentence, its two answers, and arrows on the board."""

from cmath import phase, rect
from collections.abc import Iterator, Sequence
from typing import Any

from prehistoric.core.board import Point
from prehistoric.core.events import Piece
from prehistoric.core.fault import Refusal
from prehistoric.drawing import marks
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import INK, picture, trail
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
        arrow = _arrow(complex(*board[piece.field].at), complex(*board[belongs].at), size)
        yield tag("g", arrow, data_from=piece.field, data_to=belongs)


def _arrow(start: complex, end: complex, size: float) -> Markup:
    """It arches, so that it shows even between neighbouring fields."""
    way = rect(1, phase(end - start))
    aside = way * (-1j if way.real >= 0 else 1j)
    bend = (start + end) / 2 + aside * max(1.5 * size, abs(end - start) / 4)
    first, last = (at + rect(reach * size, phase(bend - at)) for at, reach in ((start, 0.55), (end, 0.15)))
    shaft = [(1 - t) ** 2 * first + 2 * t * (1 - t) * bend + t**2 * last for t in (n / 16 for n in range(17))]
    barbs = [last + rect(0.42 * size, phase(bend - last) + turn) for turn in (-0.6, 0.6)]
    strokes = [list(map(_point, shaft)), list(map(_point, (barbs[0], last, barbs[1])))]
    return join(trail(strokes, INK, size * 0.22), trail(strokes, marks.GLOW, size * 0.13))


def _point(at: complex) -> Point:
    return at.real, at.imag
