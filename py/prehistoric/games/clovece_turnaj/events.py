"""What happens at the tournament, besides Člověče's own events."""

from dataclasses import dataclass

from prehistoric.core.events import Event


@dataclass(frozen=True)
class Summing(Event):
    """Sixes wait for the throw that completes them."""

    total: int


@dataclass(frozen=True)
class Summed(Event):
    """A run of sixes and its last throw make one move."""

    total: int
