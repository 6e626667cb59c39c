"""How the computer judges a game of Stěhování."""

from collections.abc import Mapping
from functools import lru_cache
from statistics import fmean
from typing import ClassVar

from prehistoric.core.chance import FACES
from prehistoric.core.events import Event, KnockedOut
from prehistoric.core.fault import N_
from prehistoric.core.game import PASS
from prehistoric.core.strategy import WON, Lookahead, Standing, Strategy
from prehistoric.games.stehovani.board_tables import DEN, MOTHER, YOUNG, Course
from prehistoric.games.stehovani.landing import Family
from prehistoric.games.stehovani.rules import State, Stehovani

ENTERED, HOUSED, WAITING = 4, 8, 3
"""The rule of thumb, in fields: for leaving the den, for arriving, and against waiting for a throw."""
SHUT_OUT = 12
"""And against a mother who may not return to the new den."""
SPARE_THROW = 0.3
"""What a throw that does not suit one piece costs, while others are there to use it."""
SWEEPS = 12


class StehovaniStrategy(Strategy[Stehovani, State]):
    search = Lookahead(depth=1, positions=400)
    # Tuned by self-play: `python -m benchmarks.tune stehovani --depth 0 --rounds 300 --pace 0.15`.
    default_weights: ClassVar[Mapping[str, float]] = {
        "young": 0.524,
        "mother": 0.982,
        "alone": 0.081,
        "unhatched": 0.0979,
        "risk": 0.367,
        "left": 5.4,
        "guard": 1.16,
        "barred": 2.06,
        "rivals": 1.97,
    }

    def rate(self, view: State, action: str) -> float:
        if action == PASS:
            return 0
        after, rival = self._after(view, action), self.game.rivals[view.turn]
        gain = self._fields(view.turn, after) - self._fields(view.turn, view.families)
        if rival is not None:
            gain += self._fields(rival, view.families) - self._fields(rival, after)
        return gain

    def is_poor(self, rating: float, best: float) -> bool:
        return rating <= 0 and rating < best

    def value(self, state: State, seat: str) -> float:
        own = self.game.seats.index(seat)
        racing = [each for each in range(len(self.game.seats)) if each not in state.finished]
        if own not in racing:
            return WON
        rivals = [self._throws_left(state, each) for each in racing if each != own]
        lead = self.weights["rivals"] * sum(rivals) / len(rivals) if rivals else 0
        return lead - self._throws_left(state, own) - WON * len(state.finished)

    def reason(self, view: State, action: str) -> str:
        if action == PASS:
            return N_("The mother is safe where she is.")
        course, (kind, origin, target) = (
            self.game.courses[view.turn],
            self.game.read_action(view.turn, action),
        )
        reasons = (
            (target == course.goal, N_("It reaches the new den.")),
            (self.harms(view, action), N_("It sets the other family back.")),
            (target in course.obstacles, N_("The obstacle costs less than any other move.")),
            (
                origin in (DEN, course.refuge, course.pond),
                N_("It brings another of the family onto the path."),
            ),
            (target == course.water, N_("Nobody is knocked out at the waterhole.")),
            (
                kind == MOTHER and target < origin,
                N_("The mother steps back, and the young keep their places."),
            ),
        )
        return next((text for true, text in reasons if true), N_("It is the best way on."))

    def progress(self, state: State, seat: str) -> float:
        course, family = self.game.course_of[seat], state.families[self.game.seats.index(seat)]
        come = sum(max(course.advance(step), 0) for step in (family.mother, *family.young))
        return come / (course.goal * (len(family.young) + 1))

    def standing(self, state: State, seat: str) -> Standing:
        """A long spur can put the refuge further from the goal than the den is."""
        course, family = self.game.course_of[seat], state.families[self.game.seats.index(seat)]
        return Standing(True, 0, fmean(map(course.advance, (family.mother, *family.young))) / course.goal)

    def harms(self, view: State, action: str) -> bool:
        events: list[Event] = []
        self.game.apply(view, action, events)
        return any(isinstance(event, KnockedOut) and event.piece.owner != event.seat for event in events)

    def _after(self, view: State, action: str) -> tuple[Family, ...]:
        return self.game.families_after(view, view.turn, self.game.read_action(view.turn, action))

    def _fields(self, seat: int, families: tuple[Family, ...]) -> float:
        course, family = self.game.courses[seat], families[seat]
        return (
            sum(
                course.advance(step)
                + ENTERED * (step != DEN)
                + HOUSED * (step == course.goal)
                - WAITING * (step in (course.refuge, course.pond))
                for step in (family.mother, *family.young)
            )
            - SHUT_OUT * family.left_goal
        )

    def _throws_left(self, state: State, seat: int) -> float:
        """Roughly how long a family still needs."""
        course, family, weights = self.game.courses[seat], state.families[seat], self.weights
        young, mother = _costs(course, YOUNG, SPARE_THROW), _costs(course, MOTHER, SPARE_THROW)
        left = weights["mother"] * mother[family.mother] + weights["young"] * sum(
            young[s] for s in family.young
        )
        left += weights["unhatched"] * family.young.count(DEN)

        # The last pieces have nobody to leave a bad throw to.
        away = len(family.young) - family.young.count(course.goal)
        alone = _costs(course, YOUNG, 1)
        waits = _costs(course, MOTHER, 1)[family.mother] + sum(alone[step] for step in family.young)
        left += weights["alone"] * waits / max(away + (family.mother != course.goal), 1)
        left += weights["left"] * (family.left_goal and away > 0)

        rival = self.game.rivals[seat]
        if rival is None or rival in state.finished:
            return left
        other = state.families[rival]
        left += weights["guard"] * (other.mother == DEN) + weights["barred"] * (
            away > 0 and DEN in other.young
        )
        return left + weights["risk"] * self._at_stake(course, family, self.game.courses[rival], other)

    def _at_stake(self, course: Course, family: Family, across: Course, other: Family) -> float:
        """What the rival's next throw may cost this family, on average."""
        young, mother = _costs(course, YOUNG, SPARE_THROW), _costs(course, MOTHER, SPARE_THROW)
        by_mother = _reach(across, MOTHER)[other.mother]
        by_young = _reach(across, YOUNG)
        stake = (mother[DEN] - mother[family.mother]) * (family.mother in by_mother)
        for step in family.young:
            hits = (step in by_mother) + sum(step in by_young[each] for each in other.young)
            stake += hits * (young[course.refuge] - young[step])
        return stake / len(FACES)


