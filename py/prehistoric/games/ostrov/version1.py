"""How version 1 of the saved game went on after a move that people allowed anyway."""

from prehistoric.core.version1 import AllowedMoveReader
from prehistoric.games.ostrov.rules import State


class OstrovReader(AllowedMoveReader[State]):
    """The reader for Ostrov, where an allowed move teaches no arrow."""

    def after(self, state: State) -> State:
        if self.attempt:
            state = state.settled(self.game.seats.index(self.attempt.piece.owner))
        return super().after(state)
