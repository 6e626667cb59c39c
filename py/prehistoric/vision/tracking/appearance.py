"""How a set's pieces look: first guessed from their colour's name, then learnt from frames."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from prehistoric.vision.detections import OTHER_COLOUR, PieceSet
from prehistoric.vision.pixels import Array
from prehistoric.vision.tracking.likelihood import ANYTHING, named_palette
from prehistoric.vision.tracking.silhouettes import PAWN, Shape

_SUREST = 3  # The largest log-likelihood ratio that one pixel can have.


class Appearance(NamedTuple):
    """The colours and the shape of a set's pieces."""

    palette: Array
    shape: Shape = PAWN

    def support(self, bins: Array, as_board: Array) -> Array:
        """From -1 for a pixel that is bare board to 1 for one that is such a piece."""
        # A piece gleams and has shaded sides, so a strange pixel of any colour speaks for it a little.
        odds = (self.palette.take(bins) + 1.5 * ANYTHING) / (as_board + ANYTHING)
        return np.asarray(np.clip(np.log(odds) / _SUREST, -1, 1))

    def blended(self, palette: Array, share: float) -> "Appearance":
        return self._replace(palette=self.palette * (1 - share) + palette * share)


def guessed(pieces: PieceSet, colours: Collection[str]) -> Appearance:
    """`colours` are all that may be on the table, which a piece of no player's must be told from."""
    rivals = tuple(sorted({*colours} - {OTHER_COLOUR})) if pieces.colour == OTHER_COLOUR else ()
    return Appearance(named_palette(pieces.colour, rivals))
