"""What a match asks of people at one step: a throw, a choice, or in Referee moves to be made."""

from typing import NamedTuple

from prehistoric.core.chance import Throw
from prehistoric.core.events import Event


class Request(NamedTuple):
    """What a session asks of people. With neither a `throw` nor `forced` moves it is a choice.

    In Referee, people make the `forced` moves on their board, and the events of those are `foreseen`.
    The next throw confirms them. Where no person throws next they are an errand, to be confirmed as done.
    """

    thrower: str | None = None
    throw: Throw | None = None
    forced: tuple[str, ...] = ()
    foreseen: tuple[Event, ...] = ()
    asker: str | None = None
    """The computer whose move the errand is."""
    declined_by: "Request | None" = None
    """For a choice that people may leave alone: the throw that would say so."""

    @property
    def is_errand(self) -> bool:
        return bool(self.forced) and self.throw is None
