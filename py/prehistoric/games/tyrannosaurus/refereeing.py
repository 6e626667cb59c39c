"""The canyon at a real table: its positions, why a piece cannot move, and what people may put right."""

from collections import Counter
from collections.abc import Collection, Sequence

from prehistoric.core.boardgame import Attempt
from prehistoric.core.chance import TWO_DICE, faces_of
from prehistoric.core.events import Piece
from prehistoric.core.fault import N_, Fault, Refusal
from prehistoric.core.pieces import check_pieces
from prehistoric.core.position import Position
from prehistoric.games.tyrannosaurus import refusals
from prehistoric.games.tyrannosaurus.board_tables import HOME, ORANGE, RIVERBED, T_REX
from prehistoric.games.tyrannosaurus.rules import Tyrannosaurus, herd_with
from prehistoric.games.tyrannosaurus.state import THREE_DICE, State, herds_after

FOR_ONE = (ORANGE, RIVERBED, HOME)


class RefereedTyrannosaurus(Tyrannosaurus):
    """The rules of Tyrannosaurus Rex, with its positions and the reasons for its refusals."""

    neutral_pieces = (T_REX,)
    moving_rule = "TY-4"

    def position(self, state: State) -> Position:
        herds = zip(self.seats, state.herds, strict=True)
        return {T_REX: state.t_rex} | {seat: [self.field_name(seat, f) for f in herd] for seat, herd in herds}

    def places(self, piece: Piece) -> Sequence[str]:
        if piece.owner == T_REX:
            return self.prowl.fields
        course = self.courses[self.seats.index(piece.owner)]
        return [course.start, self.den, *(field for field in course.onward if field != course.start)]

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        """A correction keeps what is left of the turn. One that settles a fight ends it (TY-7)."""
        herds = tuple(tuple(sorted(self.field_id(seat, f) for f in position[seat])) for seat in self.seats)
        if not isinstance(position[T_REX], str):
            raise Fault(N_("There is only one T-Rex."))
        home = self.home(herds)
        first, turns, finished = self.resume(home, turn, ongoing)
        state = State(herds, position[T_REX], first, turns, finished)
        if ongoing and ongoing.turn == first:
            state = self._resumed(state, ongoing)
        if state.fight:
            position = self.relocate(position, Piece(self.seats[first], state.fight.field), self.den)
        check_pieces(self, position, dict.fromkeys(self.seats, herd_with(self.options)), alone_on=FOR_ONE)
        return state

    def _resumed(self, state: State, ongoing: State) -> State:
        if fight := ongoing.fight:
            stands = all(fight.field in state.herds[seat] for seat in (state.turn, fight.defender))
            return state._replace(fight=fight) if stands else self.end_turn(state)
        if ongoing.black:
            return state
        resting = _still_resting(ongoing, state.herds[state.turn])
        return state._replace(whites=ongoing.whites, resting=resting, roll_off=ongoing.roll_off)

    def mid_move(self, state: State) -> bool:
        return state.fight is not None

    def dice_counts(self) -> Collection[int]:
        return len(THREE_DICE.dice), len(TWO_DICE.dice)

    def telling_throws(self, state: State, outcomes: Collection[str]) -> Collection[str]:
        """The white dice are alike. Of a fight, or the throws for who starts, only the winner shows."""
        if state.fight or state.roll_off:
            by_sum = sorted(outcomes, key=lambda throw: sum(faces_of(throw)))
            return by_sum[0], by_sum[-1]
        return [throw for throw in outcomes if faces_of(throw)[1] <= faces_of(throw)[2]]

    def keeps_throws(self, state: State) -> bool:
        """`arrange` itself keeps the other dice."""
        return not (state.roll_off or state.fight)

    def movers(self, state: State) -> Collection[str]:
        return (self.actor(state), T_REX)

    def piece_refusal(self, state: State, piece: Piece, target: str | None = None) -> Refusal | None:
        if state.fight:
            is_loser = piece == Piece(self.actor(state), state.fight.field)
            return None if is_loser and target in (None, *self.refuges(state)) else refusals.TO_THE_RIVERBED
        if piece.owner != T_REX:
            return (
                refusals.T_REX_FIRST if state.black else self.white_dice.refusal(state, piece.field, target)
            )
        if not state.black:
            return refusals.T_REX_HAS_MOVED
        return (
            None if target in (None, *self.prowl.ways(state.t_rex, state.black)) else refusals.T_REX_ELSEWHERE
        )

    def attempt_refusal(self, state: State, tried: Attempt) -> Refusal:
        """Here the reason depends on the field that was tried, too."""
        if not self.chance(state) and tried.piece in self.pieces(state):
            own = tried.piece.owner in self.movers(state)
            if own and (reason := self.piece_refusal(state, *tried)):
                return reason
        return super().attempt_refusal(state, tried)

    def why_lost(self, state: State) -> Refusal:
        """The reason of the dinosaur that people will look at first: one that is still on its way."""
        reasons = filter(None, (self.white_dice.refusal(state, field) for field in state.herds[state.turn]))
        dull = (refusals.ALREADY_HOME, refusals.HAS_MOVED)
        return min(reasons, key=lambda reason: [reason == each for each in dull])

    def could_land(self, state: State, piece: Piece, target: str | None) -> bool:
        """In a fight, only the fighters can."""
        looks_on = state.fight is not None and piece.field != state.fight.field
        return not looks_on and super().could_land(state, piece, target)

    def allow(self, state: State, piece: Piece, target: str) -> State:
        """Whoever is landed on and can be neither caught nor attacked gives way."""
        for other in self.pieces(state):
            if other.field != target or target == piece.field or self.board[target].kind not in FOR_ONE:
                continue
            if other.owner == T_REX:
                state = state._replace(t_rex=self.den)
            elif piece.owner != T_REX and (
                other.owner == piece.owner or not self.goes_by_whites(state, piece)
            ):
                taken = {each.field for each in self.pieces(state)}
                refuge = next((field for field in self.riverbed if field not in taken), self.places(other)[0])
                state = state._replace(
                    herds=herds_after(state.herds, self.seats.index(other.owner), target, refuge)
                )
        return super().allow(state, piece, target)


def _still_resting(ongoing: State, herd: tuple[str, ...]) -> tuple[str, ...]:
    """A dinosaur that has had its move is done for the turn, wherever it is put."""
    come = (Counter(herd) - Counter(ongoing.herds[ongoing.turn])).elements()
    return tuple(field if field in herd else next(come, field) for field in ongoing.resting)
