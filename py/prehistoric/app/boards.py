"""The family's own boards, as set-up and play need them."""

from typing import TYPE_CHECKING

from prehistoric.core.board import Board
from prehistoric.core.boardfile import read_board

if TYPE_CHECKING:
    from prehistoric.app.shell import App


async def own_boards(app: "App", game: str) -> dict[str, Board]:
    """The saved boards for one game's board, by key."""
    boards = {key: read_board(data) for key, data in (await app.shelf.boards.all()).items()}
    return {key: board for key, board in boards.items() if board.game == game}


def table_board(app: "App", game: str) -> str | None:
    """The key of the board that lies on the family's table: "" for ours, None if they have not said."""
    key = app.settings.recall(f"board/{game}")
    return key if isinstance(key, str) else None


async def set_table_board(app: "App", game: str, key: str) -> None:
    await app.settings.remember(f"board/{game}", key)
