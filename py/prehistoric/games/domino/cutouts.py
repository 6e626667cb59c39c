"""Domino's tiles, for printing."""

from collections.abc import Sequence

from prehistoric.boardmaking.cutouts import Batch, CutOuts
from prehistoric.core.board import Board
from prehistoric.core.tiles import HALVES
from prehistoric.drawing.tiles import tile_picture
from prehistoric.drawing.words import _

SIDE = 30


class DominoCutOuts(CutOuts):
    def batches(self, board: Board | None, scale: float) -> Sequence[Batch]:
        centres = (SIDE / 2, SIDE / 2), (SIDE * 1.5, SIDE / 2)
        tiles = [tile_picture(halves, *centres, SIDE) for halves in HALVES.values()]
        return [Batch(_("Tiles for Dominoes"), (2 * SIDE, SIDE), tiles)]
