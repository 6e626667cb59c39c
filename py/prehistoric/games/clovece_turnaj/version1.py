"""How version 1 of the saved game went on after a move that people allowed anyway."""

from dataclasses import replace

from prehistoric.games.clovece.rules import State
from prehistoric.games.clovece.version1 import CloveceReader
from prehistoric.games.clovece_turnaj.rules import in_tournament


class TournamentReader(CloveceReader):
    """The reader for the tournament, where that six has brought a piece in."""

    def after(self, state: State) -> State:
        return super().after(replace(in_tournament(state), entered=True))
