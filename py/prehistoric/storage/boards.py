"""The family's own boards, and which board lies on their table."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board, read_board, write_board
from prehistoric.core.fault import N_, Fault
from prehistoric.storage.documents import Document, DocumentStore
from prehistoric.storage.settings import Settings
from prehistoric.storage.store import Store


class BoardStore:
    """A family's boards, by key. The key "" stands for the board that the app ships."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self.documents = DocumentStore(store, "board")
        self._drafts = DocumentStore(store, "draft")
        self._turn = asyncio.Lock()
        self._store, self._settings = store, settings

    async def own(self, game: str) -> dict[str, Board]:
        """The saved boards for one game's board. A damaged one stays stored, but is not offered."""
        boards = {}
        for key, data in (await self.documents.all(game)).items():
            with suppress(Fault):
                boards[key] = read_board(data)
        return boards

    async def find(self, game: str, key: str) -> Board:
        return _board_in(await self.documents.open(key), game) if key else our_board(game)

    async def revise(self, game: str, key: str, change: Callable[[Board], Board]) -> Board:
        """Change the board as it is stored now, whatever this tab last saw of it."""

        async def write() -> Board:
            async with self._turn:
                while True:
                    document = await self.documents.open(key)
                    board = change(_board_in(document, game))
                    if await document.save(write_board(board)):
                        return board

        return await asyncio.shield(write())

    def on_table(self, game: str) -> str | None:
        """The key of the board that lies on the family's table, or None if they have not said."""
        key = self._settings.recall(f"board/{game}")
        return key if isinstance(key, str) else None

    def ours_is_on_table(self, game: str) -> bool:
        return self.on_table(game) == ""

    async def own_on_table(self, game: str) -> Board | None:
        """The family's own board, if that is what lies on their table."""
        if key := self.on_table(game):
            with suppress(Fault):
                return await self.find(game, key)
        return None

    async def put_on_table(self, game: str, key: str | None) -> None:
        await self._settings.remember(f"board/{game}", key)

    async def remove(self, game: str, key: str) -> Callable[[], Awaitable[None]]:
        """A draft of the board goes with it. Returns what brings both back."""
        gone = await self._drafts.remove(key) | await self.documents.remove(key)
        if was_on_table := self.on_table(game) == key:
            await self.put_on_table(game, None)

        async def bring_back() -> None:
            await self._store.write(gone)
            if was_on_table and self.on_table(game) is None:
                await self.put_on_table(game, key)

        return bring_back

    async def keep_learned(self, known: Board, learned: Board) -> None:
        """Give what a game has learned to the saved board that it is played on.

        `known` is the board as the game had it until now. One that was edited since is left alone.
        """
        for key, saved in (await self.own(learned.game)).items():
            if saved.fields == known.fields and set(saved.links) == set(known.links) != set(learned.links):
                await self.documents.put(key, write_board(replace(saved, links=learned.links)))


def _board_in(document: Document, game: str) -> Board:
    if document.value is None or document.value.get("game") != game:
        raise Fault(N_("This board is no longer on this device."))
    return read_board(document.value)
