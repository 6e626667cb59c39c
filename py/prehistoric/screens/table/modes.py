"""What people are in the middle of tapping. None of it is saved: a reload starts the turn's taps afresh."""

from typing import NamedTuple, TypeAlias

from prehistoric.core.events import Piece
from prehistoric.drawing.moment import Tool
from prehistoric.screens.table.views.model import Objection


class Choosing(NamedTuple):
    """The usual mode: a tap throws, makes a move, or is one of the `picks` that lead to a move."""

    picks: tuple[str, ...] = ()
    pointed: str | None = None
    advice: str = ""
    objection: Objection | None = None


class EnteringDice(NamedTuple):
    """The mode in which some of a throw's real dice have been entered."""

    faces: tuple[int, ...]


class PlacingPiece(NamedTuple):
    """Referee's mode in which one tap takes up a piece and the next puts it down."""

    tool: Tool
    held: Piece | None = None


InputMode: TypeAlias = Choosing | EnteringDice | PlacingPiece
