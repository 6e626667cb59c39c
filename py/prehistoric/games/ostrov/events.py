"""What happens on the island."""

from dataclasses import dataclass

from prehistoric.core.events import Event, Moved


@dataclass(frozen=True, kw_only=True)
class Followed(Moved):
    """A piece went along the arrow with this number."""

    number: int


@dataclass(frozen=True)
class Arrived(Event):
    """A piece came to the "white" or the "black" field."""

    kind: str
    in_danger: bool = False
    """Whether the next throw could lose it by the volcano."""


@dataclass(frozen=True)
class Pointed(Event):
    """Helper tells which arrow to look for after a throw."""

    number: int
