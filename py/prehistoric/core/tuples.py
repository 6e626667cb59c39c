"""Changed copies of the tuples that states are made of."""

from typing import TypeVar

T = TypeVar("T")
Place = TypeVar("Place", int, str)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def with_move(places: tuple[Place, ...], origin: Place, target: Place) -> tuple[Place, ...]:
    """Like pieces, after one has moved. They are kept sorted, so that equal positions are equal states."""
    moved = list(places)
    moved[moved.index(origin)] = target
    moved.sort()
    return tuple(moved)
