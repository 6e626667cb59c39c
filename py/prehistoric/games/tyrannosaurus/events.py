"""What happens in the canyon, besides plain moves."""

from dataclasses import dataclass

from prehistoric.core.events import Event, KnockedOut, Moved


@dataclass(frozen=True)
class Prowled(Moved):
    """`seat` moved the T-Rex."""

    clockwise: bool = True


@dataclass(frozen=True)
class Caught(KnockedOut):
    """The T-Rex sent a dinosaur to his den."""


@dataclass(frozen=True)
class Attacked(Event):
    """The player's dinosaur landed on a rival's, and they must fight."""

    defender: str


@dataclass(frozen=True)
class Fought(Event):
    """A fight is decided, and `seat` keeps the field."""

    attack: int
    defence: int
    is_inferred: bool = False


@dataclass(frozen=True)
class Retreated(Moved):
    """The loser of a fight left the field."""


@dataclass(frozen=True)
class Planned(Event):
    """What a throw asks of its player. Real dice leave no `faces`."""

    faces: tuple[int, ...] = ()
    may_free: bool = False
