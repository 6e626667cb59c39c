"""How the computer judges a game of Člověče."""

from collections.abc import Mapping
from functools import cache
from typing import ClassVar

from prehistoric.core.chance import SIX
from prehistoric.core.fault import N_
from prehistoric.core.game import PASS
from prehistoric.core.strategy import WON, Lookahead, Strategy
from prehistoric.games.clovece.course import START, YARD, Course
from prehistoric.games.clovece.rules import Clovece, State

LAP = 40.0
"""What a lap is worth to one piece, which is the unit of the weights."""
BUSY = (0, 1, 1.5, 1.5, 1.5)


class CloveceStrategy(Strategy[Clovece, State]):
    search = Lookahead(depth=1, positions=400)
    # Tuned by self-play.
    default_weights: ClassVar[Mapping[str, float]] = {
        "entered": 20.0,
        "late": 22.0,
        "home": 6.0,
        "tidy": 4.5,
        "near": 0.19,
        "far": 0.06,
        "behind": 0.03,
        "doorway": 0.23,
        "waiting": 0.02,
        "forewarned": 0.6,
        "busy": 12.0,
        "rivals": 1.7,
    }

    def __init__(self, game: Clovece, weights: Mapping[str, float] | None = None) -> None:
        super().__init__(game, weights)
        self._worth = [[self._worth_of(c, step) for step in range(len(c.fields))] for c in game.courses]
        self._dangers = cache(self._dangers_at)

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
        return self.lead([self._standing(state, each) for each in range(len(self.game.seats))], seat)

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

    def _standing(self, state: State, seat: int) -> float:
        """The worth of a seat's pieces, each less its risk. Whoever throws next can still run."""
        standing = WON if seat in state.finished else 0.0
        course, own = self.game.courses[seat], state.pieces[seat]
        # With no piece on the ring most throws are lost, and with one there is no choice.
        standing += self.weights["busy"] * BUSY[sum(map(course.on_ring, own))]
        caution = self.weights["forewarned"] if seat == state.turn else 1.0
        for step in filter(None, own):
            safety = 1.0
            for rival, dangers in self._dangers(seat, step):
                for other in set(state.pieces[rival]):
                    safety *= 1 - caution * dangers[other]
            standing += self._worth[seat][step] * safety
        return standing

    def _worth_of(self, course: Course, step: int) -> float:
        weights, way = self.weights, min(step / course.last_ring, 1)
        worth = weights["entered"] + LAP * way + weights["late"] * way**2
        return worth + course.in_goal(step) * (weights["home"] + weights["tidy"] * (step - course.last_ring))

    def _dangers_at(self, seat: int, step: int) -> list[tuple[int, list[float]]]:
        """For each rival, how much a piece on each step of that rival's course endangers this one."""
        return [
            (rival, [self._danger(other, theirs) for other in range(len(self.game.courses[rival].fields))])
            for rival, theirs in self.game.crossings[seat][step]
        ]

    def _danger(self, hunter: int, prey: int) -> float:
        if hunter == YARD:
            return self.weights["doorway"] if prey == START else self.weights["waiting"] * (prey <= 2 * SIX)
        if hunter >= prey:
            return 0.0
        gap = prey - hunter
        return self.weights["near" if gap <= SIX else "far" if gap <= 2 * SIX else "behind"]
