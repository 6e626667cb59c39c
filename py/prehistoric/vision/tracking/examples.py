"""What pieces that have been placed in a frame teach of their sets: shapes, colours, and who is odd."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress

import numpy as np

from prehistoric.vision.detections import PieceSet
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array
from prehistoric.vision.tracking.appearance import Appearance
from prehistoric.vision.tracking.comparing import PixelEvidence
from prehistoric.vision.tracking.likelihood import palette_of, widened
from prehistoric.vision.tracking.placing import Placed, Placing
from prehistoric.vision.tracking.silhouettes import SHAPES, PieceShape

_EXAMPLE = 10  # A density like a shadow's: a grey coin on a white field is learnt, and bare board is not.
_ODD_COLOUR = 0.16  # In photos, a set's pawns were within 0.12 of each other's colour.
_KIN_WEIGHT = 1.5  # For a shape, how much the other players' pieces of the kind count beside a set's own.


def shapes_of(
    placing: Placing, examples: Sequence[Placed], known: Mapping[PieceSet, Appearance]
) -> Job[dict[PieceSet, PieceShape]]:
    """The shape that fits each set's examples best, and those of its kind."""
    fits: list[tuple[PieceSet, Array]] = []
    for piece in examples:
        yield len(fits) / len(examples)
        fits.append((piece.pieces, placing.fit_of(piece, SHAPES)))
    shapes = {pieces: appearance.shape for pieces, appearance in known.items()}
    for pieces in shapes:
        if kin := [fit for each, fit in fits if each.kind == pieces.kind]:
            own = [fit for each, fit in fits if each == pieces] or kin
            shapes[pieces] = SHAPES[(np.mean(own, 0) + _KIN_WEIGHT * np.mean(kin, 0)).argmax()]
    return shapes


def palettes_of(
    frame: PixelEvidence, placing: Placing, examples: Sequence[Placed], known: Mapping[PieceSet, Appearance]
) -> Iterator[tuple[PieceSet, Array]]:
    """Each set's colours in its examples. What may be board or a neighbour counts for little."""
    crowd = np.zeros(frame.bins.size, np.int8)
    for piece in placing.placed if examples else ():
        crowd[placing.pixels(piece)] += 1
    for pieces in dict.fromkeys(piece.pieces for piece in examples):
        pixels = np.concatenate([placing.pixels(each, -1) for each in examples if each.pieces == pieces])
        bins = frame.bins.ravel()[pixels]
        as_piece = known[pieces].palette[bins] + _EXAMPLE
        weights = as_piece / (as_piece + frame.as_picture.ravel()[pixels])
        weights *= frame.overhead.canvas.printed.ravel()[pixels] / np.maximum(crowd[pixels], 1) ** 3
        yield pieces, widened(palette_of(bins, weights))


def odd_ones(frame: PixelEvidence, placing: Placing) -> Iterator[Placed]:
    """What only passes for a piece by its colour's name, as a cream die does for a yellow pawn."""
    colours = frame.overhead.tones[1:].reshape(2, -1)
    for pieces in {piece.pieces for piece in placing.placed}:
        if len(own := placing.strongest(pieces)) > 2:
            usual = np.array([np.median(colours[:, placing.pixels(each)], 1) for each in own])
            yield from compress(own, np.linalg.norm(usual - np.median(usual, 0), axis=1) > _ODD_COLOUR)
