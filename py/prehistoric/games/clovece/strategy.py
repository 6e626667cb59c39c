"""How the computer judges a game of Člověče."""

from typing import ClassVar

from prehistoric.core.chance import SIX
from prehistoric.core.fault import N_
from prehistoric.core.game import PASS
from prehistoric.core.strategy import Lookahead, Strategy
from prehistoric.games.clovece.course import START, YARD
from prehistoric.games.clovece.rules import Clovece, State


class CloveceStrategy(Strategy[Clovece, State]):
    search = Lookahead(depth=1, positions=400)
    tuned: ClassVar[dict[str, float]] = {"entered": 12.0, "home": 14.0, "risk": 0.17, "rivals": 1.0}

    def rate(self, view: State, action: str) -> float:
        if action == PASS:
            return 0
        course = self.game.courses[view.turn]
        origin, target = self.game.read_action(view.turn, action)
        victim = self.game.victim(view, target)
        rating = origin / course.last_ring
        rating += 6 + victim[1] / course.last_ring if victim else 0
        rating += 5 * (course.in_goal(target) and not course.in_goal(origin)) - 2 * course.in_goal(origin)
        rating += 4 * (origin == YARD)
        return rating + self.threats(view, view.turn, origin) - self.threats(view, view.turn, target)

    def value(self, state: State, seat: str) -> float:
        own = self.game.seats.index(seat)
        worth = [self._worth(state, each) for each in range(len(self.game.seats))]
        rivals = (sum(worth) - worth[own]) / max(len(worth) - 1, 1)
        return worth[own] - self.weights["rivals"] * rivals

    def reason(self, view: State, action: str) -> str:
        course = self.game.courses[view.turn]
        origin, target = self.game.read_action(view.turn, action)
        if self.game.victim(view, target):
            return N_("It knocks a rival out.")
        if origin == YARD:
            return N_("It brings another piece into play.")
        if course.in_goal(target):
            return N_("It gets the piece safely home.")
        if self.threats(view, view.turn, origin) > self.threats(view, view.turn, target):
            return N_("It gets out of a rival's reach.")
        return N_("It is the safest way on.")

    def progress(self, state: State, seat: str) -> float:
        index = self.game.seats.index(seat)
        home = self.game.courses[index].last_ring + 1
        return sum(min(step, home) for step in state.pieces[index]) / (home * self.game.count)

    def harms(self, view: State, action: str) -> bool:
        return (
            action != PASS and self.game.victim(view, self.game.read_action(view.turn, action)[1]) is not None
        )

    def threats(self, state: State, seat: int, step: int) -> int:
        """How many rival pieces could land on this step of a seat's course with one throw."""
        return sum(
            (theirs == START and state.pieces[rival][0] == YARD)
            + sum(other != YARD and 0 < theirs - other <= SIX for other in state.pieces[rival])
            for rival, theirs in self.game.crossings[seat][step]
        )

    def _worth(self, state: State, seat: int) -> float:
        course, weights = self.game.courses[seat], self.weights
        worth = 1000.0 if seat in state.finished else 0.0
        for step in filter(None, state.pieces[seat]):
            piece = weights["entered"] + step + weights["home"] * course.in_goal(step)
            worth += piece * (1 - weights["risk"] * self.threats(state, seat, step))
        return worth
