"""The question before a family's first game with Referee on our board."""

from prehistoric.core.setup import Setup
from prehistoric.core.step import game_for
from prehistoric.drawing.controls import button, link, sheet
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _


def same_board_question(setup: Setup) -> Markup:
    """Referee is only right on a board that it knows."""
    game = game_for(setup)
    preview = scene_for(game).stage(Moment(game.start()), "preview")
    return sheet(
        _("Does your board look like this?"),
        tag("div", preview, class_="preview"),
        tag(
            "div",
            button("same-board", _("Yes, it is the same"), "ui-check", look="primary"),
            button("use-helper", _("No, just throw for us"), "ui-die"),
            link(f"#/boards/{setup.title.board}", _("No, we will describe ours"), "ui-pencil"),
            class_="board-answers",
        ),
        close_label=_("Close"),
    )
