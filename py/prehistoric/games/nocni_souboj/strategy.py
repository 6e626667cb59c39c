"""How the computer judges a night duel."""

from collections.abc import Mapping
from functools import cached_property
from statistics import fmean
from typing import ClassVar

from prehistoric.core.chance import FACES
from prehistoric.core.colours import colour_of
from prehistoric.core.fault import N_
from prehistoric.core.game import PASS
from prehistoric.core.strategy import Lookahead, Strategy
from prehistoric.games.nocni_souboj.rules import NightDuel, Shift, State
from prehistoric.games.nocni_souboj.track import NOWHERE, PIECES, START, WAITING

WON = 1000.0


class NightDuelStrategy(Strategy[NightDuel, State]):
    search = Lookahead(depth=1, positions=300)
    tuned: ClassVar[Mapping[str, float]] = {"waiting": 3.0, "company": 1.0, "stranded": 1.0, "rivals": 1.0}

    def rate(self, view: State, action: str) -> float:
        """Bring a piece in when you can. Otherwise gain the most fields, counting those that rivals lose."""
        gains = (
            self._gain(shift) * (1 if shift.seat == view.turn else -1) for shift in self._chain(view, action)
        )
        return sum(gains)

    def value(self, state: State, seat: str) -> float:
        own = self.game.seats.index(seat)
        worth = [self._worth(state, each) for each in range(len(self.game.seats))]
        return worth[own] - self.weights["rivals"] * (sum(worth) - worth[own]) / (len(worth) - 1)

    def reason(self, view: State, action: str) -> str:
        move, *pushes = self.game.chain_of(view, action)
        if move.origin == WAITING:
            return N_("It brings another piece into play.")
        if move.target == self.game.goal:
            return N_("It gets the piece safely home.")
        if any(push.seat == view.turn for push in pushes):
            return N_("It pushes your own piece further on.")
        if pushes:
            return N_("It pushes a rival back.")
        return N_("It leaves your pieces best placed for the next throw.")

    def progress(self, state: State, seat: str) -> float:
        return sum(state.pieces[self.game.seats.index(seat)]) / (self.game.goal * PIECES)

    def harms(self, view: State, action: str) -> bool:
        return any(shift.seat != view.turn for shift in self._chain(view, action))

    def _chain(self, view: State, action: str) -> list[Shift]:
        return [] if action == PASS else self.game.chain_of(view, action)

    def _gain(self, shift: Shift) -> int:
        return self.game.goal if shift.origin == WAITING else shift.target - shift.origin

    def _worth(self, state: State, seat: int) -> float:
        """Minus the turns that the seat still needs. Several pieces on their way waste fewer throws."""
        if seat in state.finished:
            return WON
        own, to_go, weights = state.pieces[seat], self._throws_to_go[seat], self.weights
        waiting = own.count(WAITING)
        out = PIECES - waiting - own.count(self.game.goal)
        needed = sum(to_go[step] for step in own) + weights["waiting"] * waiting
        return -needed - weights["company"] / max(out, 1) - weights["stranded"] * (out == 0)

    @cached_property
    def _throws_to_go(self) -> list[list[float]]:
        return [self._throws_alone(seat) for seat in self.game.seats]

    def _throws_alone(self, seat: str) -> list[float]:
        """For each step, the mean number of throws that take a lone piece from there into the goal."""
        game = self.game
        to_go = [0.0] * (game.goal + 1)
        for step in range(game.goal - 1, WAITING, -1):
            ahead = {face: game.track.ahead[face][step] for face in FACES}
            useful = [f for f in FACES if ahead[f] != NOWHERE or game.any_colour or colour_of(f) == seat]
            after = fmean(0 if ahead[face] == NOWHERE else to_go[ahead[face]] for face in useful)
            to_go[step] = len(FACES) / len(useful) + after
        to_go[WAITING] = to_go[START]
        return to_go
