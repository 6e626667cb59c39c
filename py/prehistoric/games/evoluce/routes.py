"""A dinosaur's cheapest way to the oasis, where every cell that it cannot enter yet costs extra."""

from heapq import heappop, heappush
from typing import NamedTuple

from prehistoric.core.tilemap import BARE
from prehistoric.games.evoluce.state import State
from prehistoric.games.evoluce.surface import Surface


class Tolls(NamedTuple):
    """A route's extra costs in steps: for wasteland, for a missing card, and for another dinosaur."""

    bare: float
    foreign: float
    taken: float


class OasisRoute(NamedTuple):
    """A dinosaur's cheapest way to the oasis."""

    cost: float
    cells: tuple[int, ...]
    tolls: tuple[float, ...]


def cheapest_route(surface: Surface, state: State, seat: int, tolls: Tolls) -> OasisRoute:
    """A*, with the distance across the map as its estimate."""
    desert, tops, cards, dinosaurs = surface.desert, surface.tops, state.cards[seat], state.dinosaurs
    to_oasis, oasis, cell = desert.to_oasis, desert.oasis, dinosaurs[seat]
    route, seen = OasisRoute(0.0, (), ()), {cell}
    frontier: list[tuple[float, int, int, float, OasisRoute]] = []
    while cell != oasis:
        for step in desert.steps_from(seat, cell):
            if step not in seen:
                if tops[step] == BARE:
                    toll = 0.0 if step == oasis else tolls.bare
                else:
                    toll = (tops[step] not in cards) * tolls.foreign + (step in dinosaurs) * tolls.taken
                heappush(frontier, (route.cost + toll + to_oasis[step], to_oasis[step], step, toll, route))
        while frontier[0][2] in seen:
            heappop(frontier)
        _, _, cell, toll, before = heappop(frontier)
        seen.add(cell)
        route = OasisRoute(before.cost + toll + 1, (*before.cells, cell), (*before.tolls, toll))
    return route
