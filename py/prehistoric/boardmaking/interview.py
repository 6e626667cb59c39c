"""Questions about a board. Asking one records it for the screen and returns its answer at once."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias


class Swatch(NamedTuple):
    """Something that a field can be. `paint` is a colour's name or a hex code; `symbol` is in the sprite."""

    value: str
    label: str
    paint: str = "#fff4dc"
    symbol: str | None = None


class Count(NamedTuple):
    """A question that is answered with one number."""

    name: str
    text: str
    least: int
    most: int
    answer: int


class YesOrNo(NamedTuple):
    """A question that is answered with yes or no."""

    name: str
    text: str
    answer: bool


class Numbers(NamedTuple):
    """A question that is answered by picking some numbers."""

    name: str
    text: str
    among: range
    answer: tuple[int, ...]


class Taps(NamedTuple):
    """A question that is answered by tapping a row of swatches."""

    name: str
    text: str
    palette: Sequence[Swatch]
    least: int
    most: int
    answer: tuple[str, ...]


Question: TypeAlias = Count | YesOrNo | Numbers | Taps


@dataclass
class Page:
    """Questions that are shown together, while the preview lights up the fields in `about`."""

    title: str
    about: Sequence[str] = ()
    questions: list[Question] = field(default_factory=list)


class Interview:
    """The questions by which people describe their board.

    An answer is always brought within its limits, and a missing one is the usual one.
    """

    def __init__(self, answers: Mapping[str, object]) -> None:
        self._answers = answers
        self.pages: list[Page] = []

    def page(self, title: str, about: Iterable[str] = ()) -> None:
        """Begin a page: a few small questions, or one of `taps`."""
        self.pages.append(Page(title, tuple(about)))

    def count(self, name: str, text: str, least: int, most: int, usual: int) -> int:
        given = self._answers.get(name)
        answer = max(least, min(given if isinstance(given, int) else usual, most))
        self._record(Count(name, text, least, most, answer))
        return answer

    def yes(self, name: str, text: str, usual: bool = True) -> bool:
        given = self._answers.get(name)
        answer = given if isinstance(given, bool) else usual
        self._record(YesOrNo(name, text, answer))
        return answer

    def numbers(self, name: str, text: str, among: range, usual: Iterable[int] = ()) -> tuple[int, ...]:
        """Any of a row of numbers, such as the fields with obstacles."""
        given = self._answers.get(name)
        chosen = list(given if isinstance(given, list | tuple) else usual)
        answer = tuple(number for number in among if number in chosen)
        self._record(Numbers(name, text, among, answer))
        return answer

    def taps(self, name: str, text: str, palette: Sequence[Swatch], least: int, most: int) -> tuple[str, ...]:
        """Swatches' values in order. It begins empty, and people cannot go on with fewer than `least`."""
        given = self._answers.get(name)
        known = [swatch.value for swatch in palette]
        tapped = given if isinstance(given, list | tuple) else ()
        answer = tuple(value for value in tapped if value in known)[:most]
        self._record(Taps(name, text, palette, least, most, answer))
        return answer

    def _record(self, question: Question) -> None:
        self.pages[-1].questions.append(question)
