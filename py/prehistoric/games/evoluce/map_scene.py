"""What Evoluce's scene shares with the controls that `choosing.py` and `fixing.py` draw on it."""

from prehistoric.drawing.boardscene import BoardScene
from prehistoric.games.evoluce.appearance import Appearance
from prehistoric.games.evoluce.board_tables import OUTSIDE
from prehistoric.games.evoluce.narrator import EvoluceNarrator
from prehistoric.games.evoluce.rules import Evoluce
from prehistoric.games.evoluce.state import State
from prehistoric.games.evoluce.tableau import Tableau


class MapScene(BoardScene[Evoluce, State]):
    """The part of Evoluce's scene that the tile controls draw with."""

    narrator: EvoluceNarrator

    @property
    def appearance(self) -> Appearance:
        return self.narrator.appearance

    @property
    def tableau(self) -> Tableau:
        return Tableau(self.game, self.appearance)

    def tray_is_low(self, view: State) -> bool:
        """The tray keeps clear of the player's own dinosaur while that waits on its start."""
        home = self.board[self.game.desert.homes[view.turn]]
        return view.dinosaurs[view.turn] != OUTSIDE or home.at[1] < self.size[1] * 0.7
