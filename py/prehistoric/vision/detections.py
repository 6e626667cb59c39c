"""What is asked of the search for pieces and what it reports, as plain data that needs no numpy."""

from collections.abc import Mapping
from typing import NamedTuple

OTHER_COLOUR = "other"
"""The colour of a piece that is no player's, such as a T-Rex."""

ANY_KIND = "any"
"""The kind of a set that has all of an owner's pieces."""

LARGE_FIELD = 1.45
"""A field with this many times the usual radius can hold several pieces."""

FAINT, CLEAR = 0.15, 0.35
"""A piece is seen from the first strength, and surely from the second."""


class PieceSet(NamedTuple):
    """Pieces that look alike: the colour that people call them by, and the fields where they can stand."""

    owner: str
    kind: str
    colour: str
    size: int
    fields: frozenset[str]


class Detection(NamedTuple):
    """A piece of a set in a frame. Its `field` is None if it was not seen.

    A strength is near 1 for a plain piece, near 0 where nothing can be seen, and near -1 for bare board.
    """

    pieces: PieceSet
    field: str | None
    strength: float
    elsewhere: Mapping[str, float]
    """For each field, the strength that this piece would have there instead."""
    beside: frozenset[str] = frozenset()
    """If it stands on no field, those that it is next to."""
    untouched: bool = False
    """Whether it stands just as it did in the last frame that was remembered."""


class Reading(NamedTuple):
    """What stands on the board in one frame: a detection for every piece of every set."""

    detections: tuple[Detection, ...]
    spare: tuple[Detection, ...] = ()
    """Pieces that were seen beyond a set's size."""
    covered: frozenset[str] = frozenset()
    """The fields under something large, such as a hand."""
    hand_near: bool = False
    """Whether something large is on the board or at its edge."""


class CellSeen(NamedTuple):
    """A field of a map of tiles in one frame."""

    field: str
    fits: tuple[float, ...]
    """Its likeness to the bare field and to each picture, up to 1. Empty if nothing has changed there."""
    hides: frozenset[str]
    """The fields that somebody who stands here leans over."""
