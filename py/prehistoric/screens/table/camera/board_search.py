"""Looking for the game's other boards, while the camera cannot find the match's own."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from prehistoric.computer.slices import in_slices
from prehistoric.core.boardfile import our_board
from prehistoric.core.device import Pixels
from prehistoric.core.fault import Fault
from prehistoric.core.match import Match
from prehistoric.core.setup import Setup, set_up
from prehistoric.core.step import game_for
from prehistoric.drawing.markup import Markup
from prehistoric.drawing.scenes import scene_for
from prehistoric.screens.photo_reading import pictures_of
from prehistoric.screens.route import parse_route
from prehistoric.screens.table.playback import Playback
from prehistoric.screens.table.views.watch import other_board

SEARCH_SECONDS = 3.0


class BoardSearch:
    """The search among the boards that the device knows, and the handler for going over to one.

    A match never changes its board, so that starts a new one. People are asked if theirs has begun.
    """

    def __init__(self, playback: Playback, *, unattended: bool) -> None:
        self.app, self.match, self.unattended = playback.app, playback.match, unattended
        self._others: list[tuple[str, Setup, list[Pixels]]] | None = None
        self._found: tuple[str, Setup] | None = None
        self._searched_at = -SEARCH_SECONDS

    async def look(self, frame: Pixels, at: float, *, is_found: bool) -> None:
        from prehistoric.watching.boards import which_board

        if is_found:
            self._found = None
        if is_found or self._found or at - self._searched_at < SEARCH_SECONDS:
            return
        if self._others is None:
            self._others = await self._load_others()
        boards = [(setup.board, pictures) for _key, setup, pictures in self._others if setup.board]
        number = await in_slices(self.app.device, which_board(frame, boards)) if boards else None
        self._searched_at = self.app.device.seconds_in_view()
        if number is not None:
            self._found = self._others[number][:2]
            if not self.match.log:
                await self.on_that_board()
            self.app.paint()

    async def _load_others(self) -> list[tuple[str, Setup, list[Pixels]]]:
        """Each other board on which these players could play, with its key and how it may look."""
        now, others = self.match.setup, []
        game_id = now.title.board or ""
        for key, board in ({"": our_board(game_id)} | await self.app.boards.own(game_id)).items():
            with suppress(Fault):
                if board != now.board:
                    setup = set_up(now.title, now.players, now.options, "referee", board, now.first)
                    scene: Any = scene_for(game_for(setup))
                    setup = replace(setup, minutes=now.minutes, table_name=now.table_name)
                    others.append((key, setup, await pictures_of(self.app, scene)))
        return others

    def offer(self, live: Markup) -> Markup | None:
        board = self._found[1].board if self._found else None
        return other_board(live, board.name if self._found and self._found[0] else "") if board else None

    async def on_that_board(self) -> None:
        found, self._found, left = self._found, None, parse_route(self.app.device.address).subject
        if not found:
            return
        key, setup = found
        await self.app.boards.put_on_table(setup.title.board or "", key)
        game = await self.app.games.add(Match(setup, self.match.seed))
        if not self.match.log:
            await self.app.games.remove(left)
        self.app.go(f"#/game/{game}?watch={'unattended' if self.unattended else ''}", replace=True)
