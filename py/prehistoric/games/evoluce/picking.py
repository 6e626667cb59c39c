"""Hundreds of placements as four small choices: the tile, a lit cell, the direction, and "like this".

In Referee the tile already lies on the table, so three taps copy it: the tile, and each half's cell.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from prehistoric.core.strategy import offered
from prehistoric.core.tiles import HALVES
from prehistoric.games.evoluce.rules import Evoluce
from prehistoric.games.evoluce.state import State
from prehistoric.games.evoluce.surface import Laying, Site

PICK, ON, TOWARDS, TURN_ROUND = "pick", "on", "towards", "turn-round"


class CellOffer(NamedTuple):
    """A cell that can be tapped next: the environment that would lie there, and the actions beyond."""

    environment: int
    actions: frozenset[str]


class Picking(NamedTuple):
    """A player's picks so far towards laying a tile.

    `action` is the placement on show, and `turned` its half turn.
    """

    tile: str | None = None
    cell: int | None = None
    half: int = 0
    """The environment on `cell`."""
    offers: Mapping[int, CellOffer] = {}
    action: str | None = None
    turned: str | None = None
    copying: bool = False

    @classmethod
    def of(cls, game: Evoluce, view: State, picks: tuple[str, ...]) -> "Picking":
        if not picks:
            return cls()
        tile, *names = (pick.split()[1] for pick in picks if pick != TURN_ROUND)
        placements, on_offer = game.placements(view).items(), set(offered(game, view))
        sites = {action: site for action, (each, site) in placements if each == tile and action in on_offer}
        if not sites:
            return cls(tile)
        cells, laying = [game.desert.numbers[name] for name in names], game.laying(view, tile)
        if game.setup.mode == "referee":
            return cls._copying(tile, sites, cells[0] if cells else None)
        lit = _lit_cells(laying, tile, sites)
        if not cells:
            return cls(tile, offers=lit)
        cell, half = cells[0], lit[cells[0]].environment
        directions = _directions(tile, cell, half, sites, lit[cell].actions)
        if len(cells) == 1 and len(directions) > 1:
            return cls(tile, cell, half, directions)
        other = cells[1] if len(cells) > 1 else min(directions)
        ways = sorted(directions[other].actions, key=lambda each: _half_on(tile, sites[each], cell) != half)
        if picks.count(TURN_ROUND) % 2:
            ways.reverse()
        return cls(tile, cell, half, {}, ways[0], next(iter(ways[1:]), None))

    @classmethod
    def _copying(cls, tile: str, sites: Mapping[str, Site], cell: int | None) -> "Picking":
        first, second = HALVES[tile]
        onward = defaultdict(set)
        for action, site in sites.items():
            for one, other in {site, site[::-1]} if first == second else {site}:
                if cell in (None, one):
                    onward[one if cell is None else other].add(action)
        half = first if cell is None else second
        offers = {each: CellOffer(half, frozenset(actions)) for each, actions in sorted(onward.items())}
        return cls(tile, cell, first, offers, copying=True)

    def tap_on(self, cell: int, name: str) -> str:
        """What a tap on one of the offered cells is called."""
        if self.cell is None:
            return f"{ON} {name}"
        return min(self.offers[cell].actions) if self.copying else f"{TOWARDS} {name}"


def actions_by_tile(actions: list[str]) -> dict[str, frozenset[str]]:
    """Layings, erosions and swaps all name their tile first."""
    grouped = defaultdict(set)
    for action in actions:
        grouped[action.split()[1]].add(action)
    return {tile: frozenset(group) for tile, group in grouped.items()}


def _half_on(tile: str, site: Site, cell: int) -> int:
    return HALVES[tile][site.index(cell)]


def _lit_cells(laying: Laying, tile: str, sites: Mapping[str, Site]) -> dict[int, CellOffer]:
    """The cells where a half meets its match, or the bare entry cell."""
    offers: dict[int, CellOffer] = {}
    for action, site in sites.items():
        for cell in laying.anchors(tile, site):
            half = _half_on(tile, site, cell)
            known = offers.get(cell, CellOffer(half, frozenset()))
            offers[cell] = CellOffer(min(half, known.environment), known.actions | {action})
    return dict(sorted(offers.items()))


def _directions(
    tile: str, cell: int, half: int, sites: Mapping[str, Site], actions: frozenset[str]
) -> dict[int, CellOffer]:
    """Every legal way on from a half that lies on its cell, and those that lit the cell turned round."""
    by_other = defaultdict(set)
    for action, site in sites.items():
        if action in actions or (cell in site and _half_on(tile, site, cell) == half):
            by_other[sum(site) - cell].add(action)
    offers = {}
    for other, group in sorted(by_other.items()):
        shown = min(group, key=lambda action: _half_on(tile, sites[action], cell) != half)
        offers[other] = CellOffer(_half_on(tile, sites[shown], other), frozenset(group))
    return offers
