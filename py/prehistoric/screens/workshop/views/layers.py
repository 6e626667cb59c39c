"""Drawing a long tracing in layers, so that a tap sends only those that it has changed."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from prehistoric.drawing.markup import Content, Markup, tag

T = TypeVar("T", bound=Hashable)
SMALLEST, LARGEST, SENT_WHOLE = 10, 100, 60


class Layers:
    """Call `turn_page` before every paint, whatever it shows."""

    def __init__(self) -> None:
        self._shown: dict[str, int] = {}
        self._next: dict[str, int] = {}

    def turn_page(self) -> None:
        self._shown, self._next = self._next, {}

    def layer(self, name: str, contents: Hashable, draw: Callable[[], Content]) -> Markup:
        self._next[name] = key = hash(contents)
        return tag("g", None if self._shown.get(name) == key else draw(), id=name, data_static=key)

    def of(self, name: str, things: Sequence[T], draw: Callable[[Sequence[T]], Content]) -> Iterator[Markup]:
        """Layers lie within layers, ten to each. A short tracing is simply sent whole."""
        if len(things) <= SENT_WHOLE:
            yield tag("g", draw(things))
        else:
            yield from self._within(name, tuple(things), draw, LARGEST)

    def _within(
        self, name: str, things: tuple[T, ...], draw: Callable[[Sequence[T]], Content], size: int
    ) -> Iterator[Markup]:
        for first in range(0, len(things), size):
            some, part = things[first : first + size], f"{name}-{first}"
            inner = (
                partial(draw, some) if size == SMALLEST else partial(self._within, part, some, draw, SMALLEST)
            )
            yield self.layer(part, some, inner)
