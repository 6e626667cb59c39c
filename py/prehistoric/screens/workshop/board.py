"""One board: how long a game takes on it, and playing, editing, sharing and deleting it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from prehistoric.core.board import Board
from prehistoric.core.boardfile import LONGEST_NAME, board_text
from prehistoric.core.names import tidy_name
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.scenes import scene_for
from prehistoric.drawing.words import _
from prehistoric.games.checking import engine_on
from prehistoric.screens.screen import Screen
from prehistoric.screens.workshop.drafts import begin_draft, can_edit, draft_of, photo_in, read_draft
from prehistoric.screens.workshop.estimate import estimate
from prehistoric.screens.workshop.library import board_title
from prehistoric.screens.workshop.views.board import Length, Showcase, board_page
from prehistoric.screens.workshop.views.parts import board_name


class BoardScreen(Screen):
    """The screen that shows one finished board: `#/board/GAME/KEY`, or without a key our own."""

    async def open(self) -> None:
        self.game = board_title(self.route.subject)
        self.key = "".join(self.route.parts[1:2])
        self.length: Length | None = None
        await self.refresh()
        self._whole_name = self.board.name
        self.photo = self.board.picture or await photo_in(self.app, self.board.recipe)
        self.app.spawn(self._estimate())

    async def _stored(self) -> Board:
        return await self.app.boards.find(self.game.id, self.key)

    async def refresh(self) -> None:
        await self.app.settings.refresh_memories()
        self._show(await self._stored())

    def _show(self, board: Board) -> None:
        self.board = board
        self.scenery = scene_for(engine_on(board)).scenery()

    async def _estimate(self) -> None:
        self.length = await estimate(self.app.device, self.game, self.board)

    @property
    def shown_as(self) -> Mapping[str, str]:
        return self.board.shown_as

    def title(self) -> str:
        return board_name(self.board, self.key)

    def render(self) -> Markup:
        on_table = self.app.boards.on_table(self.game.id) == self.key
        editable = bool(self.key) and can_edit(self.board)
        return board_page(
            Showcase(self.key, self.board, self.scenery, on_table, editable, bool(self.photo), self.length)
        )

    async def on_input(self, _name: str, value: str) -> None:
        """Each letter is stored, so a name that is rubbed out to nothing comes back whole."""
        name = tidy_name(value, LONGEST_NAME) or self._whole_name
        if not self._whole_name.startswith(name):
            self._whole_name = name
        self.board = await self.app.boards.revise(self.game.id, self.key, partial(replace, name=name))

    async def on_look(self, look: str) -> None:
        """A photo that is put aside stays on the device, and is left out of an exported file."""
        if self.photo:
            photo = {"photo": await self.app.pictures.add(self.photo)}

            def change(board: Board) -> Board:
                picture = self.photo if look == "photo" else None
                return replace(board, picture=picture, recipe={**board.recipe, **photo})

            self._show(await self.app.boards.revise(self.game.id, self.key, change))

    async def on_use(self) -> None:
        await self.app.boards.put_on_table(self.game.id, self.key)

    async def on_edit(self) -> None:
        """The saved board stays as it is until its draft is finished."""
        if begun := read_draft((await self.app.drafts.open(self.key)).value):
            self.app.go(f"#/{begun.way}/{self.key}")
        else:
            await begin_draft(self.app, self.key, draft_of(await self._stored()))

    async def on_export(self) -> None:
        board = await self._stored()
        plain = unicodedata.normalize("NFKD", board.name).encode("ascii", "ignore").decode()
        name = "-".join([self.game.id, *re.findall(r"[a-z0-9]+", plain.lower())])
        self.app.device.download(f"{name}.json", board_text(board).encode(), "application/json")

    async def on_delete(self) -> None:
        deleted = _("“{name}” is deleted. Games that are under way keep their own copy.", name=self.title())
        self.app.offer_undo(deleted, await self.app.boards.remove(self.game.id, self.key))
        self.app.go(f"#/boards/{self.game.id}", replace=True)
