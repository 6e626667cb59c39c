"""A game's rules in our own words, for its rules page."""

from abc import ABC, abstractmethod
from typing import ClassVar, NamedTuple

from prehistoric.core.options import Options
from prehistoric.core.setup import Setup
from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import icon


class Paragraph(NamedTuple):
    """One paragraph of a game's rules page.

    `rules` are the rule numbers that it covers. `ruling` is what we decided where the book is silent.
    """

    rules: tuple[str, ...]
    picture: Markup
    text: str
    ruling: str = ""


class Guide(ABC):
    """A game's rules page, which describes the game as these options make it."""

    turn: ClassVar[tuple[str, ...]] = ()
    """The rules that make up an ordinary turn. Where some are named, the others are special cases."""

    def __init__(self, options: Options) -> None:
        self.options = options

    @abstractmethod
    def aim(self) -> str:
        """The game in one sentence."""

    def setting_up(self) -> list[Paragraph]:
        """What to take from the box, where to put it, and who begins."""
        return []

    def setting_up_for(self, setup: Setup) -> list[Paragraph]:
        """`setting_up` for one real table, whose players and mode are known."""
        return self.setting_up()

    @abstractmethod
    def paragraphs(self) -> list[Paragraph]: ...


def strip(*pictures: str) -> Markup:
    """A little picture story: sprite ids, or ready markup such as a die's face, in a row."""
    return tag(
        "span", (each if isinstance(each, Markup) else icon(each) for each in pictures), class_="strip"
    )
