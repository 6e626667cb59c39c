"""How the computer hunts. The prey have no choices."""

from collections.abc import Iterator

from prehistoric.core.colours import HUNTER
from prehistoric.core.fault import N_
from prehistoric.core.strategy import Standing, Strategy
from prehistoric.games.trex_na_lovu.board_tables import CAUGHT, HOME, Loop
from prehistoric.games.trex_na_lovu.odds import landings, pounces, within_a_throw
from prehistoric.games.trex_na_lovu.roles import points
from prehistoric.games.trex_na_lovu.rules import Hunt, State

CATCH = 100.0
URGENCY = 1.0
_BEHIND_THE_START = 0.01
"""Where caught prey stands, so that it never ties with one that has yet to set out."""


class HuntStrategy(Strategy[Hunt, State]):
    def rate(self, view: State, action: str) -> float:
        """Catch if you can. Otherwise lie in wait for the stars that lie within a throw of the prey."""
        if not (view.hunting and view.throw):
            return 0
        field = self.game.target(view, action)
        if self.game.victim(view, field) is not None:
            return CATCH
        reach = pounces(self.game.network, field)
        ahead = (field for loop, at in self._prey(view) for field in within_a_throw(loop, at))
        return sum(reach.get(star, 0) for star in ahead if star != field)

    def value(self, state: State, seat: str) -> float:
        """The hunter's exact odds of a catch next turn, which count for more as a prey nears home."""
        lair = state.fields[state.roles.index(HUNTER)]
        reach, worth = pounces(self.game.network, lair), CATCH * state.fields.count(CAUGHT)
        for loop, at in self._prey(state):
            ends = landings(loop, at, frozenset(f for f in state.fields if f != at and f in loop.steps))
            urgency = 1 + URGENCY * loop.steps[at] / len(loop.fields)
            worth += urgency * sum(odds * ends.get(star, 0) for star, odds in reach.items())
        return worth if state.roles[self.game.seats.index(seat)] == HUNTER else -worth

    def reason(self, view: State, action: str) -> str:
        field = self.game.target(view, action)
        if self.game.victim(view, field) is not None:
            return N_("It catches a dinosaur.")
        return N_("From there you have the best chance of a catch.")

    def progress(self, state: State, seat: str) -> float:
        index = self.game.seats.index(seat)
        role, field = state.roles[index], state.fields[index]
        if role == HUNTER:
            return state.fields.count(CAUGHT) / (len(state.fields) - 1)
        if field in (HOME, CAUGHT) or state.casting:
            return float(field == HOME)
        loop = self.game.loops[role]
        return loop.steps[field] / len(loop.fields)

    def standing(self, state: State, seat: str) -> Standing:
        """In a series the points come first, and being caught in one hunt puts nobody out."""
        index = self.game.seats.index(seat)
        in_play = self.game.hunts > 1 or state.fields[index] != CAUGHT
        if state.over or state.casting:
            return Standing(in_play, points(state.results, index), 0)
        come = self.progress(state, seat)
        if state.roles[index] == HUNTER:  # He also has whatever the leading prey has still to run.
            lead = max(self.progress(state, other) for other in self.game.seats if other != seat)
            come = max(come, 1 - lead) if lead else come
        elif state.fields[index] == CAUGHT:
            come = -_BEHIND_THE_START
        return Standing(in_play, points(state.results, index), come)

    def harms(self, view: State, action: str) -> bool:
        return view.hunting and self.game.victim(view, self.game.target(view, action)) is not None

    def _prey(self, state: State) -> Iterator[tuple[Loop, str]]:
        for role, field in zip(state.roles, state.fields, strict=True):
            if role != HUNTER and field not in (HOME, CAUGHT):
                yield self.game.loops[role], field
