"""The colours in which the seats are shown. They hold within a `with` block, and in the tasks that it starts.

The shell opens such a block round all that a screen does, from `Screen.shown_as`.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

_source: ContextVar[Callable[[], Mapping[str, str]]] = ContextVar("shown_as", default=dict)


@contextmanager
def seats_shown_by(source: Callable[[], Mapping[str, str]]) -> Iterator[None]:
    """`source` is asked each time, so its answer may change within the block."""
    token = _source.set(source)
    try:
        yield
    finally:
        _source.reset(token)


@contextmanager
def seats_shown_as(shown_as: Mapping[str, str]) -> Iterator[str]:
    """It gives the `data-seats` that paints the dinosaurs in these colours."""
    with seats_shown_by(lambda: shown_as):
        yield " ".join(f"{seat}-{colour}" for seat, colour in shown_as.items())


def shown(seat: str) -> str:
    """The colour of a seat's pieces on the table."""
    return _source.get()().get(seat, seat)
