"""Stěhování rodu at a real table: its positions, and why a piece cannot move."""

from collections.abc import Sequence
from typing import Any

from prehistoric.core.boardgame import Attempt
from prehistoric.core.chance import SIX
from prehistoric.core.events import Piece
from prehistoric.core.fault import N_, Fault, Refusal
from prehistoric.core.pieces import check_pieces
from prehistoric.core.position import Position
from prehistoric.games.stehovani import refusals
from prehistoric.games.stehovani.board_tables import DEN, MOTHER, YOUNG, Course
from prehistoric.games.stehovani.landing import Family, Move
from prehistoric.games.stehovani.rules import State, Stehovani, brood_with


class RefereedStehovani(Stehovani):
    """Stěhování's rules, with its positions and the reasons for its refusals."""

    piece_kinds = (MOTHER, YOUNG)
    moving_rule = "ST-3"

    def position(self, state: State) -> Position:
        return {
            course.colour: {
                MOTHER: self.step_name(course, family.mother),
                YOUNG: [self.step_name(course, step) for step in family.young],
                "left_goal": family.left_goal,
            }
            for course, family in zip(self.courses, state.families, strict=True)
        }

    def arrange(self, position: Position, turn: str, ongoing: State | None = None) -> State:
        families = tuple(self._read_family(course, position[course.colour]) for course in self.courses)
        counts = dict.fromkeys(self.seats, brood_with(self.options) + 1)
        check_pieces(self, position, counts, alone_on=("lane", "spur", "pond"))
        home = self.home(families)
        return self.begin_turn(families, *self.resume(home, turn, ongoing))

    def _read_family(self, course: Course, entry: Any) -> Family:
        young = tuple(sorted(self.step_named(course, name) for name in entry[YOUNG]))
        family = Family(self.step_named(course, entry[MOTHER]), young, entry.get("left_goal", False))
        if not isinstance(family.left_goal, bool):
            raise TypeError
        for step in filter(family.has, course.obstacles):
            raise Fault(N_("Nobody stays on an obstacle."), field=course.fields[step])
        return family

    def places(self, piece: Piece) -> Sequence[str]:
        course = self.course_of[piece.owner]
        return [course.fields[step] for step in course.places(piece.kind)]

    def piece_refusal(self, state: State, piece: Piece) -> Refusal | None:
        course = self.courses[state.turn]
        origin = course.steps[piece.field]
        reasons = []
        for end in course.ends[piece.kind][state.throw][origin]:
            reason = self.hindrance(state, Move(piece.kind, origin, end))
            if reason is None:
                return None
            reasons.append(reason.at(course.fields[end]))
        return reasons[0] if reasons else _no_way(course, piece.kind, origin)

    def attempt_refusal(self, state: State, tried: Attempt) -> Refusal:
        """A mother has two ways, so the field that was tried says which of them is meant."""
        course = self.courses[state.turn]
        mine = state.throw and tried.piece.owner == course.colour and tried.piece in self.pieces(state)
        if mine and tried.target in course.steps:
            move = Move(tried.piece.kind, course.steps[tried.piece.field], course.steps[tried.target])
            if reason := self._wrong_way(state, move):
                return reason.at(tried.target)
        return super().attempt_refusal(state, tried)

    def _wrong_way(self, state: State, move: Move) -> Refusal | None:
        course, (kind, origin, target) = self.courses[state.turn], move
        if target in course.ends[kind][state.throw][origin]:
            return self.hindrance(state, move)
        if kind == YOUNG:
            return refusals.FORWARD_ONLY if target < origin <= course.goal else None
        if target == course.goal and origin < course.goal < origin + state.throw:
            return refusals.TOO_FAR.given(count=course.goal - origin)
        return refusals.NO_WAY_BACK if target == DEN else None

    def why_lost(self, state: State) -> Refusal:
        """The reason of the piece that people will look at first: one on its way, else one that waits."""
        course, family = self.courses[state.turn], state.families[state.turn]
        pieces = [(YOUNG, step) for step in reversed(family.young)] + [(MOTHER, family.mother)]
        waiting = (DEN, course.refuge, course.pond)
        kind, step = min(pieces, key=lambda piece: (piece[1] == course.goal, piece[1] in waiting))
        reason = self.piece_refusal(state, Piece(course.colour, course.fields[step], kind))
        assert reason is not None
        return reason

    def with_miss(self, state: State, face: int) -> State:
        return state._replace(throw=face)


def _no_way(course: Course, kind: str, origin: int) -> Refusal:
    """Why a throw leads nowhere, even on an empty board."""
    if origin == DEN:
        reason = refusals.MOTHER_WAITS if kind == MOTHER else refusals.YOUNG_WAITS
    elif origin in (course.refuge, course.pond):
        reason = refusals.IN_POND if kind == MOTHER else refusals.IN_REFUGE
    elif origin == course.goal:
        return refusals.NO_WAY_BACK if kind == MOTHER else refusals.ALREADY_HOME
    else:
        return refusals.TOO_FAR.given(count=course.goal - course.advance(origin))
    return reason.at(course.fields[course.ends[kind][SIX][origin][0]])
