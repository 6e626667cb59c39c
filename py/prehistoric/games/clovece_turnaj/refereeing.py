"""The tournament at a real table, as it differs from Člověče there."""

from dataclasses import replace

from prehistoric.core.fault import Refusal
from prehistoric.core.position import Correction, Position
from prehistoric.games.clovece.board_tables import START, YARD
from prehistoric.games.clovece.refereeing import RefereedClovece
from prehistoric.games.clovece.rules import State
from prehistoric.games.clovece_turnaj import refusals
from prehistoric.games.clovece_turnaj.rules import Tournament, in_tournament


class RefereedTournament(Tournament, RefereedClovece):
    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        """A correction in mid-turn keeps the throw for who starts, and an entry that it did not take back."""
        state = in_tournament(super().arrange(position, turn, ongoing))
        if ongoing is None or ongoing.turn != state.turn:
            return state
        ongoing = in_tournament(ongoing)
        entered = ongoing.entered and any(state.pieces[state.turn])
        return replace(state, roll_off=ongoing.roll_off, entered=entered)

    def read_overruling(self, state: State, correction: Correction) -> State:
        return super().read_overruling(replace(in_tournament(state), entered=True), correction)

    def no_way(self, state: State, origin: int) -> Refusal:
        if origin == YARD and self.mid_move(state):
            reason = refusals.ENTERS_FIRST if in_tournament(state).entered else refusals.START_TAKEN
            return reason.at(self.courses[state.turn].fields[START])
        return super().no_way(state, origin)

    def with_miss(self, state: State, face: int) -> State | None:
        return None if self.mid_move(state) else super().with_miss(state, face)

    def mid_move(self, state: State) -> bool:
        return in_tournament(state).sixes > 0

    def begins_turn(self, state: State) -> bool:
        state = in_tournament(state)
        return not (state.entered or state.roll_off) and super().begins_turn(state)

    def keeps_throws(self, state: State) -> bool:
        return in_tournament(state).roll_off is None
