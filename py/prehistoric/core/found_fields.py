"""The fields that were found in a photo of an empty board, as plain data that needs no numpy."""

from typing import NamedTuple

from prehistoric.core.board import Point


class FoundField(NamedTuple):
    """A field that was found in a photo.

    `paint` is its red, green and blue from 0 to 1. The fields of one `group` have one shape and colour.
    """

    at: Point
    radius: float
    colour: str
    paint: tuple[float, float, float]
    group: int


class FoundFields(NamedTuple):
    """The fields in a photo of an empty board. `path` and `joins`, the pairs of neighbours, index them."""

    fields: tuple[FoundField, ...] = ()
    joins: tuple[tuple[int, int], ...] = ()
    path: tuple[int, ...] = ()
    is_ring: bool = False

    def scaled(self, by: float) -> "FoundFields":
        fields = (
            each._replace(
                at=(round(each.at[0] * by, 1), round(each.at[1] * by, 1)), radius=round(each.radius * by, 1)
            )
            for each in self.fields
        )
        return self._replace(fields=tuple(fields))


class StrokeField(NamedTuple):
    """A field that was found under a finger's stroke. One that is not `sure` may be no field at all."""

    at: Point
    radius: float
    sure: bool = True


class FieldColour(NamedTuple):
    """The colour that a field seems to have. Fields of one `group` are printed alike."""

    name: str
    sure: bool
    group: int
