"""The rules of Tyrannosaurus Rex (TY).

Its decisions are "t-rex 24", "move 3 13 by 4", "free" and, for the loser of a fight, "retreat 9".
"""

from collections.abc import Sequence
from functools import cache

from prehistoric.core.chance import SIX, TWO_DICE, InferredThrow, Throw, faces_of
from prehistoric.core.events import Event, Events, LostThrow, Moved, Obliged, Piece, emit
from prehistoric.core.family import is_short
from prehistoric.core.fault import N_, Fault
from prehistoric.core.game import PASS
from prehistoric.core.options import Options
from prehistoric.core.race import Race
from prehistoric.core.rolloff import RollOff
from prehistoric.core.setup import Setup
from prehistoric.games.tyrannosaurus.board_tables import HERD, RIVERBED, T_REX, Course, Prowl
from prehistoric.games.tyrannosaurus.events import Attacked, Caught, Fought, Prowled, Retreated
from prehistoric.games.tyrannosaurus.moves import WhiteDice
from prehistoric.games.tyrannosaurus.refusals import BOTH_DICE
from prehistoric.games.tyrannosaurus.state import (
    THREE_DICE,
    Fight,
    Herds,
    Move,
    State,
    attacker_wins,
    herds_after,
)

FREE, RETREAT = "free", "retreat"


def herd_with(options: Options) -> int:
    return HERD // 2 if is_short(options) else HERD


