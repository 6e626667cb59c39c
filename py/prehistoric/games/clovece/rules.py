"""The rules of Člověče nezlob se (CL)."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple, TypeAlias

from prehistoric.core.boardgame import OVERRULED
from prehistoric.core.chance import COLOUR_DIE, NUMBER_DIE, SIX, Throw, faces_of
from prehistoric.core.colours import colour_of, face_of
from prehistoric.core.events import (
    Event,
    Events,
    KnockedOut,
    LostThrow,
    Moved,
    Piece,
    ThrowsAgain,
)
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS
from prehistoric.core.position import Position
from prehistoric.core.race import Race
from prehistoric.core.rolloff import RollOff
from prehistoric.core.setup import Setup
from prehistoric.core.tries import TRIES, one_try_fewer
from prehistoric.core.tuples import with_move
from prehistoric.games.clovece import refusals
from prehistoric.games.clovece.course import FULL_SET, NOWHERE, START, YARD, Course

DUTIES = ("must_enter", "clear_start", "must_capture")
Move: TypeAlias = tuple[int, int]
Pieces: TypeAlias = tuple[tuple[int, ...], ...]


class State(NamedTuple):
    pieces: Pieces
    """For each seat, its pieces' steps along its course, in order."""
    turn: int
    turns: int
    throw: int
    """What is to be played, or 0 before the throw."""
    tries: int
    newcomers: frozenset[int]
    """The seats that have yet to enter a piece."""
    finished: tuple[int, ...]
    again: bool = False
    """Whether a six has been played in this turn, after which there are no tries (CL-1)."""
    # The tournament's own: sixes that wait to be summed, this turn's entry, and the throw for who starts.
    sixes: int = 0
    entered: bool = False
    roll_off: RollOff | None = None


# A game makes two states for each throw, and this takes half the time of `State(...)`. It needs every field.
_state: Callable[[tuple[object, ...]], State] = partial(tuple.__new__, State)


