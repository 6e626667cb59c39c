"""A tile as a piece that can be tried, landed and put right."""

from typing import NamedTuple

from prehistoric.core.events import Piece
from prehistoric.core.tiles import HALVES, tile_of
from prehistoric.games.evoluce.board_tables import Desert
from prehistoric.games.evoluce.surface import Site, site_of

TILE, IN_THE_AIR = "tile", "-"


class Held(NamedTuple):
    """A tile between someone's fingers. Its first half may be on a cell already."""

    halves: tuple[int, int]
    cell: str = IN_THE_AIR

    @property
    def tile(self) -> str:
        return tile_of(*self.halves)

    @property
    def piece(self) -> Piece:
        """The form in which tries and Fix carry it."""
        return Piece(TILE, self.cell, "{}-{}".format(*self.halves))

    @classmethod
    def of(cls, piece: Piece | None) -> "Held | None":
        if piece is None or piece.owner != TILE:
            return None
        if piece.kind in HALVES:
            return cls(HALVES[piece.kind], piece.field)
        return cls(HALVES[piece.kind[::-1]], piece.field).turned() if piece.kind[::-1] in HALVES else None

    def turned(self) -> "Held":
        return Held((self.halves[1], self.halves[0]), self.cell)

    def site(self, desert: Desert, second: str | None) -> Site | None:
        """Where the tile lies with its other half on the `second` cell."""
        one, other = desert.numbers.get(self.cell), desert.numbers.get(second or "")
        if one is None or other is None:
            return None
        return site_of(self.tile, one, other) if self.halves == HALVES[self.tile] else (other, one)
