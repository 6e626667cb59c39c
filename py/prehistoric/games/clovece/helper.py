"""Člověče beside the printed board: turns, tries and extra throws."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from prehistoric.core.chance import COLOUR_DIE, NUMBER_DIE, SIX, Throw, faces_of
from prehistoric.core.colours import face_of
from prehistoric.core.events import Events, ThrowsAgain, TriesAgain
from prehistoric.core.game import Game
from prehistoric.core.helper import Helper, HelperState
from prehistoric.core.rolloff import RollOff
from prehistoric.games.clovece.rules import TRIES, Clovece

NOBODY_OUT = "nobody-out"


@dataclass(frozen=True, kw_only=True)
class Turn(HelperState):
    misses: int = 0
    sixes: int = 0
    # The tournament's own: how many of the sixes are summed, and the throw for who starts.
    summed: int = 0
    roll_off: RollOff | None = None


class CloveceHelper(Helper[Turn]):
    toggles: ClassVar[tuple[str, ...]] = (NOBODY_OUT,)

    @property
    def tries_rule(self) -> str:
        return str(self.options["three_tries"])

    @property
    def six(self) -> int:
        return face_of(str(self.options["six_colour"])) if self.options.get("die") == "colour" else SIX

    def start(self) -> Turn:
        waiting = () if self.options.get("head_start") else range(len(self.seats))
        return Turn(turn=self.first, toggles=frozenset((seat, NOBODY_OUT) for seat in waiting))

    def chance(self, state: Turn) -> Throw:
        return COLOUR_DIE if self.options.get("die") == "colour" else NUMBER_DIE

    def toggles_of(self, state: Turn, seat: int) -> Sequence[str]:
        return self.toggles if self.tries_rule in ("when-stuck", "until-entered") else ()

    def tries_left(self, state: Turn) -> int:
        """CL-1. Without tries, a turn has its one throw."""
        too_late = self.tries_rule == "first-turn" and state.turns >= len(self.seats)
        if self.tries_rule == "never" or too_late or state.sixes or not state.has(NOBODY_OUT):
            return 1
        return TRIES - state.misses

    def follow(self, state: Turn, action: str, events: Events) -> Turn:
        if faces_of(action)[0] == self.six:
            if events is not None:
                events.append(ThrowsAgain(self.actor(state)))
            return replace(self.switch(state, NOBODY_OUT, False), sixes=state.sixes + 1)
        if self.tries_left(state) == 1:
            return self.end_turn(state)
        if events is not None:
            events.append(TriesAgain(self.actor(state), self.tries_left(state) - 1))
        return replace(state, misses=state.misses + 1)

    def begin_turn(self, state: Turn) -> Turn:
        return replace(state, misses=0, sixes=0, summed=0, roll_off=None)

    def take_over(self, game: Game[Any], state: Any) -> Turn:
        assert isinstance(game, Clovece)
        stuck = (
            s for s, own in enumerate(state.pieces) if game.has_tries(own, s, state.turns, state.newcomers)
        )
        toggles = frozenset((seat, NOBODY_OUT) for seat in stuck)
        return replace(super().take_over(game, state), toggles=toggles, roll_off=state.roll_off)
