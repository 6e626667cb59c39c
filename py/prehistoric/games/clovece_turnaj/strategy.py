"""The computer at the tournament. Duties make the obvious moves, so `normal` judges whole positions too."""

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from prehistoric.games.clovece.rules import State
from prehistoric.games.clovece.strategy import CloveceStrategy

RULE_OF_THUMB = {
    "entered": 20.0,
    "late": 22.0,
    "home": 6.0,
    "tidy": 4.5,
    "near": 0.19,
    "far": 0.06,
    "behind": 0.03,
    "doorway": 0.23,
    "waiting": 0.02,
    "hit": 0.0,
    "crowded": 0.0,
    "forewarned": 0.6,
    "busy": 12.0,
    "rivals": 1.7,
}
"""How `normal` judges the position after its move: by distances, without working out the odds of a hit."""


class TournamentStrategy(CloveceStrategy):
    sums_sixes = True
    # Learnt by self-play: `python -m benchmarks.learn clovece-turnaj`.
    default_weights: ClassVar[Mapping[str, float]] = {
        "entered": 2.859,
        "late": 22.36,
        "home": 0.9274,
        "tidy": 1.709,
        "near": 0.09632,
        "far": 0.03329,
        "behind": 0.005014,
        "doorway": 0.08411,
        "waiting": 0.01361,
        "hit": 0.8997,
        "crowded": 7.966,
        "forewarned": 0.7552,
        "busy": 9.942,
        "rivals": 1.041,
    }

    def rate(self, view: State, action: str) -> float:
        return self._rule_of_thumb.value(self.game.apply(view, action), self.game.actor(view))

    @cached_property
    def _rule_of_thumb(self) -> CloveceStrategy:
        return CloveceStrategy(self.game, RULE_OF_THUMB)
