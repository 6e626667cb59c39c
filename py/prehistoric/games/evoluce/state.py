"""A game of Evoluce at one moment."""

from typing import NamedTuple

from prehistoric.games.evoluce.cards import Cards, with_hand
from prehistoric.games.evoluce.surface import Land, without

# The phases of a turn. While a player weighs a field's action, the phase is that field's kind.
DEAL, THROW, MOVE, DRAW_CARD, TAKE = "deal", "throw", "move", "draw-card", "take"

OFFER_DRAW_AFTER, COMPUTERS_DRAW_AT = 100, 300
"""In rounds (EV-12)."""


class State(NamedTuple):
    """A game of Evoluce at one moment."""

    pawns: tuple[int, ...]
    dinosaurs: tuple[int, ...]
    cards: Cards
    tiles: tuple[tuple[str, ...], ...]
    land: Land
    turn: int
    turns: int = 0
    phase: str = THROW
    throw: int = 0
    rival: int = 0
    """Whose tiles are drawn from, in a swap."""
    sidestepped: bool = False
    """Whether the player chose the pawn's field (EV-3)."""
    extra: bool = False
    """Whether a six earned this turn."""

    def with_tile_in(self, tile: str, seat: int | None) -> "State":
        """A tile, wherever it was, goes to a seat's hand, or with None is set aside."""
        tiles = tuple(tuple(each for each in hand if each != tile) for hand in self.tiles)
        if seat is not None:
            tiles = with_hand(tiles, seat, (*tiles[seat], tile))
        return self._replace(tiles=tiles, land=without(self.land, tile))


def draw_is_offered(turns: int, players: int) -> bool:
    return turns >= OFFER_DRAW_AFTER * players
