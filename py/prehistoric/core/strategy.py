"""What a game tells the computer about itself. The levels and the search are the same for every game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from prehistoric.core.game import Game, S
from prehistoric.core.helper import Helper

G = TypeVar("G", bound=Game[Any])

WON = 1000.0
"""What winning is worth: more than any position."""


class Lookahead(NamedTuple):
    """The settings of a search that looks ahead.

    Expectimax over `value`, through up to `depth` throws or draws, as far as `positions` allow.
    """

    depth: int
    positions: int


class Playouts(NamedTuple):
    """The settings of a search by random play.

    Monte Carlo: `normal` plays on from sampled states for up to `length` actions; `value` judges.
    """

    length: int
    positions: int


class Standing(NamedTuple):
    """How a seat stands when the last rounds are over (FA-3). The highest wins, compared field by field.

    `progress` is 1 at the finish and 0 at the start, with no floor or ceiling that would hide a difference.
    """

    in_play: bool
    points: int
    progress: float


class Strategy(ABC, Generic[G, S]):
    """How the computer plays one game.

    Every method is given a seat's view or a state sampled from one, never the true state.
    """

    search: ClassVar[Lookahead | Playouts] = Lookahead(depth=0, positions=1000)
    default_weights: ClassVar[Mapping[str, float]] = {}
    """The weights of `value`. Each game says whether judgement set them or self-play tuned them."""

    def __init__(self, game: G, weights: Mapping[str, float] | None = None) -> None:
        self.game = game
        self.weights = {**self.default_weights, **(weights or {})}

    @abstractmethod
    def rate(self, view: S, action: str) -> float:
        """`normal`'s rule of thumb: it takes the action that rates highest."""

    @abstractmethod
    def value(self, state: S, seat: str) -> float:
        """How good a state is for a seat, won and lost ones included. `hard` searches for the highest."""

    @abstractmethod
    def reason(self, view: S, action: str) -> str:
        """A few words on why a hinted action is good, marked with `N_`."""

    @abstractmethod
    def progress(self, state: S, seat: str) -> float:
        """How far a seat has come, from 0 to 1: for the chart of who led."""

    def standing(self, state: S, seat: str) -> Standing:
        """What decides the last rounds. A game whose `progress` hides differences measures more finely."""
        return Standing(seat not in self.game.retired(state), 0, self.progress(state, seat))

    def lead(self, standings: Sequence[float], seat: str) -> float:
        """For `value`: a seat's own standing less its rivals' mean, which counts by the weight "rivals"."""
        own = standings[self.game.seats.index(seat)]
        rivals = (sum(standings) - own) / max(len(standings) - 1, 1)
        return own - self.weights["rivals"] * rivals

    def harms(self, view: S, action: str) -> bool:
        """Whether an action sets a rival back. `easy` avoids those."""
        return False

    def candidates(self, view: S) -> Sequence[str]:
        """The actions that are worth searching."""
        return self.game.actions(view)

    def offered(self, view: S) -> Sequence[str]:
        """The actions among which the actor chooses: all, unless a little player is helped (FA-2)."""
        actions = self.game.actions(view)
        aids = self.game.setup.help_for(self.game.actor(view))
        in_round = view.turns // len(self.game.seats)
        count = min((amount for aid, amount in aids.items() if aid.narrows_in(in_round)), default=0)
        if not count or len(actions) == 1:
            return actions
        ratings = {action: self.rate(view, action) for action in actions}
        best, *others = sorted(actions, key=lambda action: -ratings[action])[:count]
        good = [best, *(action for action in others if not self.is_poor(ratings[action], ratings[best]))]
        return [action for action in actions if action in good]

    def is_poor(self, rating: float, best: float) -> bool:
        """Whether an action is too bad to offer a little player, even as the second best."""
        return False

    def recall(self, view: S, level: str, random: Random) -> S:
        """The view as a player of this level remembers it."""
        return view


def offered(game: Game[Any], view: Any) -> Sequence[str]:
    """`Strategy.offered`, for screens, which ask many times about one moment."""
    return _offered(game, view) if game.setup.player(game.actor(view)).little else game.actions(view)


@lru_cache(maxsize=2)
def _offered(game: Game[Any], view: Any) -> Sequence[str]:
    return game.actions(view) if isinstance(game, Helper) else strategy_for(game).offered(view)


def strategy_for(game: Game[Any]) -> Strategy[Any, Any]:
    strategy: Strategy[Any, Any] = game.setup.title.part("strategy", Strategy)(game)
    return strategy
