"""A game's map of two-cell tiles as a camera knows it. A game that has one has a `tile_map` module."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias

from prehistoric.core.boardgame import Attempt
from prehistoric.core.events import Piece
from prehistoric.core.game import Game, S
from prehistoric.core.strategy import G

BARE = 0
Half: TypeAlias = tuple[str, int]
"""A cell, and the picture that lies on it."""


class MapView(NamedTuple):
    """A map from above: each field's top picture or `BARE`, and the pieces that walk on it."""

    tops: tuple[int, ...]
    walkers: tuple[Piece, ...]


class TileMap(ABC, Generic[G, S]):
    """What can be seen of a game's map, and what hands can do to it."""

    def __init__(self, game: G) -> None:
        self.game = game

    @property
    @abstractmethod
    def fields(self) -> Mapping[str, Sequence[str]]:
        """Each cell with those that share a side with it. A field where a walker waits has none."""

    @abstractmethod
    def view(self, state: S) -> MapView: ...

    @abstractmethod
    def lifted_views(self, state: S) -> Sequence[MapView]:
        """How the map may look while somebody holds one of its tiles."""

    @abstractmethod
    def attempt(self, one: Half, other: Half) -> Attempt:
        """The attempt to put the tile with these two pictures on these two cells."""

    @abstractmethod
    def regardless(self, state: S, attempt: Attempt) -> S | None:
        """The state with a tile or a walker put there, whatever the rules say. None if no hand could."""

    @abstractmethod
    def hand_size(self, state: S, seat: str) -> int:
        """How many tiles a seat should have."""

    @abstractmethod
    def with_hand(self, state: S, seat: str, tiles: Collection[str]) -> S:
        """The state in which a seat holds these tiles, but for any that lie on the map."""


def has_tile_map(game: Game[Any]) -> bool:
    return game.setup.title.has_part("tile_map")


def tile_map_of(game: Game[Any]) -> TileMap[Any, Any]:
    found: TileMap[Any, Any] = game.setup.title.part("tile_map", TileMap)(game)
    return found
