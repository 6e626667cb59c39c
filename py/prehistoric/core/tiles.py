"""The 28 tiles of Evoluce and Domino: every pair of the seven environments once, doubles too."""

from collections.abc import Mapping
from itertools import combinations_with_replacement

ENVIRONMENTS = range(1, 8)


def tile_of(one: int, other: int) -> str:
    """A tile's name, the lower environment first: "2-5"."""
    return f"{min(one, other)}-{max(one, other)}"


HALVES: Mapping[str, tuple[int, int]] = {
    tile_of(low, high): (low, high) for low, high in combinations_with_replacement(ENVIRONMENTS, 2)
}
TILES = tuple(HALVES)
DOUBLES = frozenset(tile_of(environment, environment) for environment in ENVIRONMENTS)
