"""What is asked of the search for pieces and what it reports, as plain data that needs no numpy."""

from typing import NamedTuple

OTHER_COLOUR = "other"
"""The colour of a piece that is no player's, such as a T-Rex."""

LARGE_FIELD = 1.45
"""A field with this many times the usual radius can hold several pieces, which stand as far apart."""


class PieceSearch(NamedTuple):
    """The colours of the pieces to look for, and the fields where they can stand."""

    colours: tuple[str, ...]
    fields: frozenset[str]


class Detection(NamedTuple):
    """A blot on a field that may be a piece. A plain piece has a `strength` near 1, and a shadow near 0."""

    colour: str
    field: str
    strength: float
