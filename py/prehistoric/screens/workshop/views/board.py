"""One board, and what can be done with it."""

from typing import NamedTuple

from prehistoric.core.board import Board
from prehistoric.core.boardfile import LONGEST_NAME
from prehistoric.drawing.controls import button, choice, link
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _, ngettext
from prehistoric.screens.workshop.views.parts import bench_frame, board_name, canvas


class Length(NamedTuple):
    """The length of a usual game. It has no `rounds` if none of the trial games ended."""

    players: int
    rounds: int
    minutes: int


class Showcase(NamedTuple):
    """What the page of one finished board shows."""

    key: str
    board: Board
    scenery: Markup
    on_table: bool
    editable: bool
    has_photo: bool
    length: Length | None


def board_page(showcase: Showcase) -> Markup:
    key, board = showcase.key, showcase.board
    scenery = tag("g", showcase.scenery, id="scenery", data_static=f"{key}/{hash(board)}")
    panel = (
        _name(board) if key else None,
        tag("p", icon("emoji-snail"), _length(showcase.length), id="length", class_="fact", role="status"),
        _unknown_arrows(board),
        tag("p", icon("ui-whistle"), _("Referee uses this board."), class_="fact")
        if showcase.on_table
        else button("use", _("This is the board on our table"), "ui-whistle"),
        _looks(board) if showcase.has_photo else None,
        tag("div", _commands(showcase), class_="tiles"),
    )
    setup = f"#/setup/{board.game}?board={key}&mode="
    modes = (
        link(setup + "screen", _("On screen"), "ui-tablet"),
        link(setup + "referee", _("Referee"), "ui-whistle", look="primary", id="onward"),
    )
    stage = canvas(board, scenery, role="img", aria_label=_("The board"))
    return bench_frame(header(f"#/boards/{board.game}", board_name(board, key)), stage, panel, modes)


def _name(board: Board) -> Markup:
    field = tag("input", type="text", id="name", name="name", value=board.name, maxlength=LONGEST_NAME)
    return tag("label", tag("span", _("The board's name"), class_="switch-label"), field, class_="switch")


def _length(length: Length | None) -> str:
    if length is None:
        return _("The computer is trying the board out…")
    if not length.rounds:
        return _("A game on this board takes so long that the computer did not finish one.")
    return ngettext(
        "A game for {players} lasts about {count} round, or roughly {minutes} minutes.",
        "A game for {players} lasts about {count} rounds, or roughly {minutes} minutes.",
        length.rounds,
        players=length.players,
        minutes=length.minutes,
    )


def _unknown_arrows(board: Board) -> Markup | None:
    count = sum(bool(link.number) and link.origin == link.target for link in board.links)
    text = _("Arrows still to be taught in play: {count}. Until then, the length is a guess.", count=count)
    return tag("p", text, class_="aside") if count else None


def _looks(board: Board) -> Markup:
    looks = {"photo": (_("Our photo"), "ui-camera"), "drawing": (_("A drawing"), "ui-pencil")}
    chosen = "photo" if board.picture else "drawing"
    return choice(_("The screen and the board's file show"), "look", looks, chosen)


def _commands(showcase: Showcase) -> Markup:
    address = f"#/print/{showcase.board.game}/{showcase.key}".rstrip("/")
    photo = f"#/photo/{showcase.board.game}?board={showcase.key}"
    return join(
        button("edit", _("Edit"), "ui-pencil", look="tile") if showcase.editable else None,
        link(photo, _("Add a photo"), "ui-camera", look="tile", id="add-photo", data_opens_camera="photo")
        if showcase.key and not showcase.has_photo
        else None,
        link(address, _("Print"), "ui-print", look="tile", id="print"),
        button("export", _("Save as a file"), "ui-download", look="tile"),
        button("delete", _("Delete"), "ui-bin", look="tile") if showcase.key else None,
    )
