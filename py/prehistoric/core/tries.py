"""Three tries: a player with nobody in play throws up to three times for a face that lets a piece in."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from prehistoric.core.events import Events, TriesAgain, emit
from prehistoric.core.helper import Helper, HelperState, RealThrow

TRIES = 3


def one_try_fewer(tries: int, seat: str, events: Events) -> int:
    """The tries that are left after a miss that was not the last."""
    emit(events, TriesAgain, seat, tries - 1)
    return tries - 1


@dataclass(frozen=True, kw_only=True)
class TriesState(HelperState):
    """A helper's state with the tries that the turn has left, should its player have nobody in play."""

    tries: int = TRIES


T = TypeVar("T", bound=TriesState)


class TriesHelper(Helper[T]):
    """A helper that counts the tries."""

    gives_tries: ClassVar[str]
    """The toggle by which people say that a seat has nobody in play."""

    def tries_left(self, state: T) -> int:
        """Without tries, a turn has its one throw."""
        return state.tries if state.has(self.gives_tries) else 1

    def missed(self, state: T, events: Events) -> T:
        """After a throw that lets nobody in: another try, or the next player."""
        if self.tries_left(state) == 1:
            return self.end_turn(state)
        return replace(state, tries=one_try_fewer(state.tries, self.actor(state), events))

    def real_throw(self, state: T) -> RealThrow:
        """Only people know when the tries, or the sixes, have run out."""
        return "turn"

    def begin_turn(self, state: T) -> T:
        return replace(super().begin_turn(state), tries=TRIES)

    def unplayed_throws(self, state: T) -> int:
        return TRIES - state.tries if state.has(self.gives_tries) else 0

    def with_tries(self, state: T, trying: Iterable[bool], left: int) -> T:
        """For `take_over`: whether each seat has nobody in play, and the tries that this turn has left."""
        for seat, on in enumerate(trying):
            state = self.switch(state, self.gives_tries, on, seat)
        return replace(state, tries=left) if state.has(self.gives_tries) else state
