"""The lists: every game, and one game's boards and drafts."""

from itertools import count

from prehistoric.core.boardfile import SHORTEST_SIDE, our_board, write_board
from prehistoric.core.fault import N_, Fault
from prehistoric.core.title import Title
from prehistoric.drawing.interview import Interview
from prehistoric.drawing.layout import SIZE
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.words import _
from prehistoric.games.catalogue import find_title, titles
from prehistoric.games.checking import read_board_file
from prehistoric.screens.screen import Screen
from prehistoric.screens.workshop.drafts import Draft, drafts_of, open_draft, teaching_for
from prehistoric.screens.workshop.views.library import Library, games_page, library_page


def board_title(game: str) -> Title:
    """The game whose board this game is played on."""
    title = find_title(game)
    if title.board is None:
        raise Fault(N_("The game “{game}” has no board of its own."), game=game)
    return find_title(title.board)


class LibraryScreen(Screen):
    async def open(self) -> None:
        self.library: Library | None = None
        self.doomed = ""
        if self.route.subject:
            await self._load(board_title(self.route.subject))

    async def _load(self, title: Title) -> None:
        app, teaching = self.app, teaching_for(title.id)
        self.library = Library(
            title,
            {**await app.boards.own(title.id), "": our_board(title.id)},
            {key: (draft.way, draft.name) for key, draft in (await drafts_of(app, title.id)).items()},
            app.boards.on_table(title.id),
            teaching.kinds(),
            can_describe=teaching.describe(Interview({})) is not None,
        )

    def title(self) -> str:
        return _("Our own boards")

    def render(self) -> Markup:
        return library_page(self.library, self.doomed) if self.library else games_page(titles())

    async def on_describe(self) -> None:
        if self.library:
            await self._begin(Draft(self.library.title.id, _new_name(self.library), {"answers": {}}))

    async def on_file(self, name: str, _filename: str, content: bytes) -> None:
        if name == "board":
            await self._import(content)
        elif self.library:
            await self._trace(self.library, content)

    def on_discard(self, key: str) -> None:
        self.doomed = key

    def on_close(self) -> None:
        self.doomed = ""

    async def on_really_delete(self) -> None:
        key, self.doomed = self.doomed, ""
        if self.library:
            await self.app.drafts.remove(key)
            await self.app.pictures.sweep()
            await self._load(self.library.title)

    async def _import(self, content: bytes) -> None:
        """A board that is here already is not kept twice."""
        board = read_board_file(content)
        twins = (key for key, kept in (await self.app.boards.own(board.game)).items() if kept == board)
        key = next(twins, None) or self.app.games.new_key()
        await self.app.store.write_whole(self.app.boards.documents.texts(key, write_board(board)))
        await self.app.boards.put_on_table(board.game, key)
        self.app.go(f"#/board/{board.game}/{key}")

    async def _trace(self, library: Library, content: bytes) -> None:
        photo = await self.app.device.redraw_photo(content)
        if photo is None:
            raise Fault(N_("This picture cannot be opened. Try a JPEG or PNG photo."))
        sides = (photo.width, photo.height)
        width, height = (max(round(side * max(SIZE) / max(sides)), SHORTEST_SIDE) for side in sides)
        recipe = {
            "tracing": {"points": {}, "taps": {}},
            "photo": await self.app.pictures.add(photo.picture),
        }
        await self._begin(
            Draft(library.title.id, _new_name(library), recipe, (width, height), shows_photo=True)
        )

    async def _begin(self, draft: Draft) -> None:
        await open_draft(self.app, self.app.games.new_key(), draft)


def _new_name(library: Library) -> str:
    taken = {board.name for board in library.boards.values()} | {name for _, name in library.drafts.values()}
    names = (_("Our board {number}", number=n) if n > 1 else _("Our board") for n in count(1))
    return next(name for name in names if name not in taken)
