"""From the set-up to the table."""

from collections.abc import Awaitable, Callable

from prehistoric.core.match import Match
from prehistoric.screens.setup.form import SetupForm
from prehistoric.screens.setup.same_board import same_board_question


class Starting:
    """The handlers that lay the table and start the game. Referee first asks whether it knows the board."""

    def __init__(self, form: SetupForm, start_game: Callable[[Match, str], Awaitable[None]]) -> None:
        self.form, self.plan, self.app = form, form.plan, form.app
        self._start_game = start_game
        self._under_way = False

    async def on_lay_out(self) -> None:
        from prehistoric.screens.laying_out import laying_out  # It brings the game's scene with it.

        self.form.show(await laying_out(self.app, self.plan.setup()))

    async def on_start(self, how: str = "") -> None:
        plan, self._under_way, self.form.sheet = self.plan, how == "under-way", ""
        known = plan.board or self.app.boards.ours_is_on_table(plan.title.board or "")
        if plan.mode == "referee" and plan.title.board and not known:
            self.form.show(same_board_question(plan.setup(), plan.title.id + "/under-way" * self._under_way))
        else:
            await self._start()

    async def on_same_board(self) -> None:
        await self.app.boards.put_on_table(self.plan.title.board or "", "")
        await self._start()

    async def on_use_helper(self) -> None:
        self.plan.mode = "helper"
        await self._start()

    async def _start(self) -> None:
        match = Match(self.plan.setup(), self.app.device.seed())
        await self.form.keep()
        await self._start_game(match, "?look" if self._under_way and self.plan.mode == "referee" else "")
