"""How version 1 of the saved game went on after a move that people allowed anyway."""

from dataclasses import replace

from prehistoric.core.version1 import AllowedMoveReader
from prehistoric.games.clovece.rules import State


class CloveceReader(AllowedMoveReader[State]):
    """The reader for Člověče, where a player who keeps the turn has played a six."""

    def after(self, state: State) -> State:
        first = self.game.state_from(self.fix.position, self.fix.turn).turn
        turns = state.turns + (first - state.turn) % len(self.game.seats)
        return super().after(replace(state, again=True, turns=turns))
