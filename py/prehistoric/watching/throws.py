"""Gathering the real dice that are seen into the throws of a game. It needs numpy."""

from prehistoric.core.chance import NUMBER_DIE, Throw
from prehistoric.core.match import Match
from prehistoric.vision.dice import brightness
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Pyramid
from prehistoric.vision.tracking.throws import DiceSpotter, Strangers
from prehistoric.watching.explaining import Faces, board_game

_ONE_THROW = 1.5  # In seconds: dice that come to rest within this time were thrown together.


class ThrowReader:
    """The reader of a match's real throws."""

    def __init__(self, match: Match, spotter: DiceSpotter) -> None:
        self._match, self.spotter = match, spotter
        self._throw, self._since = NUMBER_DIE, 0.0
        self._dice: list[tuple[float, int]] = []
        """The brightness and the face of each die of the throw that is being gathered."""

    @property
    def last_lies(self) -> bool:
        """Whether the last throw that was told is still on the table, so that none has followed it."""
        return self.spotter.last_lies and not self._dice

    def look(
        self, frame: Pyramid, at: float, strangers: Strangers | None, *, is_ahead: bool
    ) -> Job[list[Faces]]:
        """The throws that this frame completes. One is None if some of its dice were not read.

        `is_ahead` says that an earlier throw is unplayed, so that the match cannot tell which comes next.
        """
        if not any(player.real_dice for player in self._match.setup.players):
            return []
        game = board_game(self._match.step)
        chance = game.chance(self._match.state)
        self._throw = chance if isinstance(chance, Throw) else self._throw
        counts = {len(self._throw.dice), *(game.dice_counts() if is_ahead or not chance else ())}
        were_lifted = not self.spotter.last_lies
        dice = yield from self.spotter.spot(frame, self._throw, at, strangers)
        throws = [self._gathered(counts)] if dice and self._dice and were_lifted else []
        self._since = self._since if self._dice else at
        self._dice += [(brightness(frame, die), die.face) for die in dice if die.face]
        if self._dice and (len(self._dice) >= max(counts) or at - self._since >= _ONE_THROW):
            throws.append(self._gathered(counts))
        return throws

    def _gathered(self, counts: set[int]) -> Faces:
        """A black die comes first in its throw."""
        dice = sorted(self._dice) if "black" in self._throw.dice else self._dice
        faces, self._dice = tuple(face for _, face in dice), []
        return faces if len(faces) in counts else None
