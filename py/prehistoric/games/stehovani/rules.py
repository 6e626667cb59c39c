"""The rules of Stěhování rodu (ST)."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from prehistoric.core.chance import NUMBER_DIE, Throw, faces_of
from prehistoric.core.colours import PLAYER_COLOURS
from prehistoric.core.events import Events, LostThrow, Moved, Piece
from prehistoric.core.family import is_short
from prehistoric.core.fault import Refusal
from prehistoric.core.game import PASS
from prehistoric.core.options import Options
from prehistoric.core.race import Race
from prehistoric.core.seating import opposite
from prehistoric.core.setup import Setup
from prehistoric.core.tries import TRIES, one_try_fewer
from prehistoric.games.stehovani import refusals
from prehistoric.games.stehovani.board_tables import (
    DEN,
    ENTRY,
    MOTHER,
    YOUNG,
    YOUNG_ENTER,
    Course,
    courses_of,
)
from prehistoric.games.stehovani.events import Stayed
from prehistoric.games.stehovani.landing import Family, Landing, Move

BROOD, SHORT_BROOD = 4, 1


class State(NamedTuple):
    """A game of Stěhování at one moment."""

    families: tuple[Family, ...]
    turn: int
    turns: int
    throw: int
    """What is to be played, or 0 before the throw."""
    tries: int
    finished: tuple[int, ...]


class Stehovani(Race[State]):
    """The rules of Stěhování."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.blocks = self.options["own_pieces"] == "block"
        self.course_of = courses_of(self.board, setup.seating)
        self.courses = [self.course_of[seat] for seat in self.seats]
        across = (opposite(seat, setup.seating) for seat in self.seats)
        self.rivals = [self.seats.index(seat) if seat in self.seats else None for seat in across]
        self._goals = {
            colour: self.course_of[colour].fields[self.course_of[colour].goal] for colour in PLAYER_COLOURS
        }
        self._action = cache(self._write_action)
        self.read_action = cache(self._read_action)

    def start(self) -> State:
        mother = ENTRY if is_short(self.options) else DEN
        families = tuple(Family(mother, (DEN,) * brood_with(self.options)) for _seat in self.seats)
        return self.begin_turn(families, self.first, 0, ())

    def chance(self, state: State) -> Throw | None:
        return None if state.throw else NUMBER_DIE

    def actions(self, state: State) -> Sequence[str]:
        moves = self.moves(state)
        actions = [self._action(state.turn, move) for move in moves]
        if all(move.origin == self.courses[state.turn].goal for move in moves):  # ALL-3, ST-11
            return [PASS, *actions]
        return actions

    def apply(self, state: State, action: str, events: Events = None) -> State:
        if not state.throw:
            return self._thrown(state, faces_of(action)[0], events)
        seat, fields = self.actor(state), self.courses[state.turn].fields
        if action != PASS:
            kind, origin, target = self.read_action(state.turn, action)
            return self.land(state, Piece(seat, fields[origin], kind), fields[target], events)
        if events is not None:
            events.append(Stayed(seat) if self.moves(state) else LostThrow(seat, self.why_lost(state)))
        return self.begin_turn(state.families, *self.next_turn(state, state.finished), state.finished)

    def land(self, state: State, piece: Piece, target: str, events: Events = None) -> State:
        seat, steps = self.seats.index(piece.owner), self.course_of[piece.owner].steps
        move = Move(piece.kind, steps[piece.field], steps[target])
        if events is not None:
            events.append(self._going(state, seat, move))
        families = self.families_after(state, seat, move, events) if target != piece.field else state.families
        finished = self.finished_with(state.finished, self.home(families), events)  # ST-12
        return self.begin_turn(families, *self.next_turn(state, finished), finished)

    # A turn

    def begin_turn(
        self, families: tuple[Family, ...], turn: int, turns: int, finished: tuple[int, ...]
    ) -> State:
        return State(families, turn, turns, 0, TRIES if all_at_home(families[turn]) else 1, finished)  # ST-1

    def _thrown(self, state: State, face: int, events: Events) -> State:
        if state.tries > 1 and face not in YOUNG_ENTER:
            return state._replace(tries=one_try_fewer(state.tries, self.actor(state), events))
        return State(state.families, state.turn, state.turns, face, 1, state.finished)

    def families_after(
        self, state: State, seat: int, move: Move, events: Events = None
    ) -> tuple[Family, ...]:
        """Nothing affects a family that has finished (ALL-5)."""
        rival = None if self.rivals[seat] in state.finished else self.rivals[seat]
        return Landing(self.courses, state.families, seat, rival, events).play(move)

    def home(self, families: Sequence[Family]) -> list[int]:
        return [seat for seat, family in enumerate(families) if self.has_moved_in(seat, family)]

    def has_moved_in(self, seat: int, family: Family) -> bool:
        goal = self.courses[seat].goal
        return family.mother == goal and family.young.count(goal) == len(family.young)

    def goes_back(self, move: Moved) -> bool:
        course = self.course_of[move.piece.owner]
        return course.steps[move.path[-1]] < course.steps[move.piece.field] <= course.goal

    def _going(self, state: State, seat: int, move: Move) -> Moved:
        course, young = self.courses[seat], {*state.families[seat].young} if move.kind == YOUNG else ()
        path = tuple(course.fields[step] for step in course.path(move.origin, move.target))
        out = sorted(set(young) - {DEN, course.refuge, course.goal}, key=course.advance, reverse=True)
        piece = Piece(course.colour, course.fields[move.origin], move.kind)
        return Moved(course.colour, piece, path, line=tuple(course.fields[step] for step in out))

    # Legal moves

    def moves(self, state: State) -> list[Move]:
        family, ends = state.families[state.turn], self.courses[state.turn].ends
        young_ends = ends[YOUNG][state.throw]
        moves = [Move(YOUNG, step, end) for step in dict.fromkeys(family.young) for end in young_ends[step]]
        moves += [Move(MOTHER, family.mother, end) for end in ends[MOTHER][state.throw][family.mother]]
        return [move for move in moves if self.hindrance(state, move) is None]

    def shut_to(self, state: State, seat: int, kind: str) -> Refusal | None:
        """Why a seat's mother or young may not enter the opposite den now (ST-9 to ST-11)."""
        family, rival = state.families[seat], self.rivals[seat]
        if rival in self.departed:
            rival = None
        if rival is not None and state.families[rival].mother == DEN:
            return refusals.MOTHER_AT_HOME if kind == MOTHER else refusals.DEN_SHUT
        if kind == YOUNG:
            return refusals.DEN_SHUT if rival is not None and DEN in state.families[rival].young else None
        if family.left_goal and family.young.count(self.courses[seat].goal) < len(family.young):
            return refusals.YOUNG_FIRST
        return None

    def hindrance(self, state: State, move: Move) -> Refusal | None:
        course, family = self.courses[state.turn], state.families[state.turn]
        if move.target == course.goal:
            return self.shut_to(state, state.turn, move.kind)
        if move.target == course.water or not family.has(move.target):
            return None
        if move.kind == MOTHER:  # ST-5
            return refusals.OWN_YOUNG
        return refusals.OWN_FAMILY if self.blocks else None

    # Actions as text

    def field_id(self, owner: str, name: str) -> str:
        is_goal = name == "goal" and name not in self.board
        return self._goals[owner] if is_goal else super().field_id(owner, name)

    def field_name(self, owner: str, field_id: str) -> str:
        is_goal = field_id == self._goals[owner] and "goal" not in self.board
        return "goal" if is_goal else super().field_name(owner, field_id)

    def step_name(self, course: Course, step: int) -> str:
        return self.field_name(course.colour, course.fields[step])

    def step_named(self, course: Course, name: str) -> int:
        return course.steps[self.field_id(course.colour, name)]

    def _write_action(self, seat: int, move: Move) -> str:
        return " ".join([move.kind, *(self.step_name(self.courses[seat], step) for step in move[1:])])

    def _read_action(self, seat: int, action: str) -> Move:
        kind, origin, target = action.split()
        return Move(
            kind, self.step_named(self.courses[seat], origin), self.step_named(self.courses[seat], target)
        )


def brood_with(options: Options) -> int:
    return SHORT_BROOD if is_short(options) else BROOD


def all_at_home(family: Family) -> bool:
    return family.mother == DEN and family.young.count(DEN) == len(family.young)
