"""The rules of Člověče nezlob se (CL). Its one decision reads "move 7 12"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from typing import ClassVar, Final, Literal, TypeAlias

from prehistoric.core.chance import COLOUR_DIE, NUMBER_DIE, SIX, Throw, faces_of
from prehistoric.core.colours import colour_of, face_of
from prehistoric.core.events import Events, KnockedOut, LostThrow, Moved, Obliged, Piece, ThrowsAgain, emit
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS
from prehistoric.core.pieces import check_pieces
from prehistoric.core.position import Position
from prehistoric.core.race import Race
from prehistoric.core.setup import Setup
from prehistoric.core.tries import TRIES, one_try_fewer
from prehistoric.core.tuples import with_item, with_move
from prehistoric.games.clovece import FEWER_PIECES, ON_THE_START, pieces_with, refusals
from prehistoric.games.clovece.board_tables import NOWHERE, START, YARD, Course

Move: TypeAlias = tuple[int, int]
"""From one step of the mover's course to another."""
Pieces: TypeAlias = tuple[tuple[int, ...], ...]


# `Final` keeps it unchanged. Freezing it would make the engine a third slower.
@dataclass(slots=True, unsafe_hash=True)
class State:
    """A game of Člověče at one moment."""

    pieces: Final[Pieces]
    """For each seat, its pieces' steps along its course, in order."""
    newcomers: Final[frozenset[int]]
    """The seats that have yet to enter a piece."""
    finished: Final[tuple[int, ...]]
    turn: Final[int]
    turns: Final[int]
    tries: Final[int] = 1
    throw: Final[int] = 0
    """What is to be played, or 0 before the throw."""
    again: Final[bool] = False
    """Whether a six has been played in this turn."""


