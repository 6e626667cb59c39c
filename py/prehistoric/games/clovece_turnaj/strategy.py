"""The computer at the tournament. Duties make the obvious moves, so each level looks a step further."""

from prehistoric.core.strategy import Lookahead
from prehistoric.games.clovece.rules import State
from prehistoric.games.clovece.strategy import CloveceStrategy


class TournamentStrategy(CloveceStrategy):
    search = Lookahead(depth=2, positions=1200)

    def rate(self, view: State, action: str) -> float:
        return self.value(self.game.apply(view, action), self.game.actor(view))
