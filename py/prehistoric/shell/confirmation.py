"""The question "are you sure?", asked above whichever screen is open."""

import asyncio
from collections.abc import Callable

from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import NOTHING, Content, Markup, tag
from prehistoric.drawing.words import _

YES, NO = "confirm", "close"


class Confirmation:
    """The "are you sure?" dialog."""

    def __init__(self, paint: Callable[[], None]) -> None:
        self._paint = paint
        self._answer: asyncio.Future[bool] | None = None
        self._dialog = NOTHING

    @property
    def asking(self) -> bool:
        return self._answer is not None and not self._answer.done()

    async def ask(self, question: str, yes: str, about: Content) -> bool:
        if self.asking:  # A double tap asks once.
            return False
        self._answer = asyncio.get_running_loop().create_future()
        self._dialog = _dialog(question, yes, about)
        self._paint()
        return await self._answer

    def answer(self, command: str) -> None:
        if self._answer and command in (YES, NO):
            self._answer.set_result(command == YES)

    def render(self) -> Markup:
        return self._dialog if self.asking else NOTHING


def _dialog(question: str, yes: str, about: Content) -> Markup:
    """The harmless answer is the bright one, and has the focus."""
    no = button(NO, _("No, go back"), "ui-back", look="primary", id="keep", autofocus=True)
    return tag(
        "dialog",
        tag("header", tag("h2", question, id="question")),
        tag("div", about, tag("div", no, button(YES, yes, "ui-check"), class_="row"), class_="sheet-body"),
        id="confirmation",
        class_="sheet",
        role="alertdialog",
        data_modal=True,
        aria_labelledby="question",
    )
