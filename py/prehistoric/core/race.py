"""A board game that the first to get home wins, after which the others may play on for places (ALL-5)."""

from collections.abc import Collection
from typing import Protocol, TypeVar

from prehistoric.core.boardgame import BoardGame
from prehistoric.core.events import Events, Finished, emit
from prehistoric.core.game import Outcome, State


class RaceState(State, Protocol):
    @property
    def finished(self) -> tuple[int, ...]:
        """The seats that are home, in the order that they came."""


R = TypeVar("R", bound=RaceState)


class Race(BoardGame[R]):
    def outcome(self, state: R) -> Outcome | None:
        return self.race_outcome(state.finished) if state.finished else None

    def finish(self, state: R, events: Events) -> tuple[int, ...]:
        """`finished`, now that the player on turn is home."""
        emit(events, Finished, self.seats[state.turn], len(state.finished) + 1)
        return (*state.finished, state.turn)

    def resume(
        self, home: Collection[int], turn: str, ongoing: R | None, out: Collection[int] = ()
    ) -> tuple[int, int, tuple[int, ...]]:
        """For `arrange`: `turn`, `turns` and `finished`. Whoever is still home keeps their place."""
        turns, earlier = (ongoing.turns, ongoing.finished) if ongoing else (0, ())
        finished = tuple(dict.fromkeys(seat for seat in (*earlier, *home) if seat in home))
        return self.first_from(turn, skipping=(*home, *out)), turns, finished
