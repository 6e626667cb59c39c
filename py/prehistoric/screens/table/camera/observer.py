"""What the watching loop asks of each kind of game."""

from abc import ABC, abstractmethod
from typing import Literal, NamedTuple

from prehistoric.core.board import Point
from prehistoric.core.device import Pixels
from prehistoric.core.fault import Fault
from prehistoric.drawing.markup import Markup
from prehistoric.screens.table.camera.mistakes import Mistakes
from prehistoric.screens.table.input import TableInput
from prehistoric.screens.table.views.model import Table


class Report(NamedTuple):
    """How watching is going. The page is painted whenever this changes.

    `advice` says what to change so that the table can be seen. `outlines` are in the frame's pixels.
    """

    state: Literal["seeking", "steady", "covered", "asking"] = "seeking"
    advice: Fault | None = None
    outlines: tuple[tuple[Point, ...], ...] = ()


class Observer(ABC):
    """The base of whatever turns frames into a match's entries. Its `on_…` methods take the table's taps.

    `unattended` says that an address has started the camera, so that nobody is asked to confirm anything.
    """

    def __init__(self, taps: TableInput, mistakes: Mistakes, *, unattended: bool) -> None:
        self.taps, self.mistakes, self.unattended = taps, mistakes, unattended
        self.playback, self.match, self.app = taps.playback, taps.playback.match, taps.playback.app

    @abstractmethod
    async def prepare(self) -> None:
        """Load what looking needs. A `Fault` stops the camera, and is shown."""

    @abstractmethod
    async def look(self, frame: Pixels, at: float) -> None:
        """Act on one frame, which was taken at this time in seconds."""

    @property
    @abstractmethod
    def report(self) -> Report: ...

    @property
    @abstractmethod
    def is_set_up(self) -> bool:
        """Whether the game is being followed. The viewfinder closes once it is."""

    @property
    def agrees(self) -> bool:
        """Whether the table shows the match with every called move made, so that the app may throw."""
        return False

    def show(self, table: Table) -> Table:
        """The table with whatever this has to ask or point out."""
        return table

    def in_viewfinder(self, table: Table, live: Markup) -> Markup | None:
        """A question that takes the viewfinder's place. It must hold the `live` picture."""
        return None
