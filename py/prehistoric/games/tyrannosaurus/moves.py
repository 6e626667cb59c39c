"""What the white dice allow, and why they forbid the rest."""

from collections.abc import Iterator, Sequence

from prehistoric.core.chance import SIX
from prehistoric.core.fault import Refusal
from prehistoric.games.tyrannosaurus import refusals
from prehistoric.games.tyrannosaurus.board_tables import Course
from prehistoric.games.tyrannosaurus.state import Move, State, herds_after


class WhiteDice:
    """The moves that the white dice allow in one state."""

    def __init__(self, courses: Sequence[Course], den: str) -> None:
        self.courses = courses
        self.den = den

    def moves(self, state: State) -> list[Move]:
        """Both dice must be used if they can be (TY-4), but a fight may cut the turn short (TY-7)."""
        moves = [move for move in self._counted(state) if not self._obstacle(state, move)]
        if len(state.whites) < 2:
            return moves
        full = [move for move in moves if self._uses_both(state, move)]
        if len(full) in (0, len(moves)):
            return moves
        return [move for move in moves if move in full or self._ends_turn(state, move)]

    def must_use_both(self, state: State) -> bool:
        """Whether that duty forbids some move which the board would allow."""
        return len(self.moves(state)) < sum(not self._obstacle(state, move) for move in self._counted(state))

    def after(self, state: State, move: Move) -> State:
        """With the dinosaur moved and its dice spent."""
        whites = state.whites
        left = (sum(whites) - move.pips,) if move.pips < sum(whites) else ()
        herds = herds_after(state.herds, state.turn, move.origin, move.target)
        resting = (*state.resting, move.target)
        return State(herds, state.t_rex, state.turn, state.turns, state.finished, 0, left, resting)

    def nearest(self, state: State, origin: str, target: str) -> Move:
        """A move that people allow anyway spends the die, or the sum, that comes nearest to its length."""
        counted = (move for move in self._counted(state) if move[:2] == (origin, target))
        to_go = self.courses[state.turn].to_go
        length = SIX if self.den in (origin, target) else abs(to_go[origin] - to_go[target])
        pips = min((*state.whites, sum(state.whites)), key=lambda count: abs(count - length))
        return next(counted, Move(origin, target, pips))

    def rival_on(self, state: State, field: str) -> int | None:
        for seat, herd in enumerate(state.herds):
            if field in herd and seat != state.turn and field != self.den:
                return seat
        return None

    def refusal(self, state: State, origin: str, target: str | None = None) -> Refusal | None:
        """Why the dinosaur on `origin` cannot move, or cannot end where a die would take it."""
        if origin not in self._ready(state):
            return refusals.JUST_CAUGHT if origin == self.den else refusals.HAS_MOVED
        counted = [move for move in self._counted(state) if move.origin == origin]
        if not counted:
            if origin == self.den:
                return refusals.NEEDS_SIX.at(self.courses[state.turn].start)
            course = self.courses[state.turn]
            if origin in course.homes:
                return refusals.ALREADY_HOME
            free = (home for home in course.homes if home not in state.herds[state.turn])
            return refusals.TOO_FAR.given(counts=tuple(course.to_go[origin] - course.to_go[h] for h in free))
        tried = [move for move in counted if move.target == target] or counted
        if set(tried) & set(self.moves(state)):
            return None
        move = min(tried, key=lambda move: self._obstacle(state, move) is not None)
        return (self._obstacle(state, move) or refusals.BOTH_DICE).at(move.target)

    def _ready(self, state: State) -> list[str]:
        herd = state.herds[state.turn]
        return [field for field in dict.fromkeys(herd) if herd.count(field) > state.resting.count(field)]

    def _counted(self, state: State) -> Iterator[Move]:
        """Every move that the dice count out, whoever stands at its end."""
        course, whites = self.courses[state.turn], state.whites
        counts = sorted({*whites, sum(whites)})
        for origin in self._ready(state):
            if origin != self.den:  # TY-4, TY-8
                for pips in counts:
                    for target in course.ways(origin, pips):
                        yield Move(origin, target, pips)
            elif SIX in whites:  # TY-6
                yield Move(origin, course.start, SIX)

    def _obstacle(self, state: State, move: Move) -> Refusal | None:
        """TY-5."""
        if move.target == state.t_rex:
            return refusals.ON_THE_T_REX
        return (
            refusals.OWN_DINOSAUR
            if move.target in state.herds[state.turn] and move.origin != self.den
            else None
        )

    def _uses_both(self, state: State, move: Move) -> bool:
        if move.pips == sum(state.whites):
            return True
        if self.rival_on(state, move.target) is not None:
            return False
        after = self.after(state, move)
        return not all(self._obstacle(after, second) for second in self._counted(after))

    def _ends_turn(self, state: State, move: Move) -> bool:
        fights = self.rival_on(state, move.target) is not None
        return fights or self.courses[state.turn].all_home(self.after(state, move).herds[state.turn])
