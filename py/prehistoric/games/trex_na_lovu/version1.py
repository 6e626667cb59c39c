"""How version 1 of the saved game went on after a move that people allowed anyway."""

from prehistoric.core.version1 import AllowedMoveReader
from prehistoric.games.trex_na_lovu.rules import State


class HuntReader(AllowedMoveReader[State]):
    """The reader for T-Rex na lovu, where a prey that keeps the turn has played a double."""

    def after(self, state: State) -> State:
        return super().after(state._replace(bonus=True))
