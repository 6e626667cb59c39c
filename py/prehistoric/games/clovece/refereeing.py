"""Člověče at a real table: its positions, why a piece cannot move, and what people may put right."""

from collections.abc import Sequence
from dataclasses import replace

from prehistoric.core.colours import colour_of
from prehistoric.core.events import Piece
from prehistoric.core.fault import Refusal
from prehistoric.core.position import Correction, Position
from prehistoric.core.tuples import with_item, with_move
from prehistoric.games.clovece import refusals
from prehistoric.games.clovece.board_tables import NOWHERE, START, YARD
from prehistoric.games.clovece.rules import Clovece, State


class RefereedClovece(Clovece):
    moving_rule = "CL-4"

    def position(self, state: State) -> Position:
        return {
            seat: [self.field_name(seat, course.fields[step]) for step in own]
            for seat, course, own in zip(self.seats, self.courses, state.pieces, strict=True)
        }

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        self.check_pieces(position, self.counts, alone_on=("ring", "goal"))
        pieces = tuple(
            tuple(sorted(course.steps[self.field_id(seat, name)] for name in position[seat]))
            for seat, course in zip(self.seats, self.courses, strict=True)
        )
        first, turns, finished = self.resume(self.home(pieces), turn, ongoing)
        newcomers = frozenset(n for n in (ongoing.newcomers if ongoing else ()) if not any(pieces[n]))
        state = self.begin_turn(pieces, newcomers, finished, first, turns)
        after_a_six = ongoing and ongoing.turn == first and ongoing.again
        return replace(state, tries=1, again=True) if after_a_six else state

    def places(self, piece: Piece) -> Sequence[str]:
        return self.courses[self.seats.index(piece.owner)].fields

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        course, moves = self.courses[state.turn], self.open_moves(state)
        origin = course.steps[piece.field]
        target = self.targets(state)[origin]
        if target == NOWHERE:
            return self.no_way(state, origin)
        if (origin, target) not in moves:
            return refusals.OWN_PIECE.at(course.fields[target])
        duty = self.duty(state, moves)
        return duty[0].at(course.fields[target]) if duty and (origin, target) not in duty[1] else None

    def no_way(self, state: State, origin: int) -> Refusal:
        course = self.courses[state.turn]
        if origin == YARD:
            colour = colour_of(self.six) if self.by_colour else None
            return refusals.needs_six(colour).at(course.fields[START])
        ahead = range(max(origin, course.last_ring) + 1, course.deepest + 1)
        counts = tuple(step - origin for step in ahead if step not in state.pieces[state.turn])
        if not counts or (self.by_colour and course.in_goal(origin)):
            return refusals.ALREADY_HOME
        if self.by_colour:
            return refusals.needs_own_colour(course.colour)
        return refusals.TOO_FAR.given(counts=counts)

    def why_lost(self, state: State) -> Refusal:
        """People look at the leader on the ring, or else at the hindmost."""
        course, own = self.courses[state.turn], state.pieces[state.turn]
        step = max(filter(course.on_ring, own), default=own[0])
        reason = self.piece_refusal(state, Piece(course.colour, course.fields[step]))
        assert reason is not None
        return reason

    def with_miss(self, state: State, face: int) -> State | None:
        return replace(state, throw=face)

    def allow(self, state: State, piece: Piece, target: str) -> State:
        """A piece may even knock out one of its own."""
        seat = self.seats.index(piece.owner)
        own, step = state.pieces[seat], self.courses[seat].steps[target]
        if step in own and target != piece.field:
            state = replace(state, pieces=with_item(state.pieces, seat, with_move(own, step, YARD)))
        return super().allow(state, piece, target)

    def read_overruling(self, state: State, correction: Correction) -> State:
        first = self.state_from(correction.position, correction.turn).turn
        spent = replace(state, again=True, turns=state.turns + (first - state.turn) % len(self.seats))
        return super().read_overruling(spent, correction)
