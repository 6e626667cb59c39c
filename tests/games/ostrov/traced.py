"""Our island as a family would trace it, with its fields tapped and no arrow."""

from dataclasses import replace

from prehistoric.core.boardfile import our_board
from prehistoric.drawing.teaching import Sketch
from prehistoric.games.ostrov.teaching import OstrovTeaching


def traced_board(*links):
    return OstrovTeaching().finish(Sketch(replace(our_board("ostrov"), links=links), {}))
