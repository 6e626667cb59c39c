"""The colours in which the seats are shown just now. Like the language, they hold for a whole screen."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

_shown_as: Mapping[str, str] = {}


def show_seats_as(shown_as: Mapping[str, str]) -> None:
    global _shown_as
    _shown_as = shown_as


@contextmanager
def seats_shown_as(shown_as: Mapping[str, str]) -> Iterator[str]:
    """For one entry of a list. It gives the `data-seats` that paints the entry's dinosaurs."""
    before = _shown_as
    show_seats_as(shown_as)
    try:
        yield seats_attribute()
    finally:
        show_seats_as(before)


def shown(seat: str) -> str:
    """The colour of a seat's pieces on the table."""
    return _shown_as.get(seat, seat)


def seats_attribute() -> str:
    return " ".join(f"{seat}-{colour}" for seat, colour in _shown_as.items())
