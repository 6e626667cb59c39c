"""What happens in Pexeso. With cardboard the app knows no places."""

from dataclasses import dataclass

from prehistoric.core.events import Event


@dataclass(frozen=True)
class TurnedUp(Event):
    """The player turned a card up."""

    place: int
    picture: int


@dataclass(frozen=True)
class Paired(Event):
    """The player found a pair."""

    last: bool
    places: tuple[int, ...] = ()


@dataclass(frozen=True)
class Missed(Event):
    """The two cards differ."""


@dataclass(frozen=True)
class TurnedBack(Event):
    """The cards of a miss were turned back."""

    places: tuple[int, ...]


@dataclass(frozen=True)
class Laid(Event):
    """The camera has found `count` cards on the table."""

    count: int
