"""What follows when a piece lands: who is knocked out, and where to."""

from collections.abc import Sequence
from typing import NamedTuple

from prehistoric.core.events import Events, KnockedOut, Moved, Piece
from prehistoric.core.tuples import with_move
from prehistoric.games.stehovani.board_tables import DEN, MOTHER, YOUNG, Course
from prehistoric.games.stehovani.events import Bounced, Evicted, MadeRoom, Tripped


class Family(NamedTuple):
    """Where a mother and her young stand, as steps of their course, the young's in order.

    `left_goal` is ST-11.
    """

    mother: int
    young: tuple[int, ...]
    left_goal: bool = False

    def has(self, step: int) -> bool:
        return step == self.mother or step in self.young

    def moved(self, kind: str, origin: int, target: int) -> "Family":
        if kind == MOTHER:
            return Family(target, self.young, self.left_goal)
        return Family(self.mother, with_move(self.young, origin, target), self.left_goal)


class Move(NamedTuple):
    """A mother's or a young's move from one step to another."""

    kind: str
    origin: int
    target: int


class Landing:
    """One seat's move, worked out on a copy of the families. `rival` is the seat opposite, if in play."""

    def __init__(
        self,
        courses: Sequence[Course],
        families: Sequence[Family],
        seat: int,
        rival: int | None,
        events: Events,
    ) -> None:
        self.courses = courses
        self.families = list(families)
        self.seat = seat
        self.rival = rival
        self.events = events

    def play(self, move: Move) -> tuple[Family, ...]:
        (kind, origin, target), seat = move, self.seat
        course, before = self.courses[seat], self.families[seat]
        self.families[seat] = before.moved(kind, origin, target)
        if kind == MOTHER and origin == course.goal:  # ST-11
            self.families[seat] = self.families[seat]._replace(left_goal=True)
        if target in course.obstacles:  # ST-8
            self._send(Tripped, seat, Move(kind, target, course.shelter(kind)))
            target = course.shelter(kind)
        if target == course.pond:
            self._clear_pond()
        elif target not in course.roomy:
            self._collide(kind, target, before)
        elif kind == MOTHER and target == course.goal and self.rival is not None:  # ST-10
            self._evict(self.rival, DEN)
        return tuple(self.families)

    def _collide(self, kind: str, target: int, own: Family) -> None:
        """ST-5."""
        seat, step, family = self.seat, target, own
        if not own.has(target) and self.rival is not None and target < self.courses[seat].goal:
            seat, step, family = self.rival, self.courses[seat].goal - target, self.families[self.rival]
        if step in family.young:
            self._send(KnockedOut, seat, Move(YOUNG, step, self.courses[seat].refuge))
        elif step == family.mother and kind == YOUNG:
            self._send(Bounced, self.seat, Move(YOUNG, target, self.courses[self.seat].refuge))
        elif step == family.mother and seat != self.seat:  # ST-7
            self._send(KnockedOut, seat, Move(MOTHER, step, DEN))
            self._evict(self.seat, self.courses[self.seat].goal)

    def _evict(self, seat: int, den: int) -> None:
        for _ in range(self.families[seat].young.count(den)):
            self._send(Evicted, seat, Move(YOUNG, den, self.courses[seat].refuge))

    def _clear_pond(self) -> None:
        for seat, course in enumerate(self.courses):
            if seat != self.seat and self.families[seat].mother == course.pond:
                self._send(MadeRoom, seat, Move(MOTHER, course.pond, course.water))

    def _send(self, how: type[Moved], seat: int, move: Move) -> None:
        self.families[seat] = self.families[seat].moved(*move)
        if self.events is not None:
            course = self.courses[seat]
            piece = Piece(course.colour, course.fields[move.origin], move.kind)
            self.events.append(how(self.courses[self.seat].colour, piece, (course.fields[move.target],)))
