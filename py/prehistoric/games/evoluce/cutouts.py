"""Evoluce's 14 cards, and 28 tiles that fit the printed map's cells."""

from prehistoric.boardmaking.cutouts import Batch, CutOuts
from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board
from prehistoric.core.tiles import HALVES
from prehistoric.drawing.words import _
from prehistoric.games.evoluce.appearance import CARD_HEIGHT, Appearance
from prehistoric.games.evoluce.board_tables import OASIS
from prehistoric.games.evoluce.cards import bank

CARD_WIDTH = 44
FIT = 0.96
"""Hand-cut tiles need a little play."""


class EvoluceCutOuts(CutOuts):
    def batches(self, board: Board | None, scale: float) -> list[Batch]:
        appearance, height = Appearance(), CARD_WIDTH * CARD_HEIGHT
        side = 2 * (board or our_board("evoluce")).only(OASIS).radius * scale * FIT
        cards = [appearance.card(card, (CARD_WIDTH / 2, height / 2), CARD_WIDTH * 0.92) for card in bank(())]
        tiles = [
            appearance.tile(halves, (side / 2, side / 2), (side * 1.5, side / 2), side)
            for halves in HALVES.values()
        ]
        return [Batch(_("Cards"), (CARD_WIDTH, height), cards), Batch(_("Tiles"), (2 * side, side), tiles)]
