"""Our island as a family would trace it, with its fields tapped and no arrow."""

from dataclasses import replace

from prehistoric.boardmaking.builder import Sketch
from prehistoric.core.boardfile import our_board
from prehistoric.games.ostrov.board_builder import OstrovBoardBuilder


def traced_board(*links):
    return OstrovBoardBuilder().finish(Sketch(replace(our_board("ostrov"), links=links), {}))
