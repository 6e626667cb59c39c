"""Drawing a long tracing in layers, so that a tap sends only those that it has changed."""

from collections.abc import Callable, Hashable, Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

from prehistoric.drawing.markup import NOTHING, Content, Markup, tag
from prehistoric.screens.workshop.tracing import Tracing

ROWS_IN_LAYER, SETTLING_AT_ONCE, SENT_WHOLE = 10, 100, 60
Columns = tuple[tuple[Any, ...], ...]


class Parts(NamedTuple):
    """Taps mostly change the `fresh` end of a drawing, and seldom the `settled` hundreds before it."""

    settled: Markup
    fresh: Markup


class Keys(NamedTuple):
    """What the page holds: the key of a group, and those of the layers in it."""

    own: int | None = None
    layers: Sequence[int] = ()


class Layers:
    """Call `turn_page` before every paint, whatever it shows."""

    def __init__(self) -> None:
        self._shown: dict[str, Keys] = {}
        self._next: dict[str, Keys] = {}
        self._tracing: Tracing | None = None
        self._looks: dict[str, int] = {}

    def turn_page(self, tracing: Tracing) -> None:
        self._shown, self._next = self._next, {}
        changed = tracing.changed_since(self._tracing) if self._tracing else tracing.points
        self._looks.update((name, hash(tracing.field(name))) for name in changed)
        self._tracing = tracing

    def looks(self, names: Sequence[str]) -> Sequence[int | None]:
        """For each field, a number that changes when the field does."""
        return tuple(map(self._looks.get, names))

    def layer(self, name: str, contents: Hashable, draw: Callable[[], Content]) -> Markup:
        self._next[name] = keys = Keys(hash(contents))
        return tag("g", None if self._shown.get(name) == keys else draw(), id=name, data_static=keys.own)

    def rows(self, name: str, columns: Sequence[Sequence[Hashable]], draw: Callable[..., Content]) -> Parts:
        """A table of things to draw; `draw` gets one layer's part of each column.

        Columns are sliced and hashed with no loop in Python, so unchanged rows cost next to nothing.
        """
        whole, count = tuple(map(tuple, columns)), len(columns[0])
        if count <= SENT_WHOLE:
            return Parts(NOTHING, tag("g", draw(*whole)))
        settled = (count - 1) // SETTLING_AT_ONCE * SETTLING_AT_ONCE
        return Parts(
            self._group(f"{name}-settled", _between(whole, 0, settled), draw),
            self._group(f"{name}-fresh", _between(whole, settled, count), draw),
        )

    def _group(self, name: str, rows: Columns, draw: Callable[..., Content]) -> Markup:
        self._next[name] = shown = self._shown.get(name, Keys())
        if (key := hash(rows)) == shown.own:
            return tag("g", id=name, data_static=key)
        layers = [_between(rows, n, n + ROWS_IN_LAYER) for n in range(0, len(rows[0]), ROWS_IN_LAYER)]
        self._next[name] = keys = Keys(key, list(map(hash, layers)))
        drawn = (
            tag("g", None if now == before else draw(*layer), data_static=now)
            for layer, now, before in zip(
                layers, keys.layers, chain(shown.layers, repeat(None)), strict=False
            )
        )
        return tag("g", drawn, id=name, data_static=key)


def _between(columns: Columns, first: int, end: int) -> Columns:
    return tuple([column[first:end] for column in columns])
