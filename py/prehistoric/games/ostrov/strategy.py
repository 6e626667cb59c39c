"""Ostrov has no choices. A computer only guesses unknown arrows, when nobody is there to teach them."""

from functools import cached_property
from math import dist

from prehistoric.core.fault import N_
from prehistoric.core.strategy import Standing, Strategy
from prehistoric.games.ostrov.rules import Ostrov, State


class OstrovStrategy(Strategy[Ostrov, State]):
    def rate(self, view: State, action: str) -> float:
        """The likeliest arrow leads to the nearest field that no other arrow from here does."""
        board, target = self.game.board, action.partition(" ")[2]
        if not target or target in self.game.arrows(view).values():
            return -sum(board.size)
        return -dist(board[view.fields[view.turn]].at, board[target].at)

    def value(self, state: State, seat: str) -> float:
        """The same everywhere, so that no level bends a guess to its own advantage."""
        return 0

    def reason(self, view: State, action: str) -> str:
        return N_("Arrows lead to a neighbouring field.")

    def progress(self, state: State, seat: str) -> float:
        throws = self._throws_to_win
        farthest = max(throws.values())
        return 1 - throws.get(state.fields[self.game.seats.index(seat)], farthest) / farthest

    def standing(self, state: State, seat: str) -> Standing:
        """Measured along the arrows that people have taught, too."""
        throws = self.game.known(state).throws_to_win()
        left = throws.get(state.fields[self.game.seats.index(seat)])
        return Standing(left is not None, 0, 1 - (left or 0) / max(throws.values()))

    @cached_property
    def _throws_to_win(self) -> dict[str, int]:
        return self.game.island.throws_to_win()
