"""The family's own boards, as set-up, play and the workshop need them."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board, read_board, write_board
from prehistoric.core.fault import N_, Fault

if TYPE_CHECKING:
    from prehistoric.app.shell import App


async def own_boards(app: "App", game: str) -> dict[str, Board]:
    """The saved boards for one game's board, by key. A damaged one stays stored, but is not offered."""
    boards = {}
    for key, data in (await app.shelf.boards.all()).items():
        if data.get("game") == game:
            with suppress(Fault):
                boards[key] = read_board(data)
    return boards


async def find_board(app: "App", game: str, key: str) -> Board:
    """A saved board or, for the key "", ours."""
    if not key:
        return our_board(game)
    data = await app.shelf.boards.get(key)
    if data is None or data.get("game") != game:
        raise Fault(N_("This board is no longer on this device."))
    return read_board(data)


def table_board(app: "App", game: str) -> str | None:
    """The key of the board that lies on the family's table: "" for ours, None if they have not said."""
    key = app.settings.recall(f"board/{game}")
    return key if isinstance(key, str) else None


def has_our_board(app: "App", game: str) -> bool:
    return table_board(app, game) == ""


async def own_table_board(app: "App", game: str) -> Board | None:
    """The family's own board, if that is what lies on their table."""
    if key := table_board(app, game):
        with suppress(Fault):
            return await find_board(app, game, key)
    return None


async def set_table_board(app: "App", game: str, key: str | None) -> None:
    await app.settings.remember(f"board/{game}", key)


async def keep_board(app: "App", board: Board, key: str) -> None:
    """Save a board, which makes it its game's default for Referee."""
    await app.shelf.boards.put(key, write_board(board))
    await set_table_board(app, board.game, key)


async def remove_board(app: "App", game: str, key: str) -> None:
    await app.shelf.boards.remove(key)
    if table_board(app, game) == key:
        await set_table_board(app, game, None)
    await app.shelf.sweep_pictures()


async def keep_learned_board(app: "App", known: Board, learned: Board) -> None:
    """Give what a game has learned to the saved board that it is played on.

    `known` is the board as the game had it until now. One that was edited since is left alone.
    """
    for key, saved in (await own_boards(app, learned.game)).items():
        if saved.fields == known.fields and set(saved.links) == set(known.links) != set(learned.links):
            await app.shelf.boards.put(key, write_board(replace(saved, links=learned.links)))
