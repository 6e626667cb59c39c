"""The tiles on the map: what shows on top, and where another may go (EV-5 to EV-9)."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterator
from typing import NamedTuple, TypeAlias

from prehistoric.core.fault import Refusal
from prehistoric.core.tilemap import BARE
from prehistoric.core.tiles import DOUBLES, HALVES
from prehistoric.games.evoluce import refusals
from prehistoric.games.evoluce.board_tables import Desert

Site: TypeAlias = tuple[int, int]
"""The cells under a tile's halves, in the order of its name."""


class LaidTile(NamedTuple):
    """A tile as it lies on the map."""

    level: int
    tile: str
    site: Site


Land: TypeAlias = tuple[LaidTile, ...]
"""Sorted, so the lowest tiles come first."""


def site_of(tile: str, one: int, other: int) -> Site:
    """A double looks the same either way round."""
    return (other, one) if other < one and tile in DOUBLES else (one, other)


def without(land: Land, tile: str) -> Land:
    return tuple(laid for laid in land if laid.tile != tile)


def find(land: Land, tile: str) -> LaidTile | None:
    return next((laid for laid in land if laid.tile == tile), None)


class Surface:
    """The map seen from above: each cell's top environment, or `BARE`, and its height."""

    def __init__(self, desert: Desert, land: Land) -> None:
        self.desert = desert
        self.land = land
        self.tops = [BARE] * len(desert.cells)
        self.heights = [0] * len(desert.cells)
        for level, tile, (one, other) in land:
            self.tops[one], self.tops[other] = HALVES[tile]
            self.heights[one] = self.heights[other] = level

    def with_tile(self, tile: str, site: Site) -> Land:
        level = max(self.heights[cell] for cell in site) + 1
        return tuple(sorted((*self.land, LaidTile(level, tile, site_of(tile, *site)))))

    def is_covered(self, laid: LaidTile) -> bool:
        return any(self.heights[cell] > laid.level for cell in laid.site)

    def is_buried(self, tile: str) -> bool:
        return any(laid.tile == tile and self.is_covered(laid) for laid in self.land)

    def lifting_refusal(self, laid: LaidTile, dinosaurs: Container[int]) -> Refusal | None:
        """EV-8."""
        if self.is_covered(laid):
            return refusals.COVERED
        return refusals.STOOD_ON if any(cell in dinosaurs for cell in laid.site) else None

    def step_refusal(self, cell: int, cards: Container[int], dinosaurs: Container[int]) -> Refusal | None:
        """EV-9, and EV-11 for the bare oasis."""
        if self.tops[cell] == BARE:
            return None if cell == self.desert.oasis else refusals.WASTELAND
        if cell in dinosaurs:
            return refusals.CELL_TAKEN
        return None if self.tops[cell] in cards else refusals.NO_CARD.given(pictures=(self.tops[cell],))


class Laying:
    """Where one player may lay tiles on a surface."""

    def __init__(self, surface: Surface, dinosaurs: Collection[int], entry: int, open_oasis: bool) -> None:
        self.surface = surface
        self.dinosaurs = dinosaurs
        self.entry = entry if surface.tops[entry] == BARE else None
        self.forbidden = surface.desert.oasis if open_oasis else None
        self._showing: dict[int, set[int]] = defaultdict(set)
        for _, _, site in surface.land:
            for cell in site:
                self._showing[surface.tops[cell]].add(cell)
        self._matches: dict[int, list[Site]] = {}

    def sites(self, tile: str) -> list[Site]:
        first, second = HALVES[tile]
        turned = (site_of(tile, other, one) for one, other in self._matching(second))
        return sorted({*(site_of(tile, *site) for site in self._matching(first)), *turned})

    def wanted(self) -> tuple[int, ...]:
        """The environments that a tile could be laid beside."""
        return tuple(each for each in sorted(self._showing) if self._matching(each))

    def anchors(self, tile: str, site: Site) -> list[int]:
        """The cells of a legal site that make it legal."""
        halves = zip(HALVES[tile], (site, (site[1], site[0])), strict=True)
        return [way[0] for environment, way in halves if way in self._matching(environment)]

    def refusal(self, tile: str, site: Site) -> Refusal | None:
        return self._ground_refusal(*site) or (None if self.anchors(tile, site) else refusals.NO_MATCH)

    def _ground_refusal(self, one: int, other: int) -> Refusal | None:
        """EV-5, and EV-11 for the open oasis."""
        if other not in self.surface.desert.sides[one]:
            return refusals.APART
        if one in self.dinosaurs or other in self.dinosaurs:
            return refusals.DINOSAUR_IN_THE_WAY
        if self.forbidden in (one, other):
            return refusals.OPEN_OASIS
        return None if self.surface.heights[one] == self.surface.heights[other] else refusals.UNEVEN

    def _matching(self, environment: int) -> list[Site]:
        """The sites that are legal thanks to this environment on their first cell."""
        if environment not in self._matches:
            sites = self._beside(environment)
            self._matches[environment] = [site for site in sites if not self._ground_refusal(*site)]
        return self._matches[environment]

    def _beside(self, environment: int) -> Iterator[Site]:
        sides = self.surface.desert.sides
        for match in self._showing[environment]:  # EV-6
            yield from ((one, other) for one in sides[match] for other in sides[one] if other != match)
        if self.entry is not None:  # EV-7
            yield from ((self.entry, other) for other in sides[self.entry])
