"""Search over the game protocol. It is a generator, which yields now and then so that a page can breathe."""

from collections import Counter
from collections.abc import Generator, Sequence
from functools import cache
from random import Random
from typing import Any, TypeAlias, TypeVar

from prehistoric.core.strategy import Lookahead, Playouts, Strategy

T = TypeVar("T")
Thinking: TypeAlias = Generator[None, None, T]

WIDEST_CHANCE = 36


class _Spent(Exception):  # noqa: N818
    """Raised when the search has spent its budget of positions."""


def at_once(thinking: Generator[object, None, T]) -> T:
    """The result, with no pauses."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result


def best_by_search(strategy: Strategy[Any, Any], view: Any, random: Random) -> Thinking[str]:
    actions = strategy.candidates(view)
    if len(actions) == 1:
        return actions[0]
    search = _Search(strategy, strategy.game.actor(view), random)
    if isinstance(strategy.search, Lookahead):
        values = yield from search.lookahead(view, actions, strategy.search)
    else:
        values = yield from search.playouts(view, actions, strategy.search)
    return max(actions, key=lambda action: (values[action], strategy.rate(view, action)))


class _Search:
    """One expectimax search for one seat, whose rivals are taken to play against it."""

    def __init__(self, strategy: Strategy[Any, Any], seat: str, random: Random) -> None:
        self.strategy = strategy
        self.game = strategy.game
        self.seat = seat
        self.random = random
        self.positions = 0
        self.budget = float("inf")

    def lookahead(self, view: Any, actions: Sequence[str], plan: Lookahead) -> Thinking[dict[str, float]]:
        """Deepen one throw at a time, and keep the deepest pass that the budget let finish."""
        root = self.game.sample(view, self.random)
        values: dict[str, float] = {}
        for depth in range(plan.depth + 1):
            deeper = {}
            try:
                for action in actions:
                    deeper[action] = yield from self._expect(self._apply(root, action), depth)
            except _Spent:
                break
            values, self.budget = deeper, plan.positions
        return values

    def _expect(self, state: Any, depth: int) -> Thinking[float]:
        yield
        chance = self.game.chance(state)
        if self._is_end(state) or (chance and not depth):
            return self.strategy.value(state, self.seat)
        values = []
        if chance:
            for action, odds in self._odds(chance.outcomes):
                values.append(odds * (yield from self._expect(self._apply(state, action), depth - 1)))
            return sum(values)
        for action in self.strategy.candidates(state):
            values.append((yield from self._expect(self._apply(state, action), depth)))
        return max(values) if self.game.actor(state) == self.seat else min(values)

    def _odds(self, outcomes: tuple[str, ...]) -> Sequence[tuple[str, float]]:
        if len(outcomes) <= WIDEST_CHANCE:
            return _exact_odds(outcomes)
        return [(action, 1 / WIDEST_CHANCE) for action in self.random.sample(outcomes, WIDEST_CHANCE)]

    def playouts(self, view: Any, actions: Sequence[str], plan: Playouts) -> Thinking[dict[str, float]]:
        """Every action meets the same sampled states and the same luck, so few rounds tell them apart."""
        totals = dict.fromkeys(actions, 0.0)
        while self.positions < plan.positions:
            root, luck = self.game.sample(view, self.random), self.random.random()
            for action in actions:
                totals[action] += yield from self._play_on(
                    self._apply(root, action), plan.length, Random(luck)
                )
        return totals

    def _play_on(self, state: Any, length: int, luck: Random) -> Thinking[float]:
        for _ in range(length):
            if self._is_end(state):
                break
            yield
            chance = self.game.chance(state)
            state = self._apply(state, luck.choice(chance.outcomes) if chance else self._rule_of_thumb(state))
        yield
        return self.strategy.value(state, self.seat)

    def _rule_of_thumb(self, state: Any) -> str:
        actions = self.strategy.candidates(state)
        if len(actions) == 1:
            return actions[0]
        view = self.game.view(state, self.game.actor(state))
        return max(actions, key=lambda action: self.strategy.rate(view, action))

    def _is_end(self, state: Any) -> bool:
        outcome = self.game.outcome(state)
        return outcome is not None and (outcome.final or self.seat in outcome.places)

    def _apply(self, state: Any, action: str) -> Any:
        self.positions += 1
        if self.positions > self.budget:
            raise _Spent
        return self.game.apply(state, action)


@cache
def _exact_odds(outcomes: tuple[str, ...]) -> Sequence[tuple[str, float]]:
    return [(action, count / len(outcomes)) for action, count in Counter(outcomes).items()]
