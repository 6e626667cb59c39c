"""A board game that the first to get home wins, after which the others may play on for places (ALL-5)."""

from collections.abc import Collection, Sequence
from typing import Protocol, TypeVar

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.events import Events, Finished, emit
from prehistoric.core.game import Outcome, State


class RaceState(State, Protocol):
    """The state of a race, with the seats that have finished."""

    @property
    def finished(self) -> tuple[int, ...]:
        """The seats that are home, in the order that they came."""


R = TypeVar("R", bound=RaceState)


class Race(BoardGame[R]):
    """A board game that players finish one after another, for places."""

    def outcome(self, state: R) -> Outcome | None:
        return self.race_outcome(state.finished, self.departed) if state.finished else None

    def walkover(self, state: R) -> Outcome | None:
        return self.last_one_left(state.finished, self.departed) if self.departed else None

    def finish(self, state: R, events: Events) -> tuple[int, ...]:
        """`finished`, now that the player on turn is home."""
        emit(events, Finished, self.seats[state.turn], len(state.finished) + 1)
        return (*state.finished, state.turn)

    def finished_with(
        self, earlier: Sequence[int], home: Sequence[int], events: Events = None
    ) -> tuple[int, ...]:
        """`finished`, when these seats are home. Whoever is still home keeps their place."""
        finished = tuple(seat for seat in earlier if seat in home)
        for seat in home:
            if seat not in finished:
                finished += (seat,)
                emit(events, Finished, self.seats[seat], len(finished))
        return finished

    def resume(
        self, home: Collection[int], turn: str, ongoing: R | None, out: Collection[int] = ()
    ) -> tuple[int, int, tuple[int, ...]]:
        """For `arrange`: `turn`, `turns` and `finished`."""
        turns, earlier = (ongoing.turns, ongoing.finished) if ongoing else (0, ())
        return self.first_from(turn, skipping=(*home, *out)), turns, self.finished_with(earlier, [*home])
