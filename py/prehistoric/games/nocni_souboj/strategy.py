"""How the computer judges a night duel."""

from collections.abc import Mapping
from functools import cache, cached_property
from statistics import fmean
from typing import ClassVar

from prehistoric.core.chance import FACES
from prehistoric.core.colours import colour_of
from prehistoric.core.fault import N_, Refusal
from prehistoric.core.game import PASS
from prehistoric.core.strategy import WON, Lookahead, Strategy
from prehistoric.games.nocni_souboj.board_tables import NOWHERE, START, WAITING
from prehistoric.games.nocni_souboj.rules import NightDuel, Shift, State


class NightDuelStrategy(Strategy[NightDuel, State]):
    search = Lookahead(depth=1, positions=300)
    # Tuned by self-play.
    default_weights: ClassVar[Mapping[str, float]] = {
        "throws": 0.788,
        "waiting": 5.39,
        "meanwhile": 0.0402,
        "spread": 0.0203,
        "pace": 0.791,
        "targets": 0.13,
        "rivals": 0.875,
    }

    def __init__(self, game: NightDuel, weights: Mapping[str, float] | None = None) -> None:
        super().__init__(game, weights)
        self._prospects = cache(self._weigh)

    def rate(self, view: State, action: str) -> float:
        """Bring a piece in when you can. Otherwise gain the most fields, counting those that rivals lose."""
        gains = (
            self._gain(shift) * (1 if shift.seat == view.turn else -1) for shift in self._chain(view, action)
        )
        return sum(gains)

    def value(self, state: State, seat: str) -> float:
        return self.lead([self._standing(state, each) for each in range(len(self.game.seats))], seat)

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
        return fmean(state.pieces[self.game.seats.index(seat)]) / self.game.goal

    def harms(self, view: State, action: str) -> bool:
        return any(shift.seat != view.turn for shift in self._chain(view, action))

    def _chain(self, view: State, action: str) -> list[Shift]:
        return [] if action == PASS else self.game.chain_of(view, action)

    def _gain(self, shift: Shift) -> int:
        return self.game.goal if shift.origin == WAITING else shift.target - shift.origin

    def _standing(self, state: State, seat: int) -> float:
        if seat in state.finished:
            return WON
        standing, reach = self._prospects(seat, state.pieces[seat])
        targets = sum(len(reach.intersection(own)) for rival, own in enumerate(state.pieces) if rival != seat)
        return standing + self.weights["targets"] * targets

    def _weigh(self, seat: int, own: tuple[int, ...]) -> tuple[float, frozenset[int]]:
        """Minus the turns that these pieces need with no rival about, and the fields within their reach."""
        game, to_go, weights = self.game, self._throws_to_go[seat], self.weights
        out, waiting = [step for step in own if WAITING < step < game.goal], own.count(WAITING)
        on_their_way = sum(to_go[step] for step in out)
        turns = weights["throws"] * (on_their_way + waiting * to_go[START])
        # White costs less to wait for while other pieces have far to go.
        turns += weights["waiting"] * waiting**0.75 / (1 + weights["meanwhile"] * on_their_way)
        # Pieces that keep together push one another on.
        turns += weights["spread"] * (out[-1] - out[0] if out else 0)
        turns -= weights["pace"] * self._pace(seat, own)
        return -turns, frozenset(game.track.ahead[face][step] for face in FACES for step in out)

    def _pace(self, seat: int, own: tuple[int, ...]) -> float:
        """How many throws the best move saves, on average over the next throw."""
        to_go, alone, saved = self._throws_to_go[seat], (*[()] * seat, own), 0.0
        for face in FACES:
            state = State(alone, seat, 0, face, 1, ())
            chains = (self.game.chain(state, step) for step in set(own))
            moves = (chain for chain in chains if not isinstance(chain, Refusal))
            saved += max((to_go[chain[0].origin] - to_go[chain[-1].target] for chain in moves), default=0)
        return saved / len(FACES)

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
