"""What happens on a hunt."""

from dataclasses import dataclass

from prehistoric.core.events import Event, KnockedOut, Moved


@dataclass(frozen=True)
class Hunts(Event):
    """The seat is the hunter from now on."""


@dataclass(frozen=True)
class Undecided(Event):
    """The throw for the hunter goes round again: after equal doubles if `tied`, else for want of any."""

    tied: bool


@dataclass(frozen=True)
class Ran(Moved):
    """A prey's move, which `skips` if any field is taken. The last `back` fields of its path are a bounce."""

    skips: bool = False
    back: int = 0


@dataclass(frozen=True)
class Bounced(Ran):
    """The rest of a throw that was too much for the start."""


@dataclass(frozen=True)
class Sheltered(Moved):
    """A prey that is home left the board."""


@dataclass(frozen=True)
class Caught(KnockedOut):
    """The hunter caught a prey. `seat` is the prey's."""


@dataclass(frozen=True)
class Stayed(Event):
    """The hunter chose the difference of a double."""


@dataclass(frozen=True)
class HuntEnded(Event):
    """One hunt of a series gave each of `winners` a point."""

    winners: tuple[str, ...]


@dataclass(frozen=True)
class Reckoned(Event):
    """What a throw lets a prey, or the hunter, do."""

    faces: tuple[int, ...]
    hunting: bool
