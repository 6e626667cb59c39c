"""The tournament beside the printed board: the throw for who starts, tries, and summed sixes."""

from collections.abc import Sequence
from dataclasses import replace

from prehistoric.core.chance import SIX, faces_of
from prehistoric.core.events import Events, Starts
from prehistoric.core.rolloff import RollOff
from prehistoric.games.clovece.helper import NOBODY_OUT, CloveceHelper, Turn
from prehistoric.games.clovece_turnaj.rules import Summed, Summing

CAN_ENTER = "can-enter"


class TournamentHelper(CloveceHelper):
    """A turn's first six enters a piece while its player is marked as able to (TO-3); any other is summed."""

    toggles = (NOBODY_OUT, CAN_ENTER)

    @property
    def tries_rule(self) -> str:
        return "when-stuck"

    def start(self) -> Turn:
        toggles = frozenset((seat, name) for seat in range(len(self.seats)) for name in self.toggles)
        roll_off = None if self.setup.first else RollOff.among(len(self.seats))
        return Turn(turn=self.first, toggles=toggles, roll_off=roll_off)

    def toggles_of(self, state: Turn, seat: int) -> Sequence[str]:
        return (NOBODY_OUT,) if state.has(NOBODY_OUT, seat) else self.toggles

    def follow(self, state: Turn, action: str, events: Events) -> Turn:
        face, seat = faces_of(action)[0], self.actor(state)
        if state.roll_off:
            roll_off = state.roll_off.after(face)
            if roll_off.decided and events is not None:
                events.append(Starts(self.seats[roll_off.turn]))
            return replace(state, turn=roll_off.turn, roll_off=None if roll_off.decided else roll_off)
        enters = face == SIX and not state.sixes and (state.has(NOBODY_OUT) or state.has(CAN_ENTER))
        summed = state.summed + (face == SIX and not enters)
        after = super().follow(replace(state, summed=summed), action, None if summed else events)
        if summed and events is not None:
            events.append(Summing(seat, SIX * summed) if face == SIX else Summed(seat, SIX * summed + face))
        return self.switch(after, CAN_ENTER, True) if enters else after
