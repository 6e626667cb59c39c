"""What happened, as data: the feed of animation, sound, speech and the written log."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple, ParamSpec, TypeAlias

from prehistoric.core.chance import Die
from prehistoric.core.fault import Refusal


class Piece(NamedTuple):
    """A piece where it stands; `field` is the board's id. Like pieces on one field are equal."""

    owner: str
    field: str
    kind: str = "piece"


@dataclass(frozen=True)
class Event:
    """Something that `seat` did or suffered. Games add their own kinds."""

    seat: str
    takes_a_hand: ClassVar[bool] = False
    """Whether, at a real table, somebody has to carry it out."""


Events: TypeAlias = list[Event] | None
P = ParamSpec("P")


def emit(events: Events, make: Callable[P, Event], *args: P.args, **kwargs: P.kwargs) -> None:
    """Append `make(...)` if anyone is listening. A search is not, so it never pays for an event."""
    if events is not None:
        events.append(make(*args, **kwargs))


@dataclass(frozen=True)
class Threw(Event):
    """The player threw the dice, and they were seen. The match tells this, so no game has to."""

    dice: tuple[Die, ...]
    faces: tuple[int, ...]


@dataclass(frozen=True)
class Moved(Event):
    """A piece went along `path`, which leaves out the field that it stood on."""

    piece: Piece
    path: tuple[str, ...]
    manner: Literal["hop", "glide", "fly"] = "hop"
    line: tuple[str, ...] = field(default=(), kw_only=True, compare=False)
    """Where its owner had like pieces in play, the foremost first, so that words can say which it was."""
    takes_a_hand = True


@dataclass(frozen=True)
class KnockedOut(Moved):
    """`seat` sent a piece off its field."""

    manner: Literal["hop", "glide", "fly"] = "fly"


@dataclass(frozen=True)
class LostThrow(Event):
    """The player could not use a throw."""

    reason: Refusal


@dataclass(frozen=True)
class Obliged(Event):
    """A duty left the player one move of several. `reason` is what any other would have been told."""

    reason: Refusal


@dataclass(frozen=True)
class TriesAgain(Event):
    """The player missed, and has tries `left`."""

    left: int


@dataclass(frozen=True)
class ThrowsAgain(Event):
    """The player has earned another throw."""


@dataclass(frozen=True)
class Enters(Event):
    """In Helper, the throw lets a piece in. `need` is as much as Helper knows of whether one has to come."""

    need: Literal["must", "if-able", "may"]


@dataclass(frozen=True)
class Starts(Event):
    """The throw for who starts is decided."""


@dataclass(frozen=True)
class Finished(Event):
    """The player has finished, and taken a `place`."""

    place: int


@dataclass(frozen=True)
class Eliminated(Event):
    """The player is out of the game."""


@dataclass(frozen=True)
class Rejudged(Event):
    """Helper judged the player's last throw again, by what people have since said of the position."""


@dataclass(frozen=True)
class Corrected(Event):
    """People overruled the app; `seat` is on turn afterwards."""

    shifts: tuple[tuple[Piece, str], ...] = ()
    """Each piece that was moved or displaced, with its new field."""
    turn_passed: bool = False
