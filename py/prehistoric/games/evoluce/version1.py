"""How version 1 of the saved game went on after a move that people allowed anyway."""

from prehistoric.core.version1 import KIND, AllowedMoveReader
from prehistoric.games.evoluce.notation import PAWN
from prehistoric.games.evoluce.rules import Evoluce
from prehistoric.games.evoluce.state import State


class EvoluceReader(AllowedMoveReader[State]):
    """The reader for Evoluce, where only a pawn's move leaves the field's action to come."""

    def after(self, state: State) -> State:
        game, (position, turn, _throws) = self.game, self.fix
        assert isinstance(game, Evoluce)
        after = game.state_from(position, turn)._replace(turns=state.turns, throw=state.throw)
        kind = self.attempt.piece.kind if self.attempt else position[KIND]
        return game.arrive(after) if kind == PAWN else game.end_turn(after)
