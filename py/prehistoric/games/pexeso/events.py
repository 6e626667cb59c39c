"""What happens in Pexeso. With cardboard the app knows no places."""

from dataclasses import dataclass

from prehistoric.core.events import Event


@dataclass(frozen=True)
class TurnedUp(Event):
    place: int
    picture: int


@dataclass(frozen=True)
class Paired(Event):
    last: bool
    places: tuple[int, ...] = ()


@dataclass(frozen=True)
class Missed(Event):
    """The two cards differ."""


@dataclass(frozen=True)
class TurnedBack(Event):
    places: tuple[int, ...]
