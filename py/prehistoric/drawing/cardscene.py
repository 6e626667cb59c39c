"""The base of a scene that maps real cards, as they lie before the camera."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic

from prehistoric.core.game import S
from prehistoric.drawing.markup import Markup


class CardScene(ABC, Generic[S]):
    """The mixin of a scene whose cards the camera's screens can point at."""

    @abstractmethod
    def pointed_at(self, view: S) -> Sequence[int]:
        """The cards that people should turn, or choose among."""

    @abstractmethod
    def singled_out(self, view: S, places: Sequence[int]) -> Markup:
        """A picture to lay over the stage, which marks the cards of a mistake or a question."""
