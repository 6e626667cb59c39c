"""What the camera's code reports, as plain data that needs no numpy."""

from typing import NamedTuple

from prehistoric.core.board import Point

OTHER_COLOUR = "other"
"""The colour of a piece that is no player's, such as a T-Rex."""


class SeenField(NamedTuple):
    """`paint` is its red, green and blue from 0 to 1. Fields with one `look` have one shape and colour."""

    at: Point
    radius: float
    colour: str
    paint: tuple[float, float, float]
    look: int


class Sight(NamedTuple):
    """The fields in a photo of an empty board. `path` and `joins`, the pairs of neighbours, index them."""

    fields: tuple[SeenField, ...] = ()
    joins: tuple[tuple[int, int], ...] = ()
    path: tuple[int, ...] = ()
    is_ring: bool = False

    def scaled(self, by: float) -> "Sight":
        fields = (
            each._replace(
                at=(round(each.at[0] * by, 1), round(each.at[1] * by, 1)), radius=round(each.radius * by, 1)
            )
            for each in self.fields
        )
        return self._replace(fields=tuple(fields))


class Search(NamedTuple):
    """The colours of the pieces to look for, and the fields where they can stand."""

    colours: tuple[str, ...]
    fields: frozenset[str]


class Glimpse(NamedTuple):
    """What may be a piece on a field. A plain piece has a `strength` near 1, and a shadow near 0."""

    colour: str
    field: str
    strength: float
