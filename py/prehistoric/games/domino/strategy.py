"""The computer at Domino. `hard` tries each tile against many hands that its rivals might hold."""

from collections.abc import Mapping
from typing import ClassVar

from prehistoric.core.fault import N_
from prehistoric.core.game import PASS
from prehistoric.core.strategy import Playouts, Standing, Strategy
from prehistoric.core.tiles import DOUBLES, HALVES
from prehistoric.games.domino.rules import Domino, State, read_lay

WON = 10.0


class DominoStrategy(Strategy[Domino, State]):
    search = Playouts(length=0, positions=150)
    # Tuned by self-play: `python -m benchmarks.tune domino --rounds 150 --pairs 10`.
    default_weights: ClassVar[Mapping[str, float]] = {
        "stuck": 2.27,
        "fitting": 0.142,
        "variety": 0.211,
        "doubles": 0.522,
    }

    def rate(self, view: State, action: str) -> float:
        """Doubles first, since they fit least often. Then keep as many different pictures as possible."""
        if action == PASS:
            return 0
        tile, _end = read_lay(action)
        return 2 * (tile in DOUBLES) + _variety(tuple(other for other in view.hand if other != tile))

    def harms(self, view: State, action: str) -> bool:
        """Whether the next player is known to have nothing for the ends that it leaves."""
        after = self.game.apply(view, action)
        gaps = after.gaps[after.turn]
        return after.turn != view.turn and all(gap.issuperset(after.ends) for gap in gaps)

    def value(self, state: State, seat: str) -> float:
        if outcome := self.game.outcome(state):
            return WON if seat in outcome.winners else -WON
        merits = [self._merit(state, hand) for hand in state.hands]
        own = merits.pop(self.game.seats.index(seat))
        return own - sum(merits) / max(len(merits), 1)

    def _merit(self, state: State, hand: tuple[str, ...]) -> float:
        weights, fitting = self.weights, len(self.game.fitting(state, hand))
        return (
            weights["fitting"] * fitting
            + weights["variety"] * _variety(hand)
            - weights["stuck"] * (not fitting)
            - weights["doubles"] * len(DOUBLES.intersection(hand))
            - len(hand)
        )

    def reason(self, view: State, action: str) -> str:
        """No reason names a picture, since the others may hear it."""
        after = self.game.apply(view, action)
        if self.harms(view, action):
            return N_("The next player had nothing for these ends.")
        if read_lay(action)[0] in DOUBLES:
            return N_("A double is the hardest to get rid of.")
        if self.game.fitting(after, after.hands[view.turn]):
            return N_("It leaves an end that you can match.")
        return N_("It looks the best of those that fit.")

    def progress(self, state: State, seat: str) -> float:
        return max(0, self.standing(state, seat).progress)

    def standing(self, state: State, seat: str) -> Standing:
        """The fewest tiles win, even where all hold more than they were dealt."""
        held = len(state.hands[self.game.seats.index(seat)])
        return Standing(True, 0, 0 if state.phase == "deal" else 1 - held / max(self.game.hand_sizes))


def _variety(hand: tuple[str, ...]) -> int:
    return len({environment for tile in hand for environment in HALVES[tile]})
