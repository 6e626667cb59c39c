"""What a match asks of people at one step: a throw, a choice, or in Referee both at once."""

from typing import NamedTuple

from prehistoric.core.chance import Throw
from prehistoric.core.events import Event


class Request(NamedTuple):
    """What a session asks of people.

    With no `throw` it is a choice. The throw confirms the `forced` moves, whose events are `foreseen`.
    """

    thrower: str | None = None
    throw: Throw | None = None
    forced: tuple[str, ...] = ()
    foreseen: tuple[Event, ...] = ()
