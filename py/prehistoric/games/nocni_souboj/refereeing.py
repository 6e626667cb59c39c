"""Noční souboj at a real table: its positions, why a piece cannot move, and what people may put right."""

from collections import Counter
from collections.abc import Sequence

from prehistoric.core.events import Piece
from prehistoric.core.fault import Refusal
from prehistoric.core.pieces import check_pieces
from prehistoric.core.position import Position
from prehistoric.games.nocni_souboj.board_tables import NOWHERE, PIECES, START, WAITING
from prehistoric.games.nocni_souboj.rules import NightDuel, Shift, State, shifted


class RefereedNightDuel(NightDuel):
    """Noční souboj's rules, with its positions and the reasons for its refusals."""

    waiting_fields = ("waiting",)
    moving_rule = "NS-3"

    def position(self, state: State) -> Position:
        return {seat: [self.names[step] for step in state.pieces[n]] for n, seat in enumerate(self.seats)}

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        check_pieces(self, position, dict.fromkeys(self.seats, self.count), alone_on=("track",))
        pieces = tuple(tuple(sorted(self.steps[name] for name in position[s])) for s in self.seats)
        home = self.home(pieces)
        return self.begin_turn(pieces, *self.resume(home, turn, ongoing))

    def field_name(self, owner: str, field_id: str) -> str:
        kind = self.board[field_id].kind if field_id in self.board else "track"
        return field_id if kind == "track" else kind

    def field_id(self, owner: str, name: str) -> str:
        return self.ways[self.seats.index(owner)][self.steps[name]] if name in self.steps else name

    def pieces_in(self, position: Position) -> list[Piece]:
        """The notation has one "goal", but on the board each piece in it takes a field of its own."""
        pieces, arrived = [], Counter[str]()
        for piece in super().pieces_in(position):
            way = self.places(piece)
            if piece.field == way[self.goal]:
                piece = piece._replace(field=way[self.goal + arrived[piece.owner] % PIECES])
                arrived[piece.owner] += 1
            pieces.append(piece)
        return pieces

    def places(self, piece: Piece) -> Sequence[str]:
        return self.ways[self.seats.index(piece.owner)]

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        origin = self.shift_of(piece, piece.field).origin
        reason = self.chain(state, origin)
        if not isinstance(reason, Refusal):
            return None
        target = START if origin == WAITING else self.track.ahead[state.throw][origin]
        return reason if target == NOWHERE else reason.at(self.ways[state.turn][target])

    def why_lost(self, state: State) -> Refusal:
        """The reason of the leading piece that is not yet in the goal."""
        reason = self.chain(state, max(step for step in state.pieces[state.turn] if step != self.goal))
        assert isinstance(reason, Refusal)
        return reason

    def with_miss(self, state: State, face: int) -> State:
        return state._replace(throw=face)

    def allow(self, state: State, piece: Piece, target: str) -> State:
        """Where the pushes cannot follow, the two pieces change places."""
        move = self.shift_of(piece, target)
        if not self.pushes(state.pieces, move):
            holder = next(seat for seat, own in enumerate(state.pieces) if move.target in own)
            state = state._replace(pieces=shifted(state.pieces, [Shift(holder, move.target, move.origin)]))
        return super().allow(state, piece, target)
