"""The door for grown-ups: a few numbers, written in words, to be tapped in order."""

import asyncio
from collections.abc import Callable
from random import Random

from prehistoric.core.device import Device, Tap
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import NOTHING, Markup, classes, tag
from prehistoric.drawing.pictures import icon
from prehistoric.drawing.words import _

DIGITS = range(1, 10)
# Each miss adds a number, so tapping at random passes 1 in 3,024 times at first, and soon 1 in 60,480.
FEWEST_NUMBERS, MOST_NUMBERS = 4, 6
MISSES_TO_CLOSE = 2
OPEN_SECONDS = 30
FORGIVEN_SECONDS = 120


class Door:
    """The question that a child who cannot read does not get past. It is never spoken aloud."""

    def __init__(self, device: Device, paint: Callable[[], None]) -> None:
        self._device, self._paint = device, paint
        self._answer: asyncio.Future[bool] | None = None
        self._numbers: list[int] = []
        self._tapped = self._misses = self._misses_in_all = 0
        self._missed_at = self._passed_at = float("-inf")

    @property
    def asking(self) -> bool:
        return self._answer is not None and not self._answer.done()

    async def ask(self) -> bool:
        """Whether a grown-up has answered, just now or a moment ago on this screen."""
        if self.asking:  # A double tap asks once.
            return False
        if self._device.now() - self._passed_at < OPEN_SECONDS:
            return True
        if self._device.now() - self._missed_at > FORGIVEN_SECONDS:
            self._misses_in_all = 0
        self._answer, self._misses = asyncio.get_running_loop().create_future(), 0
        self._draw_numbers()
        self._paint()
        return await self._answer

    def shut(self) -> None:
        self._passed_at = float("-inf")

    def answer(self, tap: Tap) -> None:
        assert self._answer
        if tap.command == "close":
            self._answer.set_result(False)
        elif tap.command == "door":
            self._press(int(tap.value), self._answer)

    def _press(self, digit: int, answer: asyncio.Future[bool]) -> None:
        if digit == self._numbers[self._tapped]:
            self._tapped += 1
            if self._tapped == len(self._numbers):
                self._passed_at, self._misses_in_all = self._device.now(), 0
                answer.set_result(True)
                return
        else:
            self._misses, self._misses_in_all = self._misses + 1, self._misses_in_all + 1
            self._missed_at = self._device.now()
            if self._misses == MISSES_TO_CLOSE:
                answer.set_result(False)
                return
            self._draw_numbers()
        self._paint()

    def _draw_numbers(self) -> None:
        """No number comes twice, since a double tap counts once."""
        count = min(FEWEST_NUMBERS + self._misses_in_all, MOST_NUMBERS)
        self._numbers, self._tapped = Random(self._device.seed()).sample(DIGITS, count), 0

    def render(self) -> Markup:
        return _dialog(self._numbers, self._tapped, missed=bool(self._misses)) if self.asking else NOTHING


def number_words() -> dict[int, str]:
    words = _("one"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"), _("eight"), _("nine")
    return dict(zip(DIGITS, words, strict=True))


def _dialog(numbers: list[int], tapped: int, *, missed: bool) -> Markup:
    words = number_words()
    wanted = (
        (tag("b", words[number], class_=classes(done=place < tapped) or None), " ")
        for place, number in enumerate(numbers)
    )
    request = _("Not quite. Tap these numbers:") if missed else _("Tap these numbers:")
    keys = (button("door", str(n), value=str(n), data_key=n, autofocus=n == DIGITS[0]) for n in DIGITS)
    return tag(
        "dialog",
        tag(
            "header",
            tag("h2", icon("emoji-locked"), _("For grown-ups"), id="door-title"),
            button("close", _("Close"), "ui-close", look="round", id="door-close"),
        ),
        tag(
            "div",
            tag("p", request, " ", tag("span", wanted), id="door-numbers", role="status"),
            tag("div", keys, class_="keypad"),
            class_="sheet-body",
        ),
        id="door",
        class_="sheet",
        data_modal=True,
        aria_labelledby="door-title",
        aria_describedby="door-numbers",
    )