class Clovece(Race[State]):
    """The rules of Člověče, nezlob se. They include its refereeing, so that the tournament has one parent."""

    state_type: ClassVar[type[State]] = State
    waiting_fields = ("yard",)
    moving_rule = "CL-4"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        option = self.options.get
        self.count = pieces_with(self.options)
        self.counts = [max(self.count - setup.help_for(seat).get(FEWER_PIECES, 0), 1) for seat in self.seats]
        self.by_colour = option("die") == "colour"
        self.shows_colours = self.by_colour or setup.mode == "referee"
        self.tries_rule = option("three_tries")
        self.die = COLOUR_DIE if self.by_colour else NUMBER_DIE
        self.six = face_of(str(option("six_colour"))) if self.by_colour else SIX
        self.courses = [Course(self.board, seat, self.count) for seat in self.seats]
        self.crossings = [course.crossings(self.courses) for course in self.courses]
        self._ahead = [course.next_of_colour() for course in self.courses if self.by_colour]
        self._targets = cache(self._work_out_targets)
        self._read_action = cache(self._parse_action)
        self._action = [cache(partial(self._write_action, course)) for course in self.courses]

    def start(self) -> State:
        ahead = (self.options.get("head_start") or ON_THE_START in self.setup.help_for(s) for s in self.seats)
        pieces = tuple(
            (*[YARD] * (count - 1), START if out else YARD)
            for count, out in zip(self.counts, ahead, strict=True)
        )
        everyone = frozenset(range(len(self.seats)))
        return self.begin_turn(pieces, everyone, (), self.first, 0)

    def chance(self, state: State) -> Throw | None:
        return None if state.throw else self.die

    def actions(self, state: State) -> Sequence[str]:
        moves = self.open_moves(state)
        if len(moves) < 2:
            return (self._action[state.turn](moves[0]) if moves else PASS,)
        if duty := self.duty(state, moves):
            _, moves = duty
        return list(map(self._action[state.turn], moves))

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if not state.throw:
            return self.thrown(state, faces_of(action)[0], events)
        if action != PASS:
            if events is not None and (duty := self.binding_duty(state)) and len(self.actions(state)) == 1:
                events.append(Obliged(self.actor(state), duty))
            piece, target = self._read_action(state.turn, action)
            return self.land(state, piece, target, events)
        if events is not None:
            events.append(LostThrow(self.actor(state), self.why_lost(state)))
        return self.played(state, state.pieces, state.newcomers, state.finished, events)

    # A turn

    def begin_turn(
        self, pieces: Pieces, newcomers: frozenset[int], finished: tuple[int, ...], turn: int, turns: int
    ) -> State:
        tries = (
            TRIES
            if self.tries_rule != "never" and self.has_tries(pieces[turn], turn, turns, newcomers)
            else 1
        )
        return self.state_type(pieces, newcomers, finished, turn, turns, tries)

    def has_tries(self, own: tuple[int, ...], turn: int, turns: int, newcomers: frozenset[int]) -> bool:
        """CL-1."""
        match self.tries_rule:
            case "never":
                return False
            case "first-turn":
                return turn in newcomers and turns < len(self.seats) and not any(own)
            case "until-entered":
                return turn in newcomers and not any(own)
        out = own[own.count(YARD) :]
        return not out or out[0] == self.courses[turn].deepest - len(out) + 1

    def thrown(self, state: State, face: int, events: Events) -> State:
        tries, throw = 1, face
        if state.tries > 1 and face != self.six:
            tries, throw = one_try_fewer(state.tries, self.actor(state), events), 0
        return self.state_type(
            state.pieces, state.newcomers, state.finished, state.turn, state.turns, tries, throw, state.again
        )

    def land(self, state: State, piece: Piece, target: str, events: Events = None) -> State:
        seat = self.seats.index(piece.owner)
        course, pieces = self.courses[seat], [*state.pieces]
        origin, step = course.steps[piece.field], course.steps[target]
        pieces[seat] = with_move(pieces[seat], origin, step)
        if events is not None:
            events.append(self._going(state, seat, (origin, step)))
        if victim := self.victim(state, step, seat):  # CL-5
            rival, their_step = victim
            pieces[rival] = with_move(pieces[rival], their_step, YARD)
            yard = self.courses[rival].fields[YARD]
            emit(events, KnockedOut, piece.owner, Piece(self.seats[rival], target), (yard,))
        newcomers = state.newcomers - {seat} if origin == YARD else state.newcomers
        finished = state.finished
        if finished or course.in_goal(step):  # CL-7
            finished = self.finished_with(finished, self.home(pieces), events)
        return self.played(state, tuple(pieces), newcomers, finished, events)

    def played(
        self,
        state: State,
        pieces: Pieces,
        newcomers: frozenset[int],
        finished: tuple[int, ...],
        events: Events,
    ) -> State:
        """After a throw has been played or lost: a six earns another (CL-2)."""
        if state.throw != self.six or state.turn in finished:
            turn, turns = self.next_turn(state, finished)
            return self.begin_turn(pieces, newcomers, finished, turn, turns)
        emit(events, ThrowsAgain, self.seats[state.turn])
        return self.state_type(pieces, newcomers, finished, state.turn, state.turns, again=True)

    def home(self, pieces: Sequence[tuple[int, ...]]) -> list[int]:
        return [seat for seat, own in enumerate(pieces) if self.courses[seat].in_goal(own[0])]

    def _going(self, state: State, seat: int, move: Move) -> Moved:
        colour, fields, (origin, step) = self.seats[seat], self.courses[seat].fields, move
        line = tuple(fields[each] for each in reversed(state.pieces[seat]) if each != YARD)
        path = tuple(fields[origin + 1 : step + 1])
        manner: Literal["hop", "fly"] = "fly" if origin == YARD else "hop"
        return Moved(colour, Piece(colour, fields[origin]), path, manner, line=line)

    # Legal moves

    def targets(self, state: State) -> Sequence[int]:
        """For each step, where the throw would take a piece if none of its own were in the way."""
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
            if origin != previous and (target := targets[origin]) != NOWHERE and target not in own:  # CL-4
                moves.append((origin, target))
            previous = origin
        return moves

    def duty(self, state: State, moves: list[Move]) -> tuple[Refusal, list[Move]] | None:
        """The first rule that forces some of these moves: its word to the others, and those it forces."""
        own, must = state.pieces[state.turn], self.options  # CL-10
        if must["must_enter"] and moves[0][0] == YARD:
            return refusals.MUST_ENTER, moves[:1]
        if must["clear_start"] and START in own and YARD in own and (leaving := leaving_start(moves)):
            return refusals.CLEAR_START, leaving
        if must["must_capture"] and (captures := self.captures(state, moves)):
            return refusals.MUST_CAPTURE, captures
        return None

    def binding_duty(self, state: State) -> Refusal | None:
        """The duty that forbids some move which the board would allow."""
        moves = self.open_moves(state)
        duty = self.duty(state, moves) if moves else None
        return duty[0] if duty and len(duty[1]) < len(moves) else None

    def victim(self, state: State, step: int, seat: int | None = None) -> tuple[int, int] | None:
        """The seat and step of the rival on this step of a seat's course: by default, the mover's."""
        for rival, theirs in self.crossings[state.turn if seat is None else seat][step]:
            if theirs in state.pieces[rival]:
                return rival, theirs
        return None

    def captures(self, state: State, moves: list[Move]) -> list[Move]:
        return [(origin, target) for origin, target in moves if self.victim(state, target)]

    # At a real table: positions, why a piece cannot move, and what people may allow

    def position(self, state: State) -> Position:
        return {
            seat: [self.field_name(seat, course.fields[step]) for step in own]
            for seat, course, own in zip(self.seats, self.courses, state.pieces, strict=True)
        }

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        check_pieces(
            self, position, dict(zip(self.seats, self.counts, strict=True)), alone_on=("ring", "goal")
        )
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

    # Actions as text

    def read_action(self, turn: int, action: str) -> Move:
        (piece, target), steps = self._read_action(turn, action), self.courses[turn].steps
        return steps[piece.field], steps[target]

    def _parse_action(self, turn: int, action: str) -> tuple[Piece, str]:
        origin, target = (self.field_id(self.seats[turn], name) for name in action.split()[1:])
        return Piece(self.seats[turn], origin), target

    def _write_action(self, course: Course, move: Move) -> str:
        origin, target = (self.field_name(course.colour, course.fields[step]) for step in move)
        return f"move {origin} {target}"


def leaving_start(moves: list[Move]) -> list[Move]:
    return [(origin, target) for origin, target in moves if origin == START]
