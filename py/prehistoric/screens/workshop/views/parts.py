"""Small parts that the workshop's pages share."""

from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board
from prehistoric.drawing.controls import button, file_button
from prehistoric.drawing.markup import Attribute, Content, Markup, classes, tag
from prehistoric.drawing.pictures import icon, inset
from prehistoric.drawing.words import _
from prehistoric.screens.workshop.views.plan import swatch_shapes


def board_name(board: Board, key: str) -> str:
    return (board.name or _("Our board")) if key else _("The app's board")


def bench_frame(
    head: Markup, stage: Content, panel: Content, footer: Content, *, tracing: bool = False
) -> Markup:
    """The board, with a panel and a row of buttons beside or below it."""
    easel, kit = tag("div", stage, class_="easel"), tag("section", panel, class_="card kit")
    return tag("main", head, easel, kit, tag("footer", footer), class_=classes("bench", tracing=tracing))


def canvas(board: Board, *content: Content, **attributes: Attribute) -> Markup:
    """An SVG in the board's units. The game's own styles apply within it."""
    frame: dict[str, Attribute] = {"viewBox": "0 0 {:g} {:g}".format(*board.size), **attributes}
    return tag("svg", content, class_=f"canvas game-{board.game}", **frame)


def swatch_icon(swatch: Swatch) -> Markup:
    return inset(swatch_shapes(swatch, (50, 50), 46))


def tile(command: str, value: str, label: str, symbol: str, **state: Attribute) -> Markup:
    return button(command, label, symbol, value=value, look="tile", **state)


def swatch_tile(swatch: Swatch, **state: Attribute) -> Markup:
    return tile("swatch", swatch.value, swatch.label, swatch_icon(swatch), **state)


def field_count(count: int, needed: int, *, exactly: bool) -> str:
    if exactly:
        return _("Fields: {count} of {needed}", count=count, needed=needed)
    if count < needed:
        return _("Fields: {count}, and at least {needed} are needed", count=count, needed=needed)
    return _("Fields: {count}", count=count)


def import_button() -> Markup:
    label = tag("span", _("Open a board or box file"))
    return file_button("board", ".json,application/json", icon("ui-upload"), label)
