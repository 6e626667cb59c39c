"""The lists: every game, and one game's boards and drafts."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from prehistoric.boardmaking.interview import Interview
from prehistoric.boardmaking.layout import SIZE
from prehistoric.core.board import Point
from prehistoric.core.boardfile import our_board, read_any_file, write_board
from prehistoric.core.fault import N_, Fault
from prehistoric.core.title import Title
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.catalogue import find_title, titles
from prehistoric.games.checking import read_playable
from prehistoric.screens.photo_reading import preload_vision
from prehistoric.screens.pictures.sharing import add_box, download_box
from prehistoric.screens.screen import Screen
from prehistoric.screens.workshop.drafts import (
    COLOURS,
    FINDING,
    FOR,
    Draft,
    begin_draft,
    builder_for,
    draft_of,
    read_draft,
    size_of,
)
from prehistoric.screens.workshop.views.library import Library, Shelf, games_page, library_page
from prehistoric.storage import backup, boxfile


def board_title(game: str) -> Title:
    """The game whose board this game is played on."""
    title = find_title(game)
    if title.board is None:
        raise Fault(N_("The game “{game}” has no board of its own."), game=game)
    return find_title(title.board)


class LibraryScreen(Screen):
    """The screen that lists a family's boards, of every game or of one."""

    library: Library | None = None
    shelves: Sequence[Shelf] = ()

    async def open(self) -> None:
        await self.refresh()

    async def refresh(self) -> None:
        if not self.route.subject:
            await self.app.settings.refresh_memories()
            self.shelves = [await self._shelf(title) for title in titles() if title.board == title.id]
            return
        app, title = self.app, board_title(self.route.subject)
        await app.settings.refresh_memories()
        boards, builder = await app.boards.own(title.id), builder_for(title.id)
        drafts = {
            key: (draft.way, boards.get(key, draft).name)
            for key, data in (await app.drafts.all()).items()
            if (draft := read_draft(data)) and draft.game == title.id
        }
        self.library = Library(
            title,
            {**boards, "": our_board(title.id)},
            drafts,
            app.boards.on_table(title.id),
            builder.kinds(),
            can_describe=builder.describe(Interview({})) is not None,
        )

    async def _shelf(self, title: Title) -> Shelf:
        own, key = await self.app.boards.own(title.id), self.app.boards.on_table(title.id)
        drafts = map(read_draft, (await self.app.drafts.all()).values())
        known = our_board(title.id) if key == "" else own.get(key or "", next(iter(own.values()), None))
        return Shelf(title, known, key == "", any(draft and draft.game == title.id for draft in drafts))

    def title(self) -> str:
        return _("Our own boards")

    def render(self) -> Markup:
        return library_page(self.library) if self.library else games_page(self.shelves, titles())

    async def on_describe(self) -> None:
        if self.library:
            await self._begin(self.library, {"answers": {}}, SIZE)

    async def on_file(self, name: str, _filename: str, content: bytes) -> None:
        if name == "board":
            await self._import(content)
        elif self.library:
            await self._trace(self.library, content)

    async def on_viewfinder(self, name: str) -> None:
        self.app.open_viewfinder(name, _("Take the whole board from above, empty if you can."))
        await preload_vision(self.app.device)

    async def on_share_box(self) -> None:
        await download_box(self.app)

    async def on_discard(self, key: str) -> None:
        if not (draft := self.library and self.library.drafts.get(key)):
            return
        gone = await self.app.drafts.remove(key)
        await self.app.pictures.sweep()
        deleted = _("The draft “{name}” is deleted.", name=draft[1])
        self.app.offer_undo(deleted, lambda: self.app.store.write(gone))
        await self.refresh()

    async def _import(self, content: bytes) -> None:
        """A board that is here already is not kept twice."""
        data = read_any_file(content)
        if backup.format_of(data) == boxfile.FORMAT:
            added = (await add_box(self.app, content)).added["boards"]
            self.app.notify(ngettext("{count} board was added.", "{count} boards were added.", added))
            await self.refresh()
            return
        board = read_playable(data)
        twins = (key for key, kept in (await self.app.boards.own(board.game)).items() if kept == board)
        key = next(twins, None) or self.app.games.new_key()
        await self.app.store.write_whole(self.app.boards.documents.texts(key, write_board(board)))
        self.app.go(f"#/board/{board.game}/{key}")

    async def _trace(self, library: Library, content: bytes) -> None:
        photo, key = await self.app.device.redraw_photo(content), self.route.query.get("board", "")
        stored = await self.app.pictures.add(photo.picture)
        recipe: dict[str, Any] = {"tracing": {"points": {}, "taps": {}}, "photo": stored, FINDING: True}
        if key and key in library.boards and key not in library.drafts:
            board = library.boards[key]
            recipe[COLOURS] = draft_of(board).colours
            await begin_draft(self.app, key, Draft(board.game, board.name, recipe, size_of(photo)))
        else:
            await self._begin(library, recipe, size_of(photo))

    async def _begin(self, library: Library, recipe: dict[str, Any], size: Point) -> None:
        if any(field.owner for field in library.boards[""].fields):
            recipe = {**recipe, COLOURS: []}
        if FOR in self.route.query:
            recipe = {**recipe, FOR: self.route.query[FOR]}
        draft = Draft(library.title.id, _new_name(library), recipe, size, shows_photo="photo" in recipe)
        await begin_draft(self.app, self.app.games.new_key(), draft)


def _new_name(library: Library) -> str:
    taken = {board.name for board in library.boards.values()} | {name for _, name in library.drafts.values()}
    names = (_("Our board {number}", number=n) if n > 1 else _("Our board") for n in count(1))
    return next(name for name in names if name not in taken)
