"""How a set's pieces look: first guessed from their colour's name, then learnt from frames."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from prehistoric.vision.detections import OTHER_COLOUR, PieceSet
from prehistoric.vision.pixels import Array
from prehistoric.vision.tracking.likelihood import ANYTHING, named_palette
from prehistoric.vision.tracking.silhouettes import PAWN, PieceShape

_SUREST = 3  # The largest log-likelihood ratio that one pixel can have.
_TRACE = 0.05  # The most that is kept of a guess.
_CAMOUFLAGE = 0.6  # Board of a piece's own colour speaks this much less against it.


class Appearance(NamedTuple):
    """The colours and the shape of a set's pieces."""

    palette: Array
    shape: PieceShape = PAWN

    def support(self, bins: Array, against: Array) -> Array:
        """From -1 for a pixel that is bare board to 1 for one that is such a piece. See `doubt_of`."""
        # A piece gleams and has shaded sides, so a strange pixel of any colour speaks for it a little.
        as_piece = np.log(self.palette / ANYTHING + 1.5) / _SUREST
        least = _CAMOUFLAGE * np.minimum(as_piece - as_piece.min(), 1) - 1
        return np.asarray(np.clip(as_piece.take(bins) - against, least.take(bins), 1))

    def replaced(self, palette: Array) -> "Appearance":
        """With colours that were seen. A trace of the guess stays, as far as it has come true."""
        come_true = palette[self.palette > ANYTHING].sum() / (palette.sum() + 1e-6)
        return self.blended(palette, 1 - _TRACE * float(come_true) ** 2)

    def blended(self, palette: Array, share: float) -> "Appearance":
        return self._replace(palette=self.palette * (1 - share) + palette * share)


def doubt_of(as_board: Array) -> Array:
    """How much each pixel's likelihood as bare board speaks against any piece."""
    return np.asarray(np.log(as_board / ANYTHING + 1) / _SUREST)


def guessed(pieces: PieceSet, colours: Collection[str]) -> Appearance:
    """`colours` are all that may be on the table, which a piece of no player's must be told from."""
    rivals = tuple(sorted({*colours} - {OTHER_COLOUR})) if pieces.colour == OTHER_COLOUR else ()
    return Appearance(named_palette(pieces.colour, rivals))
