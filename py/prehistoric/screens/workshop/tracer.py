"""What the parts of the tracing screen need from it."""

from typing import Protocol

from prehistoric.boardmaking.builder import Step
from prehistoric.screens.workshop.tracing import Tracing
from prehistoric.screens.workshop.views.lens import Lens
from prehistoric.screens.workshop.views.tools import Hand


class Tracer(Protocol):
    """The protocol by which the handlers of tracing reach their `TraceScreen`."""

    tracing: Tracing
    hand: Hand
    lens: Lens

    @property
    def step(self) -> Step: ...

    async def keep(self, tracing: Tracing) -> None:
        """Store a change, which can be undone."""

    async def on_page(self, page: str) -> None: ...
