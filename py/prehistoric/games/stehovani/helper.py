"""Stěhování beside the printed board: turns, tries, and who may enter."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from prehistoric.core.chance import NUMBER_DIE, SIX, Throw, faces_of
from prehistoric.core.events import Events, TriesAgain
from prehistoric.core.game import Game
from prehistoric.core.helper import Helper, HelperState
from prehistoric.games.stehovani.events import MayEnter
from prehistoric.games.stehovani.route import YOUNG_ENTER
from prehistoric.games.stehovani.rules import TRIES, all_at_home

ALL_AT_HOME = "all-at-home"


@dataclass(frozen=True, kw_only=True)
class Turn(HelperState):
    misses: int = 0
    last: tuple[str, int] | None = None
    """Who threw last, and what."""


class StehovaniHelper(Helper[Turn]):
    toggles: ClassVar[tuple[str, ...]] = (ALL_AT_HOME,)

    def start(self) -> Turn:
        return Turn(
            turn=self.first, toggles=frozenset((seat, ALL_AT_HOME) for seat in range(len(self.seats)))
        )

    def chance(self, state: Turn) -> Throw:
        return NUMBER_DIE

    def tries_left(self, state: Turn) -> int:
        """ST-1."""
        return TRIES - state.misses if state.has(ALL_AT_HOME) else 1

    def follow(self, state: Turn, action: str, events: Events) -> Turn:
        seat, (face,) = self.actor(state), faces_of(action)
        state = replace(state, last=(seat, face))
        if face in YOUNG_ENTER:  # With all at home someone must enter (ST-2).
            if events is not None:
                events.append(MayEnter(seat, mother=face == SIX))
            return self.end_turn(self.switch(state, ALL_AT_HOME, False))
        if self.tries_left(state) == 1:
            return self.end_turn(state)
        if events is not None:
            events.append(TriesAgain(seat, self.tries_left(state) - 1))
        return replace(state, misses=state.misses + 1)

    def thrown_by_hand(self, state: Turn, events: Events) -> Turn:
        return self.end_turn(replace(state, last=None))

    def begin_turn(self, state: Turn) -> Turn:
        return replace(state, misses=0)

    def take_over(self, game: Game[Any], state: Any) -> Turn:
        toggles = frozenset(
            (seat, ALL_AT_HOME) for seat, own in enumerate(state.families) if all_at_home(own)
        )
        misses = TRIES - state.tries if (state.turn, ALL_AT_HOME) in toggles and not state.throw else 0
        return replace(super().take_over(game, state), toggles=toggles, misses=misses)
