"""How the computer judges a game of Tyrannosaurus Rex."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from statistics import fmean
from typing import ClassVar

from prehistoric.core.chance import FACES, TWO_DICE, faces_of
from prehistoric.core.fault import N_
from prehistoric.core.game import PASS
from prehistoric.core.strategy import WON, Lookahead, Standing, Strategy
from prehistoric.games.tyrannosaurus.board_tables import HERD, ORANGE, Course
from prehistoric.games.tyrannosaurus.rules import Tyrannosaurus
from prehistoric.games.tyrannosaurus.state import THREE_DICE, Fight, State, attacker_wins

COURSE = 20.0
"""What the whole course is worth to one dinosaur, which is the unit of the weights."""


class TyrannosaurusStrategy(Strategy[Tyrannosaurus, State]):
    search = Lookahead(depth=0, positions=1000)
    # Tuned by self-play.
    default_weights: ClassVar[Mapping[str, float]] = {
        "free": 11.8,
        "home": 8.96,
        "deep": 1.19,
        "exposed": 0.0523,
        "reach": 0.614,
        "rivals": 1.03,
    }

    def __init__(self, game: Tyrannosaurus, weights: Mapping[str, float] | None = None) -> None:
        super().__init__(game, weights)
        self._come = [self._shares_of(course) for course in game.courses]
        self._worth = [self._worth_of(seat) for seat in range(len(game.seats))]
        self._reach = cache(self._reach_from)
        self._worth_near = cache(self._worth_with_t_rex)

    def rate(self, view: State, action: str) -> float:
        """Catch rivals, get Home, free the caught, fight whoever is ahead, or else gain ground."""
        game = self.game
        if action == PASS:
            return 0
        if view.fight:
            return self._come[game.seats.index(game.actor(view))][game.end_of(view, action)]
        if view.black:
            return self._rate_prowl(view, game.end_of(view, action))
        origin, target, _ = game.read_move(view.turn, action)
        come, homes = self._come[view.turn], game.courses[view.turn].homes
        rating = come[target] - come[origin] + come[origin] / 10
        rating += 3 * (target in homes and origin not in homes) + 2 * (origin == game.den)
        rating += homes.index(target) / HERD if target in homes and origin not in homes else 0
        rating += (self._exposure(view, origin) - self._exposure(view, target)) / 2
        rival = game.white_dice.rival_on(view, target)
        leads = rival is not None and self._ground(view, rival) > self._ground(view, view.turn)
        return rating + come[target] * leads

    def _rate_prowl(self, view: State, field: str) -> float:
        """With nobody to catch, he is best left far from the player's own."""
        prey = next((seat for seat, herd in enumerate(view.herds) if field in herd), None)
        if prey is None:
            return -sum(self._reach(field)[own] for own in view.herds[view.turn]) / (HERD * len(FACES))
        return (1 + self._come[prey][field]) * (-1 if prey == view.turn else 1)

    def is_poor(self, rating: float, best: float) -> bool:
        return best - rating >= 0.1  # Of the whole course.

    def value(self, state: State, seat: str) -> float:
        worth = self._worth_near(state.t_rex)
        standings = [sum(map(worth[each].__getitem__, herd)) for each, herd in enumerate(state.herds)]
        for each in state.finished:
            standings[each] += WON
        if state.fight:
            self._settle(state, state.fight, standings)
        return self.lead(standings, seat)

    def reason(self, view: State, action: str) -> str:
        game = self.game
        if view.fight:
            return N_("It is the best place to start again from.")
        if view.black:
            if self.harms(view, action):
                return N_("The T-Rex catches a rival there.")
            return N_("That is the best place for the T-Rex to wait.")
        origin, target, _ = game.read_move(view.turn, action)
        reach = self._reach(view.t_rex)
        reasons = (
            (origin == game.den, N_("It frees a dinosaur from the den.")),
            (self.harms(view, action), N_("The attacker usually wins a fight.")),
            (target in game.courses[view.turn].homes, N_("The T-Rex cannot get into your Home.")),
            (target in game.riverbed, N_("The T-Rex cannot enter the riverbed.")),
            (reach[origin] and not reach[target], N_("It gets out of the T-Rex's reach.")),
        )
        return next((words for holds, words in reasons if holds), N_("It makes the best use of the dice."))

    def progress(self, state: State, seat: str) -> float:
        return self._ground(state, self.game.seats.index(seat))

    def standing(self, state: State, seat: str) -> Standing:
        """Every field counts, behind the start and within Home too. The den is one behind the start."""
        index = self.game.seats.index(seat)
        course = self.game.courses[index]
        whole = course.to_go[course.start]
        to_go = {**course.to_go, self.game.den: whole + 1}
        left = fmean(to_go[field] for field in state.herds[index])
        return Standing(True, 0, (whole - left) / (whole - min(to_go.values())))

    def harms(self, view: State, action: str) -> bool:
        if action == PASS or view.fight:
            return False
        game = self.game
        target = game.end_of(view, action) if view.black else game.read_move(view.turn, action).target
        return game.white_dice.rival_on(view, target) is not None

    def _ground(self, state: State, seat: int) -> float:
        return sum(self._come[seat][field] for field in state.herds[seat]) / len(state.herds[seat])

    def _exposure(self, state: State, field: str) -> float:
        """What a dinosaur risks there: on any orange field a little, and more within the T-Rex's reach."""
        odds = self._reach(state.t_rex)[field] / len(FACES) + (field in self.game.prowl.clockwise) / 5
        return odds * (1 + self._come[state.turn][field])

    def _shares_of(self, course: Course) -> dict[str, float]:
        """How much of the course lies behind each field."""
        end = course.to_go[course.homes[0]]
        length = course.to_go[course.start] - end
        shares = {field: min(max(1 - (to_go - end) / length, 0), 1) for field, to_go in course.to_go.items()}
        return shares | {self.game.den: 0}

    def _worth_of(self, seat: int) -> dict[str, float]:
        weights, board = self.weights, self.game.board
        worth = {
            field: (weights["free"] + COURSE * come)
            * (1 - weights["exposed"] * (board[field].kind == ORANGE))
            for field, come in self._come[seat].items()
        }
        for depth, field in enumerate(self.game.courses[seat].homes):
            worth[field] += weights["home"] + weights["deep"] * depth
        return worth | {self.game.den: 0}

    def _reach_from(self, t_rex: str) -> Counter[str]:
        """With how many faces of the black die he could end on each field."""
        return Counter(field for face in FACES for field in self.game.prowl.ways(t_rex, face))

    def _worth_with_t_rex(self, t_rex: str) -> list[dict[str, float]]:
        reach, risk = self._reach(t_rex), self.weights["reach"] / len(FACES)
        return [{f: worth * (1 - risk * reach[f]) for f, worth in each.items()} for each in self._worth]

    def _settle(self, state: State, fight: Fight, standings: list[float]) -> None:
        """Each of the two stands to lose the ground back to the riverbed."""
        odds, worth = _attackers_odds(), self._worth_near(state.t_rex)
        for seat, loses in ((state.turn, 1 - odds), (fight.defender, odds)):
            refuge = max(worth[seat][field] for field in self.game.riverbed)
            standings[seat] -= loses * (worth[seat][fight.field] - refuge)


@cache
def _attackers_odds() -> float:
    attacks, defences = (list(map(faces_of, dice.outcomes)) for dice in (THREE_DICE, TWO_DICE))
    return sum(attacker_wins(a, d) for a in attacks for d in defences) / (len(attacks) * len(defences))
