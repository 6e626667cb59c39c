"""The rules of Tyrannosaurus Rex (TY).

Its decisions are "t-rex 24", "move 3 13 by 4", "free" and, for the loser of a fight, "retreat 9".
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cache

from prehistoric.core.boardgame import OVERRULED, Attempt
from prehistoric.core.chance import SIX, TWO_DICE, Throw, faces_of
from prehistoric.core.events import Event, Events, LostThrow, Moved, Piece
from prehistoric.core.fault import N_, Fault, Refusal
from prehistoric.core.game import PASS
from prehistoric.core.position import Correction, Position
from prehistoric.core.race import Race
from prehistoric.core.rolloff import RollOff
from prehistoric.core.setup import Setup
from prehistoric.games.tyrannosaurus import refusals
from prehistoric.games.tyrannosaurus.canyon import HERD, HOME, ORANGE, RIVERBED, T_REX, Course, Prowl
from prehistoric.games.tyrannosaurus.events import Attacked, Caught, Fought, Prowled, Retreated
from prehistoric.games.tyrannosaurus.moves import WhiteDice
from prehistoric.games.tyrannosaurus.state import THREE_DICE, Fight, Move, State, attacker_wins, herds_after

FREE, RETREAT = "free", "retreat"
PLAYS_ON = "white-dice-left"
"""In a correction: whether the player has yet to play the white dice."""


class Tyrannosaurus(Race[State]):
    neutral_pieces = (T_REX,)
    moving_rule = "TY-4"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.riverbed = [field.id for field in self.board.of_kind(RIVERBED)]
        if not self.riverbed:
            raise Fault(N_("The board needs a riverbed."))
        self.courses = [Course(self.board, seat) for seat in self.seats]
        self.prowl = Prowl(self.board)
        self.den = self.prowl.den
        self.white_dice = WhiteDice(self.courses, self.den)
        self.read_move = cache(self._read_move)
        self._write_move = cache(self._move_text)

    def start(self) -> State:
        herds = tuple((course.start,) * HERD for course in self.courses)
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
            return self._thrown(state, faces_of(action), events)
        if state.fight:
            return self._retreated(state, state.fight, self.end_of(state, action), events)
        if state.black:
            return self._prowled(state, self.end_of(state, action), events)
        if action != PASS:
            return self._moved(state, self.read_move(state.turn, action), events)
        if events is not None:
            events.append(LostThrow(self.actor(state), self._why_lost(state)))
        return self._end_turn(state)

    def mid_move(self, state: State) -> bool:
        return state.fight is not None

    def keeps_throws(self, state: State) -> bool:
        """`arrange` itself keeps the other dice."""
        return not (state.roll_off or state.fight)

    # A turn

    def _thrown(self, state: State, faces: tuple[int, ...], events: Events) -> State:
        if state.roll_off:  # TY-1
            turn, roll_off = state.roll_off.after(sum(faces)).standing(self.seats, events)
            return state._replace(turn=turn, roll_off=roll_off)
        fight = state.fight
        if fight is None:
            return state._replace(black=faces[0], whites=faces[1:])
        if not fight.attack:
            return state._replace(fight=fight._replace(attack=faces))
        if events is not None:
            winner = state.turn if attacker_wins(fight.attack, faces) else fight.defender
            events.append(Fought(self.seats[winner], sum(fight.attack), sum(faces)))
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
        herds = state.herds if prey is None else herds_after(state.herds, prey, target, self.den)
        resting = (self.den,) if prey == state.turn else ()  # TY-6
        return state._replace(herds=herds, t_rex=target, black=0, resting=resting)

    def _moved(self, state: State, move: Move, events: Events) -> State:
        defender, after = self.white_dice.rival_on(state, move.target), self.white_dice.after(state, move)
        if events is not None:
            events += self._events_of(state, move, defender)
        if defender is not None:  # TY-7
            return after._replace(whites=(), fight=Fight(move.target, defender))
        if self.courses[state.turn].all_home(after.herds[state.turn]):  # TY-8
            return self._end_turn(after._replace(finished=self.finish(state, events)))
        return after if after.whites else self._end_turn(after)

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

    def _retreated(self, state: State, fight: Fight, target: str, events: Events) -> State:
        loser = self.actor(state)
        if events is not None:
            events.append(Retreated(loser, Piece(loser, fight.field), (target,), "fly"))
        herds = herds_after(state.herds, self.seats.index(loser), fight.field, target)
        return self._end_turn(state._replace(herds=herds))

    def _end_turn(self, state: State) -> State:
        return State(state.herds, state.t_rex, *self.next_turn(state, state.finished), state.finished)

    # Refusals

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

    def refusal(self, state: State, attempt: str) -> Refusal:
        """Here the reason depends on the field that was tried, too."""
        tried = Attempt.read(attempt)
        if tried and not self.chance(state) and tried.piece in self.pieces(state):
            own = tried.piece.owner in self.movers(state)
            if own and (reason := self.piece_refusal(state, *tried)):
                return reason
        return super().refusal(state, attempt)

    def _why_lost(self, state: State) -> Refusal:
        """The reason of the dinosaur that people will look at first: one that is still on its way."""
        reasons = filter(None, (self.white_dice.refusal(state, field) for field in state.herds[state.turn]))
        dull = (refusals.ALREADY_HOME, refusals.HAS_MOVED)
        return min(reasons, key=lambda reason: [reason == each for each in dull])

    def can_overrule(self, state: State, attempt: str) -> bool:
        tried = Attempt.read(attempt)
        return not (tried and _looks_on(state, tried.piece)) and super().can_overrule(state, attempt)

    def overrule(self, state: State, attempt: str) -> Correction | None:
        """A move by the white dice may start a fight. Otherwise a piece that is landed on gives way."""
        tried = Attempt.read(attempt)
        if tried is None or tried.target is None or _looks_on(state, tried.piece):
            return None
        piece, target = tried.piece, tried.target
        position = self.relocate(self.position(state), piece, target) | {OVERRULED: attempt}
        by_whites = self._goes_by_whites(state, piece)
        shared = self.board[target].kind not in (ORANGE, RIVERBED, HOME)
        for other in self.pieces(state):
            defends = by_whites and other.owner not in (piece.owner, T_REX)
            if other.field == target != piece.field and not (shared or defends):
                position = self.relocate(position, other, self._way_out(state, piece, other))
        if by_whites or (piece.owner == T_REX and state.whites):
            return Correction({**position, PLAYS_ON: True}, self.seats[state.turn])
        return Correction({**position, PLAYS_ON: False}, self.seats[self.next_turn(state)[0]])

    def _goes_by_whites(self, state: State, piece: Piece) -> bool:
        return bool(state.whites) and piece.owner == self.seats[state.turn]

    def _way_out(self, state: State, comer: Piece, other: Piece) -> str:
        if T_REX in (comer.owner, other.owner):
            return self.den
        taken = {piece.field for piece in self.pieces(state)}
        return next((f for f in self.riverbed if f not in taken), self.places(other)[0])

    # Notation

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
        home = [seat for seat, herd in enumerate(herds) if self.courses[seat].all_home(herd)]
        first, turns, finished = self.resume(home, turn, ongoing)
        state = State(herds, position[T_REX], first, turns, finished)
        if ongoing and ongoing.turn == first:
            state = self._resumed(state, ongoing, position)
        if state.fight:
            position = self.relocate(position, Piece(self.seats[first], state.fight.field), self.den)
        self.check_pieces(position, HERD, alone_on=(ORANGE, RIVERBED, HOME))
        return state

    def _resumed(self, state: State, ongoing: State, position: Position) -> State:
        if fight := ongoing.fight:
            stands = all(fight.field in state.herds[seat] for seat in (state.turn, fight.defender))
            return state._replace(fight=fight) if stands else self._end_turn(state)
        allowed = Attempt.allowed_in(position)
        if allowed and allowed.target and self._goes_by_whites(ongoing, allowed.piece):
            move = self.white_dice.nearest(ongoing, allowed.piece.field, allowed.target)
            if (defender := self.white_dice.rival_on(state, move.target)) is not None:
                return state._replace(fight=Fight(move.target, defender))
            after = self.white_dice.after(ongoing, move)
            state = state._replace(whites=after.whites, resting=after.resting)
            return state if state.whites else self._end_turn(state)
        if position.get(PLAYS_ON, not ongoing.black):
            resting = _still_resting(ongoing, state.herds[state.turn])
            return state._replace(whites=ongoing.whites, resting=resting, roll_off=ongoing.roll_off)
        return state


def _still_resting(ongoing: State, herd: tuple[str, ...]) -> tuple[str, ...]:
    """A dinosaur that has had its move is done for the turn, wherever it is put."""
    come = (Counter(herd) - Counter(ongoing.herds[ongoing.turn])).elements()
    return tuple(field if field in herd else next(come, field) for field in ongoing.resting)


def _looks_on(state: State, piece: Piece) -> bool:
    """Whether there is a fight in which this piece has no part."""
    return state.fight is not None and piece.field != state.fight.field
