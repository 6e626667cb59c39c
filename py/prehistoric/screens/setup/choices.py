"""How the game is played: the set-up's handlers for its rules, and for the real table."""

from dataclasses import replace
from functools import partial

from prehistoric.core.options import read_options
from prehistoric.screens.setup.form import SetupForm
from prehistoric.screens.setup.remembered import ORDER, SHOWN_AS


class RuleChoices:
    """The handlers for the game's options, its length and who starts."""

    def __init__(self, form: SetupForm) -> None:
        self.form, self.plan = form, form.plan

    async def on_option(self, setting: str) -> None:
        name, value = setting.split("=")
        self.plan.options = dict(read_options(self.plan.title.options, {**self.plan.options, name: value}))
        await self.form.keep()

    async def on_length(self, count: str) -> None:
        if lengths := self.plan.title.lengths:
            self.plan.options |= lengths.choices[int(count)]
            await self.form.keep()

    async def on_minutes(self, minutes: str) -> None:
        self.plan.minutes, self.form.sheet = int(minutes), ""
        await self.form.keep()

    async def on_first(self, colour: str) -> None:
        self.plan.first = colour or None
        await self.form.keep()


class TableChoices:
    """The handlers that match the set-up to the real table: the mode, board, order and pieces' colours."""

    def __init__(self, form: SetupForm) -> None:
        self.form, self.plan, self.app = form, form.plan, form.app

    def set_mode(self, mode: str) -> None:
        """Referee plays on the board that last lay on the table."""
        plan = self.plan
        plan.set_mode(mode)
        if plan.mode == "referee" and plan.title.board:
            plan.set_board(self.app.boards.on_table(plan.title.board) or "")

    async def on_mode(self, mode: str) -> None:
        self.set_mode(mode)
        await self.form.keep()

    async def on_board(self, key: str) -> None:
        plan = self.plan
        plan.set_board(key)
        plan.face_each_other()
        if plan.mode == "referee" and plan.board:
            await self.app.boards.put_on_table(plan.title.board or "", plan.board)
        await self.form.keep()

    async def on_sit(self, seat: str) -> None:
        """People are tapped as they sit. The last one needs no tap."""
        plan, tapped = self.plan, self.form.tapped_in_order
        tapped += [seat] * (seat not in tapped)
        if len(rest := [other for other in plan.players if other not in tapped]) <= 1:
            swapped = iter([*tapped, *rest])
            plan.order = tuple(next(swapped) if each in plan.players else each for each in plan.order)
            self.form.sheet = ""
            await self.app.settings.remember(ORDER, list(plan.order))

    async def on_shown_as(self, seat_and_colour: str) -> None:
        """A family's board remembers its own colours. Without one, the device remembers them."""
        plan, (seat, colour) = self.plan, seat_and_colour.split()
        shown_as = {each: its for each, its in {**plan.shown_as, seat: colour}.items() if each != its}
        if board := plan.own_board:
            if not await self.app.grown_up():
                return
            revised = await self.app.boards.revise(
                board.game, plan.board, partial(replace, shown_as=shown_as)
            )
            plan.boards = {**plan.boards, plan.board: revised}
        else:
            plan.usual_shown_as = shown_as
            await self.app.settings.remember(SHOWN_AS, shown_as)
