"""The island at a real table: its positions, and what a correction teaches about an arrow."""

from collections.abc import Sequence

from prehistoric.core.events import Piece
from prehistoric.core.fault import Refusal
from prehistoric.core.position import Position
from prehistoric.games.ostrov import refusals
from prehistoric.games.ostrov.board_tables import LearntArrow
from prehistoric.games.ostrov.rules import NO_ARROW, Ostrov, State


class RefereedOstrov(Ostrov):
    """Ostrov's rules, with its positions and the reasons for its refusals."""

    moving_rule = "OS-1"

    def position(self, state: State) -> Position:
        return dict(zip(self.seats, state.fields, strict=True))

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        fields = tuple(self.board[self.field_id(seat, position[seat])].id for seat in self.seats)
        first, turns, finished = self.resume(self.home(fields), turn, ongoing, out=self.lost(fields))
        if ongoing is None:
            return State(fields, first, turns, 0, finished)
        state = State(fields, first, turns, 0, finished, ongoing.taught, ongoing.fresh)
        for seat, arrow in ongoing.fresh:
            if fields[seat] != ongoing.fields[seat]:
                state = self._taught_anew(state, seat, arrow)
        return state

    def _taught_anew(self, state: State, seat: int, mistake: LearntArrow) -> State:
        """The arrow leads to where the pawn is now. If it cannot, it is unknown again."""
        others = tuple(arrow for arrow in state.taught if arrow != mistake)
        state = state.settled(seat)._replace(taught=others)
        arrow = mistake._replace(target=state.fields[seat])
        if arrow not in self.possible_arrows(self.known(state), arrow.field, arrow.number):
            return state
        return state._replace(taught=(*others, arrow), fresh=(*state.fresh, (seat, arrow)))

    def places(self, piece: Piece) -> Sequence[str]:
        return list(self.island.arrows)

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        return (
            None
            if state.throw in self.arrows(state)
            else refusals.NO_ARROW_FROM[self.board[piece.field].kind]
        )

    def refusal(self, state: State, attempt: str) -> Refusal:
        return (
            refusals.DEAD_END
            if attempt == NO_ARROW and self.asks_the_way(state)
            else super().refusal(state, attempt)
        )
