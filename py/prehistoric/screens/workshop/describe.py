"""Describing a board by answering its game's questions."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from prehistoric.boardmaking.interview import Count, Interview, Numbers, Page, Taps
from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board
from prehistoric.core.fault import N_, Fault
from prehistoric.drawing.markup import Markup, join
from prehistoric.drawing.scenes import scene_for
from prehistoric.games.checking import engine_on
from prehistoric.screens.workshop.bench import BenchScreen
from prehistoric.screens.workshop.views.bench import Bench
from prehistoric.screens.workshop.views.describe import describe_page
from prehistoric.screens.workshop.views.plan import plan


class DescribeScreen(BenchScreen):
    """The screen on which a board is described by answering questions."""

    caret: int | None = None
    """Where the next tap goes in a row of taps; None is its end."""

    def read_recipe(self) -> None:
        interview = Interview(self.draft.recipe["answers"])
        board = self.builder.describe(interview)
        if board is None:
            raise Fault(N_("This game's board can only be traced from a photo."))
        self.board, self.pages = board, [page for page in interview.pages if page.questions]
        self._drawn: Markup | None = None
        self.draft.page = min(self.draft.page, len(self.pages) - 1)

    def pages_done(self) -> list[bool]:
        return [not (taps := _taps_on(page)) or len(taps.answer) >= taps.least for page in self.pages]

    def names(self) -> list[list[str]]:
        return [[question.name for question in page.questions] for page in self.pages]

    def sketch(self) -> Board:
        return self.board

    def turn_to(self, page: int) -> None:
        super().turn_to(page)
        self.caret = None

    def _preview(self) -> Markup:
        """As it will look in play. Until it can be played, it is drawn plainly in the game's landscape."""
        if self._drawn is None:
            try:
                self._drawn = scene_for(engine_on(self.board)).scenery()
            except Fault:
                ours: Any = scene_for(engine_on(our_board(self.draft.game)))
                self._drawn = join(ours.backdrop(), plan(self.board, self.builder.kinds()))
        return self._drawn

    def render_page(self, bench: Bench) -> Markup:
        return describe_page(
            bench, self.board, self._preview(), self.pages[bench.page], self.caret, bool(self.history)
        )

    async def on_input(self, name: str, value: str) -> None:
        for question in self.pages[self.draft.page].questions:
            if question.name == name and isinstance(question, Count):
                with suppress(ValueError):
                    await self._answer(name, max(question.least, min(int(value), question.most)))

    async def on_more(self, name: str) -> None:
        await self._count(name, 1)

    async def on_fewer(self, name: str) -> None:
        await self._count(name, -1)

    async def on_yes(self, name: str) -> None:
        await self._answer(name, True)

    async def on_no(self, name: str) -> None:
        await self._answer(name, False)

    async def on_number(self, value: str) -> None:
        name, _, number = value.rpartition("=")
        for question in self.pages[self.draft.page].questions:
            if question.name == name and isinstance(question, Numbers):
                await self._answer(name, sorted(set(question.answer) ^ {int(number)}))

    def on_caret(self, place: str) -> None:
        self.caret = int(place)

    async def on_swatch(self, value: str) -> None:
        await self._splice([value])

    async def on_rub_out(self) -> None:
        await self._splice([], removing=1)

    async def on_repeat(self) -> None:
        if taps := _taps_on(self.pages[self.draft.page]):
            self.caret = None
            await self._splice(_pattern(taps.answer))

    async def _count(self, name: str, change: int) -> None:
        for question in self.pages[self.draft.page].questions:
            if question.name == name and isinstance(question.answer, int):
                await self._answer(name, question.answer + change)

    async def _splice(self, values: Sequence[str], removing: int = 0) -> None:
        """At the caret. In a full row, what is put in pushes the last ones out."""
        if taps := _taps_on(self.pages[self.draft.page]):
            end = len(taps.answer) if self.caret is None else self.caret
            before = [*taps.answer[: max(0, end - removing)], *values]
            row = [*before, *taps.answer[end:]][: taps.most]
            self.caret = len(before) if len(before) < len(row) else None
            await self._answer(taps.name, row)

    async def _answer(self, name: str, answer: object) -> None:
        self.note(answers={**self.draft.recipe["answers"], name: answer})
        await self.store()


def _taps_on(page: Page) -> Taps | None:
    return next((question for question in page.questions if isinstance(question, Taps)), None)


def _pattern(row: Sequence[str]) -> Sequence[str]:
    """The shortest beginning that the row is made of, so that repeating twice adds two, not three."""
    units = (row[:length] for length in range(1, len(row) + 1) if len(row) % length == 0)
    return next((unit for unit in units if [*unit] * (len(row) // len(unit)) == [*row]), row)
