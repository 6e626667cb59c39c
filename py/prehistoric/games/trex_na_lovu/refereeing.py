"""T-Rex na lovu at a real table: its positions, why a piece cannot move, and what people may put right."""

from collections.abc import Collection, Sequence

from prehistoric.core.boardgame import Attempt
from prehistoric.core.colours import HUNTER
from prehistoric.core.events import Moved, Piece
from prehistoric.core.fault import N_, Fault, Illegal, Refusal
from prehistoric.core.game import NOT_NOW, THROW_FIRST
from prehistoric.core.pieces import CANNOT_SHARE
from prehistoric.core.position import Position
from prehistoric.games.trex_na_lovu import refusals, roles
from prehistoric.games.trex_na_lovu.board_tables import CAUGHT, HOME
from prehistoric.games.trex_na_lovu.events import Ran
from prehistoric.games.trex_na_lovu.roles import Record
from prehistoric.games.trex_na_lovu.rules import RUN, STAY, Hunt, State

EARLIER_WINNERS = "earlier-winners"
"""A correction's key for the series so far: the seats that won each hunt before this one."""


class RefereedHunt(Hunt):
    """The rules of T-Rex na lovu, with its positions and the reasons for its refusals."""

    moving_rule = "TL-2"

    def position(self, state: State) -> Position:
        pawns = {role: at for role, at in zip(state.roles, state.fields, strict=True) if role in self.loops}
        return {
            HUNTER: self.network.centre if state.casting else state.fields[state.roles.index(HUNTER)]
        } | pawns

    def field_id(self, owner: str, name: str) -> str:
        return name

    def field_name(self, owner: str, field_id: str) -> str:
        return field_id

    def places(self, piece: Piece) -> Sequence[str]:
        if piece.owner == HUNTER:
            return list(self.network.neighbours)
        return [*self.loops[piece.owner].fields, HOME, CAUGHT] if piece.owner in self.loops else ()

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        if ongoing and ongoing.casting and turn == self.actor(ongoing):
            return self._still_casting(position, ongoing)
        cast = ongoing.roles if ongoing and not ongoing.casting else roles.implied(self.seats, position, turn)
        if len(cast) < 2:
            raise Fault(N_("A hunt needs a hunter and at least one prey."))
        fields = self._checked(tuple(position[role] for role in cast))
        state = State(
            cast, fields, 0, ongoing.turns if ongoing else 0, record=self._record(position, ongoing)
        )
        first = self.first_from(turn, skipping=state.retired)
        bonus = ongoing is not None and ongoing.turn == first and ongoing.bonus
        return state._replace(turn=first, bonus=bonus)

    def _still_casting(self, position: Position, ongoing: State) -> State:
        """Pawns can be put right during the throw for the hunter, but his piece is nobody's yet."""
        if position[HUNTER] != self.network.centre:
            raise Illegal(THROW_FIRST)
        fields = (position[role if role in self.loops else HUNTER] for role in ongoing.roles)
        return ongoing._replace(fields=self._checked(tuple(fields)))

    def _checked(self, fields: tuple[str, ...]) -> tuple[str, ...]:
        for field in fields:
            if not isinstance(field, str):
                raise TypeError(field)
            if field in self.board and fields.count(field) > 1:
                raise Fault(CANNOT_SHARE, field=field)
        return fields

    def _record(self, position: Position, ongoing: State | None) -> Record:
        if EARLIER_WINNERS not in position:
            return ongoing.record if ongoing else ()
        record = tuple(frozenset(map(self.seats.index, winners)) for winners in position[EARLIER_WINNERS])
        if len(record) >= self.hunts:
            raise Fault(N_("The score has more hunts than the series."))
        return record

    def movers(self, state: State) -> Collection[str]:
        return (state.roles[state.turn],)

    def keeps_throws(self, state: State) -> bool:
        return state.casting is None

    def move_of(self, state: State, action: str) -> Moved | None:
        """A run counts as one move, bounce and all."""
        if action != RUN:
            return super().move_of(state, action)
        on, back, skips = self.run_of(state)
        return Ran(self.actor(state), state.piece(state.turn), on + back, skips=skips, back=len(back))

    def action_for(self, state: State, attempt: Attempt) -> str | None:
        actor = state.piece(state.turn)
        if attempt == Attempt(actor, actor.field) and STAY in self.actions(state):
            return STAY
        return super().action_for(state, attempt)

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        if piece.field in (HOME, CAUGHT):
            return refusals.OFF_THE_BOARD
        if not state.throw:
            return NOT_NOW
        return (
            refusals.NO_WAY
            if state.hunting and not any(self.reach(piece.field, state.throw).values())
            else None
        )

    def attempt_refusal(self, state: State, tried: Attempt) -> Refusal:
        refusal = super().attempt_refusal(state, tried)
        return refusals.OUT_OF_REACH if state.hunting and refusal.rule == self.moving_rule else refusal

    def allow(self, state: State, piece: Piece, target: str) -> State:
        """Prey go home from their start, and on from a field that is taken."""
        if loop := self.loops.get(piece.owner):
            others = {*state.fields} - {piece.field}
            if target == loop.start:
                target = HOME
            elif target in others and target in loop.steps:
                target = loop.end_of(loop.run(target, 1, others))
        return super().allow(state, piece, target)
