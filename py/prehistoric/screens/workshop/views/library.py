"""The lists: every game, and one game's boards and drafts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board
from prehistoric.core.title import Title
from prehistoric.drawing.controls import button, camera_button, link
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, classes, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.seats import seats_shown_as
from prehistoric.drawing.words import _
from prehistoric.screens.menu.view import cover
from prehistoric.screens.workshop.views.parts import board_name, canvas, import_button
from prehistoric.screens.workshop.views.plan import paper, plan


class Library(NamedTuple):
    """What the list of one game's boards shows.

    Ours is among the `boards`, with the key "". A draft is the screen that edits it, and its name.
    """

    title: Title
    boards: Mapping[str, Board]
    drafts: Mapping[str, tuple[str, str]]
    on_table: str | None
    kinds: Sequence[Swatch]
    can_describe: bool


class Shelf(NamedTuple):
    """What the app knows of one game's board. `is_ours` if the family plays on the app's own."""

    title: Title
    board: Board | None
    is_ours: bool
    has_draft: bool


def games_page(shelves: Sequence[Shelf], titles: Sequence[Title]) -> Markup:
    cut_outs = (_game(title, "print") for title in titles if not title.board and title.has_part("cutouts"))
    known = sum(shelf.board is not None for shelf in shelves)
    has_own = any(shelf.board and not shelf.is_ours for shelf in shelves)
    tally = _("Boards that the app knows: {known} of {count}.", known=known, count=len(shelves))
    about = _(
        "One file holds your boards and the box's pictures, with no names, no games and nothing of the room."
    )
    return tag(
        "main",
        header("#/", _("Our own boards"), import_button()),
        tag("p", tag("b", tally), " ", _("Referee has to know the board on your table.")),
        tag("ul", map(_shelf, shelves), class_="gallery"),
        tag("h2", _("Teach once, share with everyone")),
        tag(
            "div",
            button("share-box", _("Share our box"), "ui-download", look="primary" * has_own),
            tag("p", about),
            class_="sharing",
        ),
        tag("h2", _("To print and cut out")),
        tag("ul", cut_outs, class_="gallery"),
        class_="page workshop",
    )


def _shelf(shelf: Shelf) -> Markup:
    if shelf.board:
        state = icon("ui-check"), _("The app's board") if shelf.is_ours else _("The app knows it")
    else:
        state = (
            (icon("ui-pencil"), _("Not finished yet"))
            if shelf.has_draft
            else (icon("ui-camera"), _("Not known yet"))
        )
    return _game(shelf.title, "boards", tag("span", state, class_=classes("state", known=shelf.board)))


def _game(title: Title, screen: str, state: Markup | None = None) -> Markup:
    name, address = (tag("b", _(title.name)), state), f"#/{screen}/{title.id}"
    return tag("li", tag("a", cover(title), name, href=address, id=f"{screen}-{title.id}", class_="card"))


def library_page(library: Library) -> Markup:
    drafts = tag("ul", (_draft(key, *draft) for key, draft in library.drafts.items()), class_="drafts")
    return tag(
        "main",
        header("#/boards", _(library.title.name), import_button()),
        tag("div", _ways(library), class_="ways"),
        (tag("h2", _("Not finished yet")), drafts) if library.drafts else None,
        tag("h2", _("Boards")),
        tag("ul", (_board(library, key, board) for key, board in library.boards.items()), class_="gallery"),
        class_="page workshop",
    )


def _ways(library: Library) -> Markup:
    def way(symbol: str, name: str, note: str) -> Markup:
        return join(icon(symbol), tag("b", name), tag("span", note))

    describe = way(
        "ui-pencil",
        _("Describe our board"),
        _("With no camera: answer a few questions, and the app draws it."),
    )
    photo = way(
        "ui-camera", _("Photograph our board"), _("Draw along it with a finger. It stays on this device.")
    )
    printing = way("ui-print", _("Print the app's board"), _("Then there is nothing to describe."))
    return join(
        camera_button("photo", photo, look="way primary"),
        tag("button", describe, type="button", id="describe", data_command="describe", class_="button way")
        if library.can_describe
        else None,
        tag("a", printing, href=f"#/print/{library.title.id}", id="print-ours", class_="button way"),
    )


def _draft(key: str, way: str, name: str) -> Markup:
    return tag(
        "li",
        link(f"#/{way}/{key}", name, "ui-pencil" if way == "describe" else "ui-camera"),
        button("discard", _("Delete {name}", name=name), "ui-bin", value=key, look="round"),
    )


def _board(library: Library, key: str, board: Board) -> Markup:
    photo = tag("image", href=board.picture, width=board.size[0], height=board.size[1])
    with seats_shown_as(board.shown_as):
        drawing = canvas(
            board, photo if board.picture else (paper(board), plan(board, library.kinds)), aria_hidden=True
        )
    in_use = tag("span", icon("ui-whistle"), _("On our table"), class_="in-use")
    face = (drawing, tag("b", board_name(board, key)), in_use if key == library.on_table else None)
    address = f"#/board/{board.game}/{key}".rstrip("/")
    return tag("li", tag("a", face, href=address, id=f"board-{key}", class_="card"))
