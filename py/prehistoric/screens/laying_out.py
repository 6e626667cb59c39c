"""How to set the real table: one picture of the start, and what to take from the box."""

from dataclasses import replace
from typing import Any

from prehistoric.core.boardfile import our_board
from prehistoric.core.setup import Setup
from prehistoric.core.step import game_for
from prehistoric.drawing.aids import aid_list
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button, sheet
from prehistoric.drawing.guide import Guide
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _
from prehistoric.screens.screen import App


async def laying_out(app: App, setup: Setup, ongoing: object = None) -> Markup:
    """`ongoing` is the state of a game under way.

    Helper follows no board, so its picture has the one on the family's table, or else ours.
    """
    title, board = setup.title, setup.board
    if title.board and not board:
        board = await app.boards.own_on_table(title.board) or our_board(title.board)
    game = game_for(replace(setup, mode="screen", board=board))
    scene = scene_for(game)
    view, guide = scene.laid_out(ongoing), title.part("guide", Guide)(setup.options)
    steps = (tag("p", paragraph.picture, paragraph.text) for paragraph in guide.setting_up_for(setup))
    return sheet(
        _("Set up the table"),
        tag(
            "div",
            scene.preview(view),
            tag("div", steps, _kit(scene, view) if isinstance(scene, BoardScene) else None),
            class_=f"laying-out game-{title.id}",
        ),
        aid_list(setup, {seat: scene.narrator.name(seat) for seat in setup.seats}),
        button("close", _("Done"), "ui-check", look="primary", id="done"),
        close_label=_("Close"),
    )


def _kit(scene: BoardScene[Any, Any], view: Any) -> Markup:
    """The figures to take from the box, a line for each colour."""
    figures: dict[str, list[Markup]] = {}
    for piece in scene.game.pieces(view):
        figures.setdefault(piece.owner, []).append(icon(scene.figure(view, piece)))
    names = scene.narrator.owner_name
    return tag("ul", (tag("li", own, tag("bdi", names(owner))) for owner, own in figures.items()))
