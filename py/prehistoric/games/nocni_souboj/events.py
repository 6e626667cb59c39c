"""What happens in a night duel, besides plain moves."""

from dataclasses import dataclass
from typing import Literal

from prehistoric.core.events import KnockedOut, Moved


@dataclass(frozen=True)
class PushedOn(Moved):
    """One of the mover's own pieces gave way forwards (NS-4)."""

    manner: Literal["hop", "glide", "fly"] = "fly"


@dataclass(frozen=True)
class PushedBack(KnockedOut):
    """A rival's piece gave way backwards (NS-4)."""
