"""What follows when a piece lands: who is knocked out, and where to."""

from collections.abc import Sequence
from typing import NamedTuple

from prehistoric.core.events import Events, KnockedOut, Moved, Piece
from prehistoric.core.tuples import with_move
from prehistoric.games.stehovani.events import Bounced, Evicted, MadeRoom, Tripped
from prehistoric.games.stehovani.route import DEN, MOTHER, YOUNG, Route


class Family(NamedTuple):
    """Steps along the family's own route, the young's in order. `left_goal` is ST-11."""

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
    kind: str
    origin: int
    target: int


class Landing:
    """One seat's move, worked out on a copy of the families. `rival` is the seat opposite, if in play."""

    def __init__(
        self,
        routes: Sequence[Route],
        families: Sequence[Family],
        seat: int,
        rival: int | None,
        events: Events,
    ) -> None:
        self.routes = routes
        self.families = list(families)
        self.seat = seat
        self.rival = rival
        self.events = events

    def play(self, move: Move) -> tuple[Family, ...]:
        (kind, origin, target), seat = move, self.seat
        route, before = self.routes[seat], self.families[seat]
        self.families[seat] = before.moved(kind, origin, target)
        if kind == MOTHER and origin == route.goal:  # ST-11
            self.families[seat] = self.families[seat]._replace(left_goal=True)
        if target in route.obstacles:  # ST-8
            self._send(Tripped, seat, Move(kind, target, route.shelter(kind)))
            target = route.shelter(kind)
        if target == route.pond:
            self._clear_pond()
        elif target not in route.roomy:
            self._collide(kind, target, before)
        elif kind == MOTHER and target == route.goal and self.rival is not None:  # ST-10
            self._evict(self.rival, DEN)
        return tuple(self.families)

    def _collide(self, kind: str, target: int, own: Family) -> None:
        """ST-5."""
        seat, step, family = self.seat, target, own
        if not own.has(target) and self.rival is not None and target < self.routes[seat].goal:
            seat, step, family = self.rival, self.routes[seat].goal - target, self.families[self.rival]
        if step in family.young:
            self._send(KnockedOut, seat, Move(YOUNG, step, self.routes[seat].refuge))
        elif step == family.mother and kind == YOUNG:
            self._send(Bounced, self.seat, Move(YOUNG, target, self.routes[self.seat].refuge))
        elif step == family.mother and seat != self.seat:  # ST-7
            self._send(KnockedOut, seat, Move(MOTHER, step, DEN))
            self._evict(self.seat, self.routes[self.seat].goal)

    def _evict(self, seat: int, den: int) -> None:
        for _ in range(self.families[seat].young.count(den)):
            self._send(Evicted, seat, Move(YOUNG, den, self.routes[seat].refuge))

    def _clear_pond(self) -> None:
        for seat, route in enumerate(self.routes):
            if seat != self.seat and self.families[seat].mother == route.pond:
                self._send(MadeRoom, seat, Move(MOTHER, route.pond, route.water))

    def _send(self, how: type[Moved], seat: int, move: Move) -> None:
        self.families[seat] = self.families[seat].moved(*move)
        if self.events is not None:
            route = self.routes[seat]
            piece = Piece(route.colour, route.fields[move.origin], move.kind)
            self.events.append(how(self.routes[self.seat].colour, piece, (route.fields[move.target],)))
