"""What people are in the middle of tapping. None of it is saved: a reload starts the turn's taps afresh."""

from dataclasses import dataclass

from prehistoric.core.events import Piece
from prehistoric.drawing.moment import Tool
from prehistoric.screens.table.views.model import Objection


@dataclass
class Fingers:
    picks: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()
    """The real dice entered so far."""
    pointed: str | None = None
    advice: str = ""
    tool: Tool | None = None
    held: Piece | None = None
    attempt: str = ""
    objection: Objection | None = None
    sheet: str = ""
