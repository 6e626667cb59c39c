"""The question before a family's first game with Referee on our board."""

from prehistoric.core.setup import Setup
from prehistoric.core.step import game_for
from prehistoric.drawing.controls import button, link, sheet
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _


def same_board_question(setup: Setup, after: str) -> Markup:
    """Referee is only right on a board that it knows. A newly taught board leads back to `after`."""
    game = game_for(setup)
    preview = scene_for(game).stage(Moment(game.start()), "preview")
    photo = f"#/photo/{setup.title.board}?for={after}"
    return sheet(
        _("Does your board look like this?"),
        tag("div", preview, class_="preview"),
        tag(
            "div",
            link(
                photo,
                _("No, photograph ours"),
                "ui-camera",
                look="primary",
                id="teach",
                data_opens_camera="photo",
            ),
            button("same-board", _("Yes, it is the same"), "ui-check"),
            button("use-helper", _("No, just throw for us"), "ui-die"),
            class_="board-answers",
        ),
        close_label=_("Close"),
    )
