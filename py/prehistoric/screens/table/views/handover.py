"""The sheet of "Let Referee take over", in each of the cases that it can meet."""

from typing import Any

from prehistoric.core.game import Game
from prehistoric.drawing.controls import button, link, sheet
from prehistoric.drawing.markup import Content, Markup, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _

BY_PHOTO, BY_FIX = "photo", "fix"


def offer() -> Markup:
    words = tag("p", _("The game goes on as it is. Show Referee where the pieces stand."))
    return _sheet(words, _start(_("With a photo"), "ui-camera", BY_PHOTO, "primary"), _by_fix())


def same_board(game: Game[Any], teach: str) -> Markup:
    """The family has not said which board lies on their table. `teach` is the address for its photo."""
    preview = tag("div", scene_for(game).preview(game.start()), class_="preview")
    return _sheet(
        preview,
        _start(_("Yes, it is the same"), "ui-check", BY_PHOTO, "primary"),
        _to_the_workshop(teach),
        title=_("Does your board look like this?"),
    )


def no_picture(teach: str) -> Markup:
    """A board that was only described can be found in a photo only if the app has printed it."""
    return _sheet(
        _warning(_("The app has no picture of your board, so the camera cannot find it.")),
        _to_the_workshop(teach),
        _by_fix(),
        _start(_("We printed it from the app"), "ui-print", BY_PHOTO),
    )


def unfit_board(reason: str, board_id: str, key: str | None, teach: str) -> Markup:
    """`key` is that of the family's board, which lacks something that this game needs."""
    edit = link(f"#/board/{board_id}/{key}", _("Edit our board"), "ui-pencil", look="primary")
    return _sheet(_warning(reason), edit if key else _to_the_workshop(teach))


def not_yet(reason: str) -> Markup:
    return _sheet(_warning(reason), button("close", _("Back"), "ui-back", look="primary", id="done"))


def _sheet(about: Content, *answers: Markup, title: str = "") -> Markup:
    row = tag("div", answers, class_="board-answers")
    return sheet(title or _("Let Referee take over"), about, row, close_label=_("Close"))


def _warning(text: str) -> Markup:
    return tag("p", icon("ui-warning"), text, class_="flaw", role="alert")


def _start(label: str, symbol: str, how: str, look: str = "") -> Markup:
    return button("start-tracking", label, symbol, value=how, look=look)


def _by_fix() -> Markup:
    return _start(_("By tapping the pieces"), "ui-fix", BY_FIX)


def _to_the_workshop(address: str) -> Markup:
    return link(address, _("Photograph our board"), "ui-camera", data_opens_camera="photo")
