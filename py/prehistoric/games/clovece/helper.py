"""Člověče beside the printed board: turns, tries and extra throws."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from prehistoric.core.chance import COLOUR_DIE, NUMBER_DIE, SIX, Throw, faces_of
from prehistoric.core.colours import face_of
from prehistoric.core.events import Enters, Events, ThrowsAgain
from prehistoric.core.game import Game
from prehistoric.core.opening import OpeningHelper, OpeningState
from prehistoric.core.tries import TriesHelper, TriesState
from prehistoric.games.clovece import ON_THE_START
from prehistoric.games.clovece.rules import Clovece, State

NOBODY_OUT = "nobody-out"


@dataclass(frozen=True, kw_only=True)
class CloveceHelperState(TriesState, OpeningState):
    """What Helper knows of a game of Člověče."""

    sixes: int = 0
    summed: int = 0
    """In the tournament, how many of the sixes are summed."""


class CloveceHelper(OpeningHelper[CloveceHelperState], TriesHelper[CloveceHelperState]):
    """Helper for Člověče."""

    toggles: ClassVar[tuple[str, ...]] = (NOBODY_OUT,)
    gives_tries = NOBODY_OUT

    @property
    def tries_rule(self) -> str:
        return str(self.options["three_tries"])

    @property
    def six(self) -> int:
        return face_of(str(self.options["six_colour"])) if self.options.get("die") == "colour" else SIX

    def start(self) -> CloveceHelperState:
        waiting = (n for n, seat in enumerate(self.seats) if ON_THE_START not in self.setup.help_for(seat))
        toggles = frozenset((n, NOBODY_OUT) for n in waiting if not self.options.get("head_start"))
        return CloveceHelperState(turn=self.first, toggles=toggles)

    def dice(self, state: CloveceHelperState) -> Throw:
        return COLOUR_DIE if self.options.get("die") == "colour" else NUMBER_DIE

    def toggles_of(self, state: CloveceHelperState, seat: int) -> Sequence[str]:
        return self.toggles if self.tries_rule in ("when-stuck", "until-entered") else ()

    def tries_left(self, state: CloveceHelperState) -> int:
        """CL-1."""
        too_late = self.tries_rule == "first-turn" and state.turns >= len(self.seats)
        return 1 if self.tries_rule == "never" or too_late or state.sixes else super().tries_left(state)

    def follow(self, state: CloveceHelperState, action: str, events: Events) -> CloveceHelperState:
        if faces_of(action)[0] != self.six:
            return self.missed(state, events)
        if events is not None:
            events += [self.entering(state), ThrowsAgain(self.actor(state))]
        return replace(self.switch(state, NOBODY_OUT, False), sixes=state.sixes + 1)

    def entering(self, state: CloveceHelperState) -> Enters:
        """What a six allows."""
        if state.has(NOBODY_OUT):
            return Enters(self.actor(state), "must")
        return Enters(self.actor(state), "if-able" if self.options.get("must_enter") else "may")

    def begin_turn(self, state: CloveceHelperState) -> CloveceHelperState:
        return replace(super().begin_turn(state), sixes=0, summed=0)

    def take_over(self, game: Game[Any], state: Any) -> CloveceHelperState:
        assert isinstance(game, Clovece)
        notes = self.notes_on(game, state)
        return self.with_throw(notes, state.throw and state.throw - SIX * notes.summed)

    def notes_on(self, game: Clovece, state: State) -> CloveceHelperState:
        """The turn as it stood before the throw that is still to be played."""
        trying = (game.has_tries(own, n, state.turns, state.newcomers) for n, own in enumerate(state.pieces))
        return self.with_tries(super().take_over(game, state), trying, state.tries)

    def hand_over(self, state: CloveceHelperState, game: Game[Any], last: State) -> State:
        assert isinstance(game, Clovece)
        pieces = tuple(
            tuple(range(course.deepest + 1))[-len(own) :] if seat in state.finished else own
            for seat, (course, own) in enumerate(zip(game.courses, last.pieces, strict=True))
        )
        newcomers = frozenset(seat for seat in self.racing(state) if state.has(NOBODY_OUT, seat))
        begun = game.begin_turn(pieces, newcomers, state.finished, state.for_the_rules()[0], state.turns)
        return replace(begun, tries=1, again=True) if state.sixes > state.summed else begun

    def unplayed_throws(self, state: CloveceHelperState) -> int:
        return state.summed if state.sixes else super().unplayed_throws(state)
