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
    """A step that adds fields, by a stroke along them or a tap on each, and links them in that order.

    Without a `link` kind nothing is linked. A `closed` path links its last field to its first. With `forks`,
    each stroke is a branch. A step with `counts` needs one of those numbers of fields.
    """

    name: str
    text: str
    kind: str
    owner: str | None = None
    link: str | None = "path"
    link_owner: str | None = None
    closed: bool = False
    forks: bool = False
    counts: Sequence[int] = ()
    scale: float = 1
    offer: str = ""
    """For what few boards have: the step is passed over, and a button with these words leads to it."""
    gesture: str = "tap"
    """The moving picture that shows what to do. A step that shows a tap takes no stroke."""
    about: str | None = None
    """The player whom the text is about, where the fields have no `owner`."""


class Choose(NamedTuple):
    """A step whose taps pick out fields that are already there."""

    name: str
    text: str
    taps: int = 1
    owner: str | None = None


class Mark(NamedTuple):
    """A step that gives fields a kind, or with the die's palette a colour.

    Colours are read off the photo. Of a kind, people tap one example and the app finds the others.
    """

    name: str
    text: str
    palette: Sequence[Swatch]
    on: Sequence[str]
    """The kinds of field that can be marked."""
    optional: bool = False
    """Whether a board may have no colours at all."""

    @property
    def is_of_colours(self) -> bool:
        return self.palette[0].value in DIE_COLOURS


class Arrows(NamedTuple):
    """A step that asks where the die's numbers lead. `on` has the numbers for each kind of field.

    That gives numbered links of the kind `link`. "No arrow" is a link from the field to itself,
    and an arrow that is left unknown gives no link.
    """

    name: str
    text: str
    on: Mapping[str, Sequence[int]]
    link: str = "arrow"


class Pieces(NamedTuple):
    """Every game's last step: taps on whatever pieces stood on the board when it was photographed."""

    name: str
    text: str


Step: TypeAlias = Lay | Choose | Mark | Arrows | Pieces
ONE = (1,)


class Stroke(NamedTuple):
    """One line that answers several steps at once, each given by its name. Taps answer them one by one.

    It `begins` on a new place, may pass `over` a known field, runs `along` new ones and `ends` on another.
    """

    text: str
    gesture: str
    begins: str
    along: str
    over: str = ""
    ends: str = ""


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
    """A game's part in making a family's board: what to ask or trace, and the board that the answers give.

    Texts are translated already, so nothing here may be cached across a change of language.
    """

    seats: tuple[str, ...] = PLAYER_COLOURS
    """The colours clockwise from red, as people have tapped them."""

    can_propose = False
    """Whether it is worth searching a whole photo for `propose`."""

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
        """How to trace a photo. Stored drafts and boards know a step by its name."""

    def strokes(self) -> Sequence[Stroke]:
        return ()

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
