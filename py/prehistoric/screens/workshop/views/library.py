"""The lists: every game, and one game's boards and drafts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board
from prehistoric.core.title import Title
from prehistoric.drawing.controls import button, camera_button, link
from prehistoric.drawing.header import header
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.seats import seats_shown_as
from prehistoric.drawing.words import _
from prehistoric.screens.menu.view import cover
from prehistoric.screens.workshop.views.parts import board_name, canvas, import_button
from prehistoric.screens.workshop.views.plan import plan


class Library(NamedTuple):
    """Ours is among the `boards`, with the key "". A draft is the screen that edits it, and its name."""

    title: Title
    boards: Mapping[str, Board]
    drafts: Mapping[str, tuple[str, str]]
    on_table: str | None
    kinds: Sequence[Swatch]
    can_describe: bool


def games_page(titles: Sequence[Title]) -> Markup:
    boards = (_game(title, "boards") for title in titles if title.board == title.id)
    cut_outs = (_game(title, "print") for title in titles if not title.board and title.has_part("cutouts"))
    return tag(
        "main",
        header("#/", _("Our own boards"), import_button()),
        tag("p", _("Referee has to know the board on your table. Teach the app yours, or print the app's.")),
        tag("ul", boards, class_="gallery"),
        tag("h2", _("To print and cut out")),
        tag("ul", cut_outs, class_="gallery"),
        class_="page workshop",
    )


def _game(title: Title, screen: str) -> Markup:
    name, address = tag("b", _(title.name)), f"#/{screen}/{title.id}"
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
        "emoji-pencil", _("Describe our board"), _("Answer a few questions, and the app draws it.")
    )
    scan = way(
        "emoji-camera", _("Find it in a photo"), _("Take it empty, from above. It stays on this device.")
    )
    trace = way("emoji-index-pointing-up", _("Trace a photo"), _("Tap each field yourself."))
    printing = way("emoji-printer", _("Print the app's board"), _("Then there is nothing to describe."))
    return join(
        camera_button("scan", scan, look="way"),
        tag("button", describe, type="button", id="describe", data_command="describe", class_="button way")
        if library.can_describe
        else None,
        camera_button("photo", trace, look="way"),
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
        drawing = canvas(board, photo if board.picture else plan(board, library.kinds), aria_hidden=True)
    in_use = tag("span", icon("ui-whistle"), _("On our table"), class_="in-use")
    face = (drawing, tag("b", board_name(board, key)), in_use if key == library.on_table else None)
    address = f"#/board/{board.game}/{key}".rstrip("/")
    return tag("li", tag("a", face, href=address, id=f"board-{key}", class_="card"))
