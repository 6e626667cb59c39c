"""A helper that opens with the throw for who starts. Where a real die fell, people name the winner."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from prehistoric.core.chance import Throw, faces_of
from prehistoric.core.events import Events
from prehistoric.core.helper import BY_HAND, Helper, HelperState, RealThrow
from prehistoric.core.rolloff import RollOff

STARTS, TIE = "starts", "tie"
UNSEEN = 0
"""The total of a real throw."""


@dataclass(frozen=True, kw_only=True)
class OpeningState(HelperState):
    """A helper's state with the throw for who starts."""

    roll_off: RollOff | None = None

    @property
    def totals_to_judge(self) -> dict[int, int]:
        """Each contender's total, once all have thrown in a round that the app cannot decide."""
        roll_off = self.roll_off
        if roll_off is None or len(roll_off.totals) < len(roll_off.contenders):
            return {}
        return dict(zip(roll_off.contenders, roll_off.totals, strict=True))

    def for_the_rules(self) -> tuple[int, RollOff | None]:
        """`turn` and `roll_off` for Referee. It needs totals, so a round with a real die starts again."""
        if self.roll_off and UNSEEN in self.roll_off.totals:
            return self.roll_off.contenders[0], RollOff(self.roll_off.contenders)
        return self.turn, self.roll_off


T = TypeVar("T", bound=OpeningState)


class OpeningHelper(Helper[T]):
    """A helper that begins with a throw for who starts.

    While there is a `roll_off`, its throws and answers never reach `follow`.
    """

    @abstractmethod
    def dice(self, state: T) -> Throw: ...

    def chance(self, state: T) -> Throw | None:
        return None if state.totals_to_judge else self.dice(state)

    def actions(self, state: T) -> Sequence[str]:
        return [*(f"{STARTS} {self.seats[seat]}" for seat in state.totals_to_judge), TIE]

    def real_throw(self, state: T) -> RealThrow:
        return "throw" if state.roll_off else super().real_throw(state)

    def begin_turn(self, state: T) -> T:
        return replace(super().begin_turn(state), roll_off=None)

    def apply(self, state: T, action: str, events: Events = None) -> T:
        roll_off, (verb, _, seat) = state.roll_off, action.partition(" ")
        if roll_off is None or verb not in ("throw", BY_HAND, STARTS, TIE):
            return super().apply(state, action, events)
        if verb in (STARTS, TIE):
            roll_off = RollOff((self.seats.index(seat),) if seat else roll_off.contenders)
        else:
            total = UNSEEN if verb == BY_HAND else sum(faces_of(action))
            noted = replace(state, roll_off=roll_off._replace(totals=(*roll_off.totals, total)))
            if UNSEEN in noted.totals_to_judge.values():
                return noted
            roll_off = roll_off.after(total)
        turn, going_on = roll_off.standing(self.seats, events)
        return replace(state, turn=turn, roll_off=going_on)
