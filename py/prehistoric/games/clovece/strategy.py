"""How the computer judges a game of Člověče."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import ClassVar

from prehistoric.core.chance import FACES, SIX
from prehistoric.core.fault import N_
from prehistoric.core.game import PASS
from prehistoric.core.strategy import WON, Lookahead, Standing, Strategy
from prehistoric.games.clovece.board_tables import NOWHERE, START, YARD, Course
from prehistoric.games.clovece.rules import Clovece, State

LAP = 40.0
"""What a lap is worth to one piece, which is the unit of the weights."""
BUSY = (0, 1, 1.5, 1.5, 1.5, 1.5, 1.5)


class CloveceStrategy(Strategy[Clovece, State]):
    search = Lookahead(depth=1, positions=400)
    sums_sixes: ClassVar[bool] = False
    # Learnt by self-play: `python -m benchmarks.learn clovece`.
    default_weights: ClassVar[Mapping[str, float]] = {
        "entered": 13.72,
        "late": 42.05,
        "home": 3.488,
        "tidy": 1.154,
        "near": 0.07341,
        "far": 0.0594,
        "behind": 0.01209,
        "doorway": 0.03882,
        "waiting": 0.003782,
        "hit": 0.7422,
        "crowded": 5.408,
        "forewarned": 0.5734,
        "busy": 15.51,
        "rivals": 1.138,
    }

    def __init__(self, game: Clovece, weights: Mapping[str, float] | None = None) -> None:
        super().__init__(game, weights)
        self._worth = [[self._worth_of(c, step) for step in range(len(c.fields))] for c in game.courses]
        self._opening = game.start()
        self._dangers = cache(self._dangers_at)
        self._landings = cache(self._landings_from)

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
        if self._hunters(view, origin) - self._hunters(view, target):
            return N_("It gets out of a rival's reach.")
        return N_("It looks the best way on.")

    def _hunters(self, state: State, step: int) -> set[int]:
        """The rivals who could land on this step of the mover's course with one throw of either die."""
        return {
            rival
            for rival, theirs in self.game.crossings[state.turn][step]
            for piece in state.pieces[rival]
            if any(self._target(rival, piece, face) == theirs for face in FACES)
        }

    def progress(self, state: State, seat: str) -> float:
        index = self.game.seats.index(seat)
        home = self.game.courses[index].last_ring + 1
        return sum(min(step, home) for step in state.pieces[index]) / (home * self.game.counts[index])

    def standing(self, state: State, seat: str) -> Standing:
        """A piece that stands deeper in the goal has come further."""
        index = self.game.seats.index(seat)
        pieces, deepest = state.pieces[index], self.game.courses[index].deepest
        return Standing(True, 0, sum(pieces) / sum(range(deepest, deepest - len(pieces), -1)))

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
        # But several share the throws, so each stays longer in harm's way.
        running = sum(map(course.on_ring, own))
        standing += self.weights["busy"] * BUSY[running] - self.weights["crowded"] * (running > 1)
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
            (
                rival,
                [self._danger(rival, other, theirs) for other in range(len(self.game.courses[rival].fields))],
            )
            for rival, theirs in self.game.crossings[seat][step]
        ]

    def _danger(self, rival: int, hunter: int, prey: int) -> float:
        """The odds of a hit in the rival's next turn, and a rougher measure of the turns after it."""
        return self.weights["hit"] * self._landings(rival, hunter).get(prey, 0) + self._pursuit(hunter, prey)

    def _landings_from(self, seat: int, origin: int) -> Mapping[int, float]:
        """The odds that a piece can land on each step with one throw, or with a six and the next."""
        odds: defaultdict[int, float] = defaultdict(float)
        for face in FACES:
            target = self._target(seat, origin, face)
            if face != self.game.six or origin == YARD or not self.sums_sixes:
                odds[target] += 1 / len(FACES)
            if face == self.game.six and target != NOWHERE:
                for second in FACES:
                    if second != SIX or not self.sums_sixes:
                        odds[self._target(seat, target, second)] += 1 / len(FACES) ** 2
        return odds

    def _target(self, seat: int, origin: int, face: int) -> int:
        return self.game.targets(replace(self._opening, turn=seat, throw=face))[origin]

    def _pursuit(self, hunter: int, prey: int) -> float:
        if hunter == YARD:
            return self.weights["doorway"] if prey == START else self.weights["waiting"] * (prey <= 2 * SIX)
        if hunter >= prey:
            return 0.0
        gap = prey - hunter
        return self.weights["near" if gap <= SIX else "far" if gap <= 2 * SIX else "behind"]
