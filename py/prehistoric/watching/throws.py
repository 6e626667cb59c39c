"""Gathering the real dice that are seen into the throws of a game. It needs numpy."""

from prehistoric.core.chance import NUMBER_DIE, Throw
from prehistoric.core.match import Match
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Pyramid
from prehistoric.vision.tracking.throws import DiceSpotter, Strangers
from prehistoric.watching.explaining import Faces

_ONE_THROW = 1.5  # In seconds: dice that come to rest within this time were thrown together.


class ThrowReader:
    """The reader of a match's real throws."""

    def __init__(self, match: Match, spotter: DiceSpotter) -> None:
        self._match, self.spotter = match, spotter
        self._throw, self._faces, self._since = NUMBER_DIE, list[int](), 0.0

    @property
    def last_lies(self) -> bool:
        """Whether the last throw that was told is still on the table, so that none has followed it."""
        return self.spotter.last_lies and not self._faces

    def look(self, frame: Pyramid, at: float, strangers: Strangers | None) -> Job[list[Faces]]:
        """The throw that this frame completes, if any. It is None if some of its dice were not read."""
        if not any(player.real_dice for player in self._match.setup.players):
            return []
        chance = self._match.game.chance(self._match.state)
        self._throw = chance if isinstance(chance, Throw) else self._throw
        self._since = self._since if self._faces else at
        self._faces += yield from self.spotter.spot(frame, self._throw.dice[-1], at, strangers)
        missing = len(self._throw.dice) - len(self._faces)
        if not self._faces or (missing > 0 and at - self._since < _ONE_THROW):
            return []
        faces, self._faces = tuple(self._faces), []
        return [None if missing else faces]
