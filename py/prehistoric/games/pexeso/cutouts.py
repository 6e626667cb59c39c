"""Pexeso's cards, for printing."""

from collections.abc import Sequence

from prehistoric.boardmaking.cutouts import Batch, CutOuts
from prehistoric.core.board import Board
from prehistoric.drawing.words import _
from prehistoric.games.pexeso.cards import MOTIFS, face

SIDE = 45


class PexesoCutOuts(CutOuts):
    def batches(self, board: Board | None, scale: float) -> Sequence[Batch]:
        faces = [face(number, (SIDE / 2, SIDE / 2), SIDE * 0.92) for number in range(1, len(MOTIFS) + 1)]
        return [Batch(_("Cards for Pairs"), (SIDE, SIDE), faces * 2)]