@lru_cache(maxsize=32)
def _costs(course: Course, kind: str, spare: float) -> dict[int, float]:
    """The throws that one piece needs from each step, if leaving a throw unused costs `spare`."""
    standing = sorted(
        set(course.places(kind)) - course.obstacles - {course.goal}, key=course.advance, reverse=True
    )
    costs = dict.fromkeys(standing, 3.0 * course.goal) | {course.goal: 0.0}
    for step in standing * SWEEPS:
        landings = (
            [
                costs[course.shelter(kind) if end in course.obstacles else end]
                for end in course.ends[kind][face][step]
            ]
            for face in FACES
        )
        best = sorted(1 + min(ends) for ends in landings if ends)
        # Only the best `used` faces are played; the others are waited out.
        costs[step] = min(
            (sum(best[:used]) + (len(FACES) - used) * spare) / used for used in range(1, len(best) + 1)
        )
    return costs


@lru_cache(maxsize=16)
def _reach(course: Course, kind: str) -> dict[int, frozenset[int]]:
    """From each step, the lane fields that one throw can hit, as the rival's steps."""
    return {
        step: frozenset(
            course.goal - end
            for face in FACES
            for end in course.ends[kind][face][step]
            if end < course.goal and end != course.water
        )
        for step in course.places(kind)
    }
