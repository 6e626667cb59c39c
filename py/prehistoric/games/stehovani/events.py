"""What happens to a family, besides plain moves and knock-outs."""

from dataclasses import dataclass

from prehistoric.core.events import Event, KnockedOut, Moved


@dataclass(frozen=True)
class Tripped(KnockedOut):
    """A piece ended on an obstacle (ST-8)."""


@dataclass(frozen=True)
class Bounced(KnockedOut):
    """A young landed on a mother (ST-5)."""


@dataclass(frozen=True)
class Evicted(KnockedOut):
    """A mother came into the den where this young was (ST-7, ST-10)."""


@dataclass(frozen=True)
class MadeRoom(Moved):
    """A mother left the pond because another came (ST-8)."""


@dataclass(frozen=True)
class Stayed(Event):
    """The mother chose to stay in the opposite den (ST-11)."""


@dataclass(frozen=True)
class MayEnter(Event):
    """Helper tells that a throw lets a young in, and perhaps the mother."""

    mother: bool
