"""Pexeso with cardboard: people say "pair" or "miss", and the helper keeps the turn and the score."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from prehistoric.core.events import Events
from prehistoric.core.game import Game, Outcome
from prehistoric.core.helper import Helper, HelperState
from prehistoric.core.tuples import with_item
from prehistoric.games.pexeso import pairs_with
from prehistoric.games.pexeso.events import Missed, Paired
from prehistoric.games.pexeso.rules import State, result

PAIR, MISS = "pair", "miss"
MORE, FEWER = "more-pairs", "fewer-pairs"


@dataclass(frozen=True, kw_only=True)
class PexesoHelperState(HelperState):
    """The score of a game with cardboard, and the pairs that are `left` on the table."""

    pairs: tuple[int, ...]
    left: int
    attempts: int = 0


class PexesoHelper(Helper[PexesoHelperState]):
    """Helper for Pexeso with cardboard."""

    keeps_score = True

    def start(self) -> PexesoHelperState:
        return PexesoHelperState(turn=self.first, pairs=(0,) * len(self.seats), left=pairs_with(self.options))

    def take_over(self, game: Game[Any], state: State) -> PexesoHelperState:
        """A miss that still lies face up has ended its turn."""
        score = replace(
            super().take_over(game, state),
            pairs=tuple(map(len, state.pairs)),
            left=len(state.left) // 2,
            attempts=state.attempts,
        )
        return self.end_turn(score) if state.missed else score

    def chance(self, state: PexesoHelperState) -> None:
        return None

    def actions(self, state: PexesoHelperState) -> Sequence[str]:
        return (PAIR, MISS)

    def asides(self, state: PexesoHelperState) -> Sequence[str]:
        """A family's own pack may hold any number of pairs."""
        return [*super().asides(state), MORE, *([FEWER] if state.left > 1 else [])]

    def follow(self, state: PexesoHelperState, action: str, events: Events) -> PexesoHelperState:
        if action in (MORE, FEWER):
            return replace(state, left=state.left + (1 if action == MORE else -1))
        if events is not None:
            seat = self.actor(state)
            events.append(Paired(seat, last=state.left == 1) if action == PAIR else Missed(seat))
        state = replace(state, attempts=state.attempts + 1)
        if action == MISS:
            return self.end_turn(state)
        pairs = with_item(state.pairs, state.turn, state.pairs[state.turn] + 1)
        return replace(state, pairs=pairs, left=state.left - 1)

    def contenders(self, state: PexesoHelperState) -> list[int]:
        most = max(state.pairs[seat] for seat in self.racing(state))
        return [seat for seat in self.racing(state) if state.pairs[seat] == most]

    def outcome(self, state: PexesoHelperState) -> Outcome | None:
        if not state.left:
            return result(self.seats, state.pairs, state.attempts)
        marked = super().outcome(state)
        return Outcome(marked.winners) if marked else None
