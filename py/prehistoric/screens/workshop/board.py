"""One board: how long a game takes on it, and playing, editing, sharing and deleting it."""

import re
import unicodedata
from dataclasses import replace

from prehistoric.core.board import Board
from prehistoric.core.boardfile import LONGEST_NAME, board_text, write_board
from prehistoric.core.names import tidy_name
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.scenes import scene_for
from prehistoric.games.checking import engine_on
from prehistoric.screens.screen import Screen
from prehistoric.screens.workshop.arrows import take_taught_arrows
from prehistoric.screens.workshop.drafts import Draft, can_edit, open_draft, read_draft, tracing_in
from prehistoric.screens.workshop.estimate import estimate
from prehistoric.screens.workshop.library import board_title
from prehistoric.screens.workshop.views.board import Length, Showcase, board_page
from prehistoric.screens.workshop.views.parts import board_name


class BoardScreen(Screen):
    """`#/board/GAME/KEY`, or without a key our own board."""

    async def open(self) -> None:
        self.game = board_title(self.route.subject)
        self.key = "".join(self.route.parts[1:2])
        self.length: Length | None = None
        self.asking = False
        self._show(await self.app.boards.find(self.game.id, self.key))
        photo = self.board.recipe.get("photo")
        self.photo = self.board.picture or (
            await self.app.pictures.get(photo) if isinstance(photo, str) else None
        )
        self.app.spawn(self._estimate())

    def _show(self, board: Board) -> None:
        self.board, self.scenery = board, scene_for(engine_on(board)).scenery()

    async def _estimate(self) -> None:
        self.length = await estimate(self.app.device, self.game, self.board)

    def title(self) -> str:
        return board_name(self.board, self.key)

    def render(self) -> Markup:
        on_table = self.app.boards.on_table(self.game.id) == self.key
        editable = bool(self.key) and can_edit(self.board)
        showcase = Showcase(
            self.key, self.board, self.scenery, on_table, editable, bool(self.photo), self.length
        )
        return board_page(showcase, self.asking)

    async def on_input(self, _name: str, value: str) -> None:
        if name := tidy_name(value, LONGEST_NAME):
            self.board = replace(self.board, name=name)
            await self._store()

    async def on_look(self, look: str) -> None:
        """A photo that is put aside stays on the device, and is left out of an exported file."""
        if self.photo:
            recipe = await self._recipe()
            self._show(replace(self.board, picture=self.photo if look == "photo" else None, recipe=recipe))
            await self._store()

    async def on_use(self) -> None:
        await self.app.boards.put_on_table(self.game.id, self.key)

    async def on_edit(self) -> None:
        """The saved board stays as it is until its draft is finished."""
        board = self.board
        draft = Draft(
            board.game, board.name, await self._recipe(), board.size, shows_photo=bool(board.picture)
        )
        if draft.way == "trace":
            draft.recipe["tracing"] = tracing_in(draft).with_arrows_of(board).write()
            take_taught_arrows(draft, board)
        begun = read_draft(await self.app.drafts.get(self.key))
        await open_draft(self.app, self.key, begun or draft)

    def on_export(self) -> None:
        plain = unicodedata.normalize("NFKD", self.board.name).encode("ascii", "ignore").decode()
        words = [self.game.id, *re.findall(r"[a-z0-9]+", plain.lower())]
        self.app.device.download(
            "-".join(words) + ".json", board_text(self.board).encode(), "application/json"
        )

    def on_delete(self) -> None:
        self.asking = True

    def on_close(self) -> None:
        self.asking = False

    async def on_really_delete(self) -> None:
        await self.app.boards.remove(self.game.id, self.key)
        self.app.go(f"#/boards/{self.game.id}", replace=True)

    async def _recipe(self) -> dict[str, object]:
        photo = {"photo": await self.app.pictures.add(self.photo)} if self.photo else {}
        return {**self.board.recipe, **photo}

    async def _store(self) -> None:
        await self.app.boards.documents.put(self.key, write_board(self.board))
