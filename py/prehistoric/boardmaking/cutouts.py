"""What a game offers to print and cut out. All lengths are in millimetres."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from prehistoric.core.board import Board, Point
from prehistoric.drawing.markup import Markup


class Batch(NamedTuple):
    """Pieces of one size, each drawn in SVG from (0, 0) to `size`. Printing adds the lines to cut along."""

    title: str
    size: Point
    pieces: Sequence[Markup]


class CutOuts(ABC):
    """The cards or tiles of a game that can be printed and cut out."""

    @abstractmethod
    def batches(self, board: Board | None, scale: float) -> Sequence[Batch]:
        """`scale` is the printed length of one unit of the board. All must be legible in grey."""
