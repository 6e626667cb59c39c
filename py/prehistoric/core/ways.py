"""The shortest ways through a board's links."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

F = TypeVar("F", bound=Hashable)


def ways_from(origin: F, neighbours: Callable[[F], Iterable[F]]) -> Iterator[tuple[F, ...]]:
    """A shortest way to each field within reach, the nearest first. Each begins with `origin`."""
    seen = {origin}
    queue: deque[tuple[F, ...]] = deque([(origin,)])
    while queue:
        yield (way := queue.popleft())
        for onward in neighbours(way[-1]):
            if onward not in seen:
                seen.add(onward)
                queue.append((*way, onward))
