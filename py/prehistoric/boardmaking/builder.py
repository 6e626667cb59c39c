"""Building a family's own board: each game says what to ask and to trace, and one screen does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from prehistoric.boardmaking.interview import Interview, Swatch
from prehistoric.core.board import Board, Point
from prehistoric.core.colours import DIE_COLOURS, PLAYER_COLOURS
from prehistoric.core.found_fields import FoundFields
from prehistoric.drawing.words import _, colour_name


class Check(NamedTuple):
    """A question to put to the cardboard. `way` is drawn as a move of `figure`, a picture of the sprite."""

    text: str
    way: Sequence[str]
    figure: str


class Lay(NamedTuple):
    """A tap on the photo adds a field and links it from the one tapped before; a tap on a field only links.

    Without a `link` kind nothing is linked. A `closed` path links its last field to its first. With
    `forks`, people may lift the pencil and begin again anywhere. After its `taps` the step ends by itself.
    """

    name: str
    text: str
    kind: str
    owner: str | None = None
    link: str | None = "path"
    link_owner: str | None = None
    closed: bool = False
    forks: bool = False
    taps: int | None = None
    scale: float = 1
    optional: bool = False


class Choose(NamedTuple):
    """Taps pick out fields that are already there, and change nothing."""

    name: str
    text: str
    taps: int | None = 1
    owner: str | None = None
    optional: bool = False


class Mark(NamedTuple):
    """People take a swatch and tap fields. A die colour sets `colour`, any other value `kind`."""

    name: str
    text: str
    palette: Sequence[Swatch]
    on: Sequence[str]
    """The kinds of field that can be marked."""


class Arrows(NamedTuple):
    """People say where the die's numbers lead. `on` has the numbers to ask about, for each kind of field.

    That gives numbered links of the kind `link`. "No arrow" is a link from the field to itself,
    and an arrow that is left unknown gives no link.
    """

    name: str
    text: str
    on: Mapping[str, Sequence[int]]
    link: str = "arrow"


Step: TypeAlias = Lay | Choose | Mark | Arrows


class Sketch(NamedTuple):
    """What has been traced. The ids mean nothing yet; `tapped` has each step's fields in order."""

    board: Board
    tapped: Mapping[str, Sequence[str]]


class Proposal(NamedTuple):
    """What a photo tells without asking: the players' colours clockwise, and each step's fields in order."""

    colours: Sequence[str]
    fields: Mapping[str, Sequence[Point]]
    marks: Mapping[str, Sequence[tuple[Point, str]]]
    """A `Mark`'s fields, with their values."""


class BoardBuilder(ABC):
    """Texts are translated already, so nothing here may be cached across a change of language."""

    seats: tuple[str, ...] = PLAYER_COLOURS
    """The colours clockwise from red, as people have tapped them."""

    @abstractmethod
    def kinds(self) -> Sequence[Swatch]:
        """Every kind of field: its name in words, and how the plain preview paints it."""

    def describe(self, ask: Interview) -> Board | None:
        """Ask, and lay a board out from the answers; None where only a photo will do.

        It runs again after every tap, and must give something to draw whatever the answers, playable or not.
        """
        return None

    @abstractmethod
    def steps(self) -> Sequence[Step]:
        """How to trace a photo. No step but a `Mark`, `Arrows` or an optional one can be left empty."""

    def propose(self, found: FoundFields) -> Proposal | None:
        """The steps that the fields found in a photo answer by themselves. People are asked the others."""
        return None

    @abstractmethod
    def finish(self, sketch: Sketch) -> Board:
        """The traced board with its proper ids and whatever can be inferred, or a `Fault`."""

    @abstractmethod
    def checks(self, board: Board) -> Iterable[Check]:
        """A few moves on a playable board that would show a miscount anywhere."""


def ask_travel(ask: Interview, seats: Sequence[str]) -> tuple[str, ...]:
    """The seats in the order that a piece passes their starts, which is `seats` on a clockwise ring."""
    clockwise = ask.yes("clockwise", _("Do the pieces go round clockwise?"))
    return (seats[0], *(seats[1:] if clockwise else seats[:0:-1]))


def colour_palette() -> list[Swatch]:
    return [Swatch(colour, colour_name(colour), colour, f"symbol-{colour}") for colour in DIE_COLOURS]
