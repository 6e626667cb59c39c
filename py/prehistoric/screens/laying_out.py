"""How to set the real table: one picture of the start, and what to take from the box."""

from dataclasses import replace

from prehistoric.core.boardfile import our_board
from prehistoric.core.boardgame import BoardGame
from prehistoric.core.chance import Draw
from prehistoric.core.match import Match
from prehistoric.core.setup import Setup
from prehistoric.drawing.aids import aid_list
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button, sheet
from prehistoric.drawing.guide import Guide
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _
from prehistoric.screens.screen import App


async def laying_out(app: App, setup: Setup) -> Markup:
    """Helper follows no board, so its picture has the one on the family's table, or else ours."""
    title, board = setup.title, setup.board
    if title.board and not board:
        board = await app.boards.own_on_table(title.board) or our_board(title.board)
    match = Match(replace(setup, mode="screen", board=board), seed=0)
    while isinstance(chance := match.game.chance(match.state), Draw) and chance.by == "app":
        match.play(match.by_chance())
    game, scene = match.game, scene_for(match.game)
    view, guide = game.view(match.state, None), title.part("guide", Guide)(setup.options)
    figures: dict[str, list[Markup]] = {}
    if isinstance(game, BoardGame) and isinstance(scene, BoardScene):
        for piece in game.pieces(view):
            figures.setdefault(piece.owner, []).append(icon(scene.figure(view, piece)))
    kit = (tag("li", own, tag("bdi", scene.narrator.name(owner))) for owner, own in figures.items())
    steps = (tag("p", paragraph.picture, paragraph.text) for paragraph in guide.setting_up())
    return sheet(
        _("Set up the table"),
        tag(
            "div",
            scene.preview(view),
            tag("div", steps, tag("ul", kit) if figures else None),
            class_=f"laying-out game-{title.id}",
        ),
        aid_list(setup, {seat: scene.narrator.name(seat) for seat in setup.seats}),
        button("close", _("Done"), "ui-check", look="primary", id="done"),
        close_label=_("Close"),
    )