class Clovece(Race[State]):
    moving_rule = "CL-4"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        option = self.options.get
        self.count = int(option("pieces", FULL_SET))
        self.by_colour = option("die") == "colour"
        self.shows_colours = self.by_colour or setup.mode == "referee"
        self.die = COLOUR_DIE if self.by_colour else NUMBER_DIE
        self.six = face_of(str(option("six_colour"))) if self.by_colour else SIX
        self.must_enter, self.clear_start, self.must_capture = map(option, DUTIES)
        self.ever_tries = option("three_tries") != "never"
        self.courses = [Course(self.board, seat) for seat in self.seats]
        self._ahead = [course.next_of_colour() for course in self.courses if self.by_colour]
        self.crossings = [course.crossings(self.courses) for course in self.courses]
        self._targets = cache(self._work_out_targets)
        self.read_action = cache(self._read_action)
        self._action = [cache(partial(self._write_action, course)) for course in self.courses]

    def start(self) -> State:
        own = (YARD,) * (self.count - 1) + (START if self.options.get("head_start") else YARD,)
        everyone = frozenset(range(len(self.seats)))
        return self.begin_turn((own,) * len(self.seats), self.first, 0, everyone, ())

    def chance(self, state: State) -> Throw | None:
        return None if state.throw else self.die

    def actions(self, state: State) -> Sequence[str]:
        moves = self.open_moves(state)
        if len(moves) < 2:
            return (self._action[state.turn](moves[0]) if moves else PASS,)
        duty = self.duty(state, moves)
        return list(map(self._action[state.turn], duty[1] if duty else moves))

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if not state.throw:
            return self.thrown(state, faces_of(action)[0], events)
        if action == PASS:
            if events is not None:
                events.append(LostThrow(self.actor(state), self._why_lost(state)))
            return self.played(state, state.pieces, state.newcomers, events)
        return self._moved(state, self.read_action(state.turn, action), events)

    # A turn

    def begin_turn(
        self, pieces: Pieces, turn: int, turns: int, newcomers: frozenset[int], finished: tuple[int, ...]
    ) -> State:
        tries = TRIES if self.ever_tries and self.has_tries(pieces[turn], turn, turns, newcomers) else 1
        return _state((pieces, turn, turns, 0, tries, newcomers, finished, False, 0, False, None))

    def has_tries(self, own: tuple[int, ...], turn: int, turns: int, newcomers: frozenset[int]) -> bool:
        """CL-1."""
        match self.options["three_tries"]:
            case "first-turn":
                return turn in newcomers and turns < len(self.seats) and not any(own)
            case "until-entered":
                return turn in newcomers and not any(own)
            case "when-stuck":
                out = own[own.count(YARD) :]
                return not out or out[0] == self.courses[turn].deepest - len(out) + 1
        return False

    def thrown(self, state: State, face: int, events: Events) -> State:
        pieces, turn, turns, _, tries, newcomers, finished, again, _, _, _ = state
        if tries > 1 and face != self.six:
            tries = one_try_fewer(tries, self.seats[turn], events)
            return _state((pieces, turn, turns, 0, tries, newcomers, finished, again, 0, False, None))
        return _state((pieces, turn, turns, face, 1, newcomers, finished, again, 0, False, None))

    def played(self, state: State, pieces: Pieces, newcomers: frozenset[int], events: Events) -> State:
        """After a throw has been played or lost: a six earns another (CL-2)."""
        if state.throw != self.six:
            if state.finished:
                return self.begin_turn(
                    pieces, *self.next_turn(state, state.finished), newcomers, state.finished
                )
            return self.begin_turn(pieces, (state.turn + 1) % len(pieces), state.turns + 1, newcomers, ())
        if events is not None:
            events.append(ThrowsAgain(self.actor(state)))
        return State(pieces, state.turn, state.turns, 0, 1, newcomers, state.finished, again=True)

    def _moved(self, state: State, move: Move, events: Events) -> State:
        turn, (origin, target) = state.turn, move
        pieces = [*state.pieces]
        pieces[turn] = own = with_move(pieces[turn], origin, target)
        victim = self.victim(state, target)
        if victim:
            pieces[victim[0]] = with_move(pieces[victim[0]], victim[1], YARD)
        if events is not None:
            events += self._events_of(state, move, victim)
        newcomers = state.newcomers - {turn} if origin == YARD else state.newcomers
        if own[0] <= self.courses[turn].last_ring:
            return self.played(state, tuple(pieces), newcomers, events)
        finished = self.finish(state, events)  # CL-7
        return self.begin_turn(tuple(pieces), *self.next_turn(state, finished), newcomers, finished)

    def _events_of(self, state: State, move: Move, victim: tuple[int, int] | None) -> list[Event]:
        seat, fields, (origin, target) = self.actor(state), self.courses[state.turn].fields, move
        path = tuple(fields[origin + 1 : target + 1])
        line = tuple(fields[step] for step in reversed(state.pieces[state.turn]) if step != YARD)
        manner: Literal["hop", "fly"] = "hop" if origin else "fly"
        events: list[Event] = [Moved(seat, Piece(seat, fields[origin]), path, manner, line=line)]
        if victim:
            rival = self.courses[victim[0]]
            events.append(KnockedOut(seat, Piece(rival.colour, fields[target]), (rival.fields[YARD],)))
        return events

    # Legal moves, and why the others are not

    def target(self, state: State, origin: int) -> int:
        """Where the throw would take a piece if none of its own were in the way, or `NOWHERE`."""
        return self.targets(state)[origin]

    def targets(self, state: State) -> Sequence[int]:
        if not self.by_colour:
            return self._targets(state.turn, state.throw)
        free = self.courses[state.turn].deepest
        while free in state.pieces[state.turn]:
            free -= 1
        return self._targets(state.turn, state.throw, free)

    def _work_out_targets(self, turn: int, throw: int, free_goal: int = NOWHERE) -> list[int]:
        course, entry = self.courses[turn], START if throw == self.six else NOWHERE  # CL-3
        onward = self._ahead[turn][throw] if self.by_colour else course.counted(throw)
        if self.by_colour and colour_of(throw) == course.colour:  # CL-9
            onward = [free_goal if to == NOWHERE and course.on_ring(n) else to for n, to in enumerate(onward)]
        return [entry, *onward[START:]]

    def open_moves(self, state: State) -> list[Move]:
        """The moves that the board allows, before any duty narrows them."""
        own, targets = state.pieces[state.turn], self.targets(state)
        moves, previous = [], NOWHERE
        for origin in own:
            if origin != previous and (target := targets[origin]) != NOWHERE and target not in own:
                moves.append((origin, target))
            previous = origin
        return moves

    def duty(self, state: State, moves: list[Move]) -> tuple[Refusal, list[Move]] | None:
        """The first rule that forces some of these moves: its word to the others, and those it forces."""
        own = state.pieces[state.turn]  # CL-10
        if self.must_enter and moves[0][0] == YARD:
            return refusals.MUST_ENTER, moves[:1]
        if self.clear_start and START in own and YARD in own and (leaving := leaving_start(moves)):
            return refusals.CLEAR_START, leaving
        if self.must_capture and (captures := self.captures(state, moves)):
            return refusals.MUST_CAPTURE, captures
        return None

    def victim(self, state: State, target: int) -> tuple[int, int] | None:
        """The seat and step of the rival who stands where a move ends (CL-5)."""
        pieces = state.pieces
        for rival, step in self.crossings[state.turn][target]:
            if step in pieces[rival]:
                return rival, step
        return None

    def captures(self, state: State, moves: list[Move]) -> list[Move]:
        return [move for move in moves if self.victim(state, move[1])]

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        course = self.courses[state.turn]
        origin = course.steps[piece.field]
        target = self.target(state, origin)
        if target == NOWHERE:
            return self.no_way(state, origin)
        moves = self.open_moves(state)
        if (origin, target) not in moves:
            return refusals.OWN_PIECE.at(course.fields[target])
        duty = self.duty(state, moves)
        return duty[0].at(course.fields[target]) if duty and (origin, target) not in duty[1] else None

    def no_way(self, state: State, origin: int) -> Refusal:
        course = self.courses[state.turn]
        if origin == YARD:
            return refusals.needs_six(colour_of(self.six) if self.by_colour else None).at(
                course.fields[START]
            )
        if origin == course.deepest or (self.by_colour and course.in_goal(origin)):
            return refusals.ALREADY_HOME
        return refusals.needs_own_colour(course.colour) if self.by_colour else refusals.TOO_FAR

    def _why_lost(self, state: State) -> Refusal:
        """The reason of the piece that people look at first: the leader on the ring, else the hindmost."""
        course, own = self.courses[state.turn], state.pieces[state.turn]
        step = max(filter(course.on_ring, own), default=own[0])
        reason = self.piece_refusal(state, Piece(course.colour, course.fields[step]))
        assert reason is not None
        return reason

    # Notation

    def _read_action(self, turn: int, action: str) -> Move:
        origin, target = self._steps(self.courses[turn], action.split()[1:])
        return origin, target

    def _write_action(self, course: Course, move: Move) -> str:
        return "move {} {}".format(*self._names(course, move))

    def position(self, state: State) -> Position:
        return {c.colour: self._names(c, own) for c, own in zip(self.courses, state.pieces, strict=True)}

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        self.check_pieces(position, self.count, alone_on=("ring", "goal"))
        pieces = tuple(tuple(sorted(self._steps(course, position[course.colour]))) for course in self.courses)
        home = [seat for seat, own in enumerate(pieces) if self.courses[seat].in_goal(own[0])]
        first, turns, finished = self.resume(home, turn, ongoing)
        newcomers = frozenset(
            seat for seat in (ongoing.newcomers if ongoing else ()) if not any(pieces[seat])
        )
        spent = OVERRULED in position
        if ongoing and spent:
            turns += (first - ongoing.turn) % len(self.seats)  # First turns are counted (CL-1).
        state = self.begin_turn(pieces, first, turns, newcomers, finished)
        goes_on = ongoing and ongoing.turn == first and (ongoing.again or spent)
        return state._replace(tries=1, again=True) if goes_on else state

    def places(self, piece: Piece) -> Sequence[str]:
        return self.courses[self.seats.index(piece.owner)].fields

    def after_overruling(
        self, state: State, position: Position, piece: Piece, target: str
    ) -> tuple[Position, bool]:
        for other in self.pieces(state):
            if other.field == target and other.field != piece.field and self.board[target].kind != "yard":
                position = self.relocate(position, other, self.places(other)[YARD])
        return position, state.throw == self.six

    def _steps(self, course: Course, names: Sequence[str]) -> list[int]:
        return [course.steps[self.field_id(course.colour, name)] for name in names]

    def _names(self, course: Course, steps: Sequence[int]) -> list[str]:
        return [self.field_name(course.colour, course.fields[step]) for step in steps]


def leaving_start(moves: list[Move]) -> list[Move]:
    return [move for move in moves if move[0] == START]
