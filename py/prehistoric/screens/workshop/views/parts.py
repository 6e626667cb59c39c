"""Small parts that the workshop's pages share."""

from prehistoric.core.board import Board
from prehistoric.drawing.controls import button, link, sheet
from prehistoric.drawing.interview import Swatch
from prehistoric.drawing.markup import Attribute, Content, Markup, tag
from prehistoric.drawing.pictures import icon, inset
from prehistoric.drawing.words import _
from prehistoric.screens.workshop.views.plan import swatch_shapes


def board_name(board: Board, key: str) -> str:
    return (board.name or _("Our board")) if key else _("The app's board")


def header(back: str, title: str, *extras: Content) -> Markup:
    return tag("header", link(back, _("Back"), "ui-back", look="round"), tag("h1", title), extras)


def canvas(board: Board, *content: Content, **attributes: Attribute) -> Markup:
    """An SVG in the board's units. The game's own styles apply within it."""
    frame: dict[str, Attribute] = {"viewBox": "0 0 {:g} {:g}".format(*board.size), **attributes}
    return tag("svg", content, class_=f"canvas game-{board.game}", **frame)


def swatch_icon(swatch: Swatch) -> Markup:
    return inset(swatch_shapes(swatch, (50, 50), 46))


def file_button(name: str, accept: str, *content: Content, look: str = "button") -> Markup:
    picker = tag("input", type="file", id=f"pick-{name}", name=name, accept=accept, class_="unseen")
    return tag("label", picker, content, class_=f"{look} picker")


def import_button() -> Markup:
    label = tag("span", _("Open a board file"))
    return file_button("board", ".json,application/json", icon("ui-upload"), label)


def deletion_question(question: str, note: str) -> Markup:
    answers = (
        button("really-delete", _("Delete"), "ui-bin", look="primary"),
        button("close", _("Keep it"), id="keep", autofocus=True),
    )
    return sheet(question, tag("p", note), tag("div", answers, class_="row"), close_label=_("Close"))
