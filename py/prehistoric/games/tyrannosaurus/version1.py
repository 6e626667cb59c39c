"""How version 1 of the saved game went on after a move that people allowed anyway."""

from prehistoric.core.version1 import AllowedMoveReader
from prehistoric.games.tyrannosaurus.rules import Tyrannosaurus
from prehistoric.games.tyrannosaurus.state import State


class TyrannosaurusReader(AllowedMoveReader[State]):
    """The reader for Tyrannosaurus Rex, where an allowed move spends one of the dice."""

    def after(self, state: State) -> State:
        game, attempt = self.game, self.attempt
        assert isinstance(game, Tyrannosaurus)
        if attempt and attempt.target and game.goes_by_whites(state, attempt.piece):
            return game.allow(state, attempt.piece, attempt.target)
        return super().after(state._replace(black=0))
