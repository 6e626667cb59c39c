"""What happens in a night duel, besides plain moves."""

from dataclasses import dataclass
from typing import Literal

from prehistoric.core.events import Event, KnockedOut, Moved


@dataclass(frozen=True)
class PushedOn(Moved):
    """One of the mover's own pieces gave way forwards (NS-4)."""

    manner: Literal["hop", "glide", "fly"] = "fly"


@dataclass(frozen=True)
class PushedBack(KnockedOut):
    """A rival's piece gave way backwards (NS-4)."""


@dataclass(frozen=True)
class GivesWay(Event):
    """The seat's piece is pushed to the next field of the same colour (NS-4)."""

    forwards: bool


@dataclass(frozen=True)
class NothingMoves(Event):
    """A forward push had no field to go to (NS-5)."""
