"""Stěhování beside the printed board: turns, tries, and who may enter."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from prehistoric.core.chance import NUMBER_DIE, SIX, Throw, faces_of
from prehistoric.core.events import Events, emit
from prehistoric.core.family import is_short
from prehistoric.core.game import Game
from prehistoric.core.tries import TriesHelper, TriesState
from prehistoric.games.stehovani.board_tables import YOUNG_ENTER
from prehistoric.games.stehovani.events import MayEnter
from prehistoric.games.stehovani.landing import Family
from prehistoric.games.stehovani.rules import State, Stehovani, all_at_home

ALL_AT_HOME = "all-at-home"


@dataclass(frozen=True, kw_only=True)
class StehovaniHelperState(TriesState):
    """What Helper knows of a game of Stěhování."""

    last: tuple[str, int] | None = None
    """Who threw last, and what."""


class StehovaniHelper(TriesHelper[StehovaniHelperState]):
    """Helper for Stěhování."""

    toggles: ClassVar[tuple[str, ...]] = (ALL_AT_HOME,)
    gives_tries = ALL_AT_HOME  # ST-1

    def start(self) -> StehovaniHelperState:
        toggles = frozenset() if is_short(self.options) else self.for_everyone(ALL_AT_HOME)
        return StehovaniHelperState(turn=self.first, toggles=toggles)

    def chance(self, state: StehovaniHelperState) -> Throw:
        return NUMBER_DIE

    def follow(self, state: StehovaniHelperState, action: str, events: Events) -> StehovaniHelperState:
        seat, (face,) = self.actor(state), faces_of(action)
        state = replace(state, last=(seat, face))
        if face in YOUNG_ENTER:  # With all at home someone must enter (ST-2).
            emit(events, MayEnter, seat, mother=face == SIX)
            return self.end_turn(self.switch(state, ALL_AT_HOME, False))
        return self.missed(state, events)

    def thrown_by_hand(self, state: StehovaniHelperState, events: Events) -> StehovaniHelperState:
        return self.end_turn(replace(state, last=None))

    def take_over(self, game: Game[Any], state: Any) -> StehovaniHelperState:
        notes = self.with_tries(super().take_over(game, state), map(all_at_home, state.families), state.tries)
        return self.with_throw(notes, state.throw)

    def hand_over(self, state: StehovaniHelperState, game: Game[Any], last: State) -> State:
        assert isinstance(game, Stehovani)
        families = tuple(
            Family(course.goal, (course.goal,) * len(family.young)) if seat in state.finished else family
            for seat, (course, family) in enumerate(zip(game.courses, last.families, strict=True))
        )
        return game.begin_turn(families, state.turn, state.turns, state.finished)
