"""Tune a game's `Strategy.default_weights` by self-play: `python -m benchmarks.tune GAME`.

The method is SPSA. Each round nudges every weight up or down at random, lets that player meet its
mirror image on the same dice from either seat, and moves the weights towards whichever won more.
"""

import argparse
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from prehistoric.computer.simulation import Mind, Simulation
from prehistoric.core.game import Game
from prehistoric.core.strategy import Lookahead, Strategy
from prehistoric.core.title import Title
from prehistoric.games.catalogue import GAMES, find_title

Weights: TypeAlias = Mapping[str, float]

REPORTS = 10


@dataclass(frozen=True)
class Tuning:
    """`nudge` and `pace` are shares of each weight's first size, so that weights may have any units."""

    title: Title
    rounds: int = 100
    pairs: int = 8
    nudge: float = 0.4
    pace: float = 0.3
    depth: int | None = None
    seed: int = 0

    @property
    def strategy(self) -> type[Strategy[Any, Any]]:
        own: type[Strategy[Any, Any]] = self.title.part("strategy", Strategy)
        if self.depth is None:
            return own
        return type(own.__name__, (own,), {"search": Lookahead(self.depth, own.search.positions)})

    def run(self) -> Iterator[Weights]:
        """The weights after each round, in ever smaller steps."""
        random, weights = Random(self.seed), dict(self.strategy.default_weights)
        sizes = {name: abs(weight) or 1.0 for name, weight in weights.items()}
        for number in range(self.rounds):
            nudges = {name: random.choice((-1, 1)) * size for name, size in sizes.items()}
            up, down = (_moved(weights, nudges, sign * self.nudge) for sign in (1, -1))
            lead = 2 * self.share(up, down, range(number * self.pairs, (number + 1) * self.pairs)) - 1
            weights = _moved(weights, nudges, lead * self.pace * (1 - number / self.rounds))
            yield weights

    def share(self, one: Weights, other: Weights, numbers: range) -> float:
        """The share of the points that `one` takes, over these games played from both seats."""
        points = 0.0
        for seat, pair in enumerate([(one, other), (other, one)]):
            simulation = Simulation(self.title, ["hard", "hard"], minds=[self._mind(each) for each in pair])
            for number in numbers:
                winners = simulation.play(number, self.seed).winners
                points += (seat in winners) / len(winners) if winners else 0.5
        return points / (2 * len(numbers))

    def _mind(self, weights: Weights) -> Mind:
        def mind(game: Game[Any]) -> Strategy[Any, Any]:
            return self.strategy(game, weights)

        return mind


def _moved(weights: Weights, direction: Weights, distance: float) -> dict[str, float]:
    return {name: weight + distance * direction[name] for name, weight in weights.items()}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tune", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, default=Tuning.rounds)
    parser.add_argument("--pairs", type=int, default=Tuning.pairs, help="pairs of games in a round")
    parser.add_argument("--pace", type=float, default=Tuning.pace, help="how far a round moves the weights")
    parser.add_argument("--depth", type=int, help="search this deep instead; 0 is quickest")
    parser.add_argument("--seed", type=int, default=Tuning.seed)
    settings = vars(parser.parse_args())
    tuning = Tuning(find_title(settings.pop("game")), **settings)
    if min(tuning.rounds, tuning.pairs) < 1:
        parser.error("--rounds and --pairs must be at least 1")
    if not tuning.title.has_part("strategy") or not tuning.strategy.default_weights:
        parser.error(f"{tuning.title.id} has no weights to tune")
    for number, weights in enumerate(tuning.run(), 1):
        if (tuning.rounds - number) % max(1, tuning.rounds // REPORTS) == 0:
            print(
                f"{number:>5}", {name: float(f"{value:.3g}") for name, value in weights.items()}, flush=True
            )
    played = tuning.rounds * tuning.pairs
    fresh = range(played, played + max(1, played // 4))
    share = tuning.share(weights, tuning.strategy.default_weights, fresh)
    print(f"Against the committed weights, in {2 * len(fresh)} fresh games: {share:.1%}")


if __name__ == "__main__":
    main()
