"""Drawing a long tracing in layers, so that a tap sends only those that it has changed."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from prehistoric.drawing.markup import Content, Markup, tag

T = TypeVar("T", bound=Hashable)
IN_A_LAYER = 20
ALWAYS_SENT = 3


class Layers:
    """Make a new one whenever the page has shown anything else."""

    def __init__(self) -> None:
        self._shown: dict[str, int] = {}
        self._next: dict[str, int] = {}

    def turn_page(self) -> None:
        self._shown, self._next = self._next, {}

    def layer(self, name: str, contents: Hashable, draw: Callable[[], Content]) -> Markup:
        self._next[name] = key = hash(contents)
        return tag("g", None if self._shown.get(name) == key else draw(), id=name, data_static=key)

    def of(self, name: str, things: Sequence[T], draw: Callable[[Sequence[T]], Content]) -> Iterator[Markup]:
        """A short tracing is simply sent whole."""
        if len(things) <= IN_A_LAYER * ALWAYS_SENT:
            yield tag("g", draw(things))
            return
        for first in range(0, len(things), IN_A_LAYER):
            some = tuple(things[first : first + IN_A_LAYER])
            yield self.layer(f"{name}-{first}", some, partial(draw, some))
