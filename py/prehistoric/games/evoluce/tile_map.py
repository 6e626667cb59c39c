"""Evoluce's map as the camera knows it."""

from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

from prehistoric.core.boardgame import Attempt
from prehistoric.core.tilemap import BARE, Half, MapView, TileMap
from prehistoric.core.tuples import with_item
from prehistoric.games.evoluce.board_tables import OUTSIDE
from prehistoric.games.evoluce.held import Held
from prehistoric.games.evoluce.rules import Evoluce
from prehistoric.games.evoluce.state import State
from prehistoric.games.evoluce.surface import Surface, find, without


class EvoluceMap(TileMap[Evoluce, State]):
    """The desert's cells and the dinosaurs' starts, with the dinosaurs as its walkers."""

    @cached_property
    def fields(self) -> Mapping[str, Sequence[str]]:
        desert = self.game.desert
        sides = ([desert.cells[cell] for cell in near] for near in desert.sides)
        return dict(zip(desert.cells, sides, strict=True)) | {home: [] for home in desert.homes}

    def view(self, state: State) -> MapView:
        game, seats = self.game, range(len(self.game.seats))
        tops = (*Surface(game.desert, state.land).tops, *(BARE for _ in seats))
        return MapView(tops, tuple(game.dinosaur(state, seat) for seat in seats))

    def lifted_views(self, state: State) -> Sequence[MapView]:
        surface = self.game.surface(state.land)
        free = (laid for laid in state.land if not surface.lifting_refusal(laid, state.dinosaurs))
        return [self.view(state._replace(land=without(state.land, laid.tile))) for laid in free]

    def attempt(self, one: Half, other: Half) -> Attempt:
        return Attempt(Held((one[1], other[1]), one[0]).piece, other[0])

    def regardless(self, state: State, attempt: Attempt) -> State | None:
        game, (piece, target) = self.game, attempt
        if held := Held.of(piece):
            site, laid = held.site(game.desert, target), find(state.land, held.tile)
            is_stuck = laid and game.surface(state.land).lifting_refusal(laid, state.dinosaurs)
            if site is None or is_stuck or not set(site).isdisjoint(state.dinosaurs):
                return None
            return game.place(state, held.tile, site)
        seat = game.seats.index(piece.owner)
        cell = OUTSIDE if target == game.desert.homes[seat] else game.desert.numbers.get(target or "")
        if cell is None or (cell != OUTSIDE and cell in state.dinosaurs):
            return None
        return state._replace(dinosaurs=with_item(state.dinosaurs, seat, cell))

    def hand_size(self, state: State, seat: str) -> int:
        return self.game.share if not state.land else len(self._hand(state, seat))

    def with_hand(self, state: State, seat: str, tiles: Collection[str]) -> State:
        """Whoever loses a tile to this hand gets one that it gives up, so that two players need one photo."""
        held = {tile for tile in tiles if not find(state.land, tile)}
        given_up, hands = [tile for tile in self._hand(state, seat) if tile not in held], []
        for name, hand in zip(self.game.seats, state.tiles, strict=True):
            kept = [tile for tile in hand if tile not in held]
            while name != seat and given_up and len(kept) < len(hand):
                kept.append(given_up.pop())
            hands.append(tuple(sorted(held if name == seat else kept)))
        return state._replace(tiles=tuple(hands))

    def _hand(self, state: State, seat: str) -> tuple[str, ...]:
        return state.tiles[self.game.seats.index(seat)]