class Tyrannosaurus(Race[State]):
    """The rules of Tyrannosaurus Rex."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.riverbed = [field.id for field in self.board.of_kind(RIVERBED)]
        if not self.riverbed:
            raise Fault(N_("The board needs a riverbed."), mend="riverbed")
        self.courses = [Course(self.board, seat) for seat in self.seats]
        self.prowl = Prowl(self.board)
        self.den = self.prowl.den
        self.white_dice = WhiteDice(self.courses, self.den)
        self.read_move = cache(self._read_move)
        self._write_move = cache(self._move_text)

    def start(self) -> State:
        herds = tuple((course.start,) * herd_with(self.options) for course in self.courses)
        return State(herds, self.den, self.first, 0, roll_off=RollOff.unless_agreed(self.setup))

    def chance(self, state: State) -> Throw | None:
        if state.fight and state.fight.attack:
            return None if state.fight.defence else TWO_DICE
        return None if state.whites else THREE_DICE

    def actor(self, state: State) -> str:
        """The defender throws two dice, and the loser chooses where to retreat (TY-7)."""
        fight = state.fight
        if fight and fight.attack and (not fight.defence or attacker_wins(fight.attack, fight.defence)):
            return self.seats[fight.defender]
        return self.seats[state.turn]

    def actions(self, state: State) -> Sequence[str]:
        if state.fight:
            return [f"{RETREAT} {self.field_name(self.actor(state), f)}" for f in self.refuges(state)]
        if state.black:
            return [f"{T_REX} {field}" for field in self.prowl.ways(state.t_rex, state.black)]
        return [self._write_move(state.turn, move) for move in self.white_dice.moves(state)] or (PASS,)

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if self.chance(state):
            return self._thrown(state, action, events)
        seat = self.actor(state)
        if state.fight:
            loser, target = Piece(seat, state.fight.field), self.end_of(state, action)
            emit(events, Retreated, seat, loser, (target,), "fly")
            return self.land(state, loser, target, events)
        if state.black:
            return self.land(state, Piece(T_REX, state.t_rex), self.end_of(state, action), events)
        if action != PASS:
            if events is not None and self.white_dice.must_use_both(state) and len(self.actions(state)) == 1:
                events.append(Obliged(seat, BOTH_DICE))
            origin, target, pips = self.read_move(state.turn, action)
            return self.land(state, Piece(seat, origin), target, events, pips)
        if events is not None:
            events.append(LostThrow(seat, self.why_lost(state)))
        return self.end_turn(state)

    def land(self, state: State, piece: Piece, target: str, events: Events = None, pips: int = 0) -> State:
        """`pips` says which white dice are spent, since ways of different lengths may end on one field."""
        if piece.owner == T_REX:
            return self._prowled(state, target, events)
        if not self.goes_by_whites(state, piece):
            herds = herds_after(state.herds, self.seats.index(piece.owner), piece.field, target)
            finished = self.finished_with(state.finished, self.home(herds), events)
            return self.end_turn(state._replace(herds=herds, finished=finished))
        move = (
            Move(piece.field, target, pips) if pips else self.white_dice.nearest(state, piece.field, target)
        )
        defender, after = self.white_dice.rival_on(state, target), self.white_dice.after(state, move)
        if events is not None:
            events += self._events_of(state, move, defender)
        if defender is not None:  # TY-7
            return after._replace(whites=(), fight=Fight(target, defender))
        if self.courses[state.turn].all_home(after.herds[state.turn]):  # TY-8
            return self.end_turn(after._replace(finished=self.finish(state, events)))
        return after if after.whites else self.end_turn(after)

    def goes_by_whites(self, state: State, piece: Piece) -> bool:
        return bool(state.whites) and piece.owner == self.seats[state.turn]

    def home(self, herds: Herds) -> list[int]:
        return [seat for seat, herd in enumerate(herds) if self.courses[seat].all_home(herd)]

    # A turn

    def _thrown(self, state: State, throw: str, events: Events) -> State:
        faces = faces_of(throw)
        if state.roll_off:  # TY-1
            turn, roll_off = state.roll_off.after(sum(faces)).standing(self.seats, events)
            return state._replace(turn=turn, roll_off=roll_off)
        fight = state.fight
        if fight is None:
            return state._replace(black=faces[0], whites=faces[1:])
        fight = fight._replace(is_inferred=fight.is_inferred or isinstance(throw, InferredThrow))
        if not fight.attack:
            return state._replace(fight=fight._replace(attack=faces))
        if events is not None:
            winner = state.turn if attacker_wins(fight.attack, faces) else fight.defender
            events.append(Fought(self.seats[winner], sum(fight.attack), sum(faces), fight.is_inferred))
        return state._replace(fight=fight._replace(defence=faces))

    def _prowled(self, state: State, target: str, events: Events) -> State:
        """TY-2, TY-3."""
        prey = next((seat for seat, herd in enumerate(state.herds) if target in herd), None)
        if events is not None:
            seat, path = self.actor(state), self.prowl.ways(state.t_rex, state.black)[target]
            clockwise = target in self.prowl.clockwise[(state.t_rex, *path)[-2]]
            events.append(Prowled(seat, Piece(T_REX, state.t_rex), path, clockwise=clockwise))
            if prey is not None:
                events.append(Caught(seat, Piece(self.seats[prey], target), (self.den,)))
        herds, resting = state.herds, state.resting
        if prey is not None and target != self.den:
            herds = herds_after(herds, prey, target, self.den)
            resting += (self.den,) * (prey == state.turn)  # TY-6
        return state._replace(herds=herds, t_rex=target, black=0, resting=resting)

    def _events_of(self, state: State, move: Move, defender: int | None) -> list[Event]:
        seat = self.seats[state.turn]
        if move.origin == self.den:
            return [Moved(seat, Piece(seat, self.den), (move.target,), "fly")]
        course = self.courses[state.turn]
        line = tuple(sorted({*state.herds[state.turn]} - {self.den}, key=lambda f: (course.to_go[f], f)))
        path = course.ways(move.origin, move.pips)[move.target]
        moved = Moved(seat, Piece(seat, move.origin), path, line=line)
        return [moved] if defender is None else [moved, Attacked(seat, self.seats[defender])]

    def refuges(self, state: State) -> list[str]:
        """Where the loser of a fight may go (TY-7)."""
        free = [field for field in self.riverbed if not any(field in herd for herd in state.herds)]
        return free or [self.courses[self.seats.index(self.actor(state))].start]

    def end_turn(self, state: State) -> State:
        return State(state.herds, state.t_rex, *self.next_turn(state, state.finished), state.finished)

    # Actions as text

    def end_of(self, state: State, action: str) -> str:
        """The field that the T-Rex's move, or a retreat, names."""
        return self.field_id(self.actor(state), action.partition(" ")[2])

    def _read_move(self, turn: int, action: str) -> Move:
        if action == FREE:
            return Move(self.den, self.courses[turn].start, SIX)
        _, origin, target, _, pips = action.split()
        return Move(
            self.field_id(self.seats[turn], origin), self.field_id(self.seats[turn], target), int(pips)
        )

    def _move_text(self, turn: int, move: Move) -> str:
        origin, target = (self.field_name(self.seats[turn], field) for field in move[:2])
        return FREE if move.origin == self.den else f"move {origin} {target} by {move.pips}"
