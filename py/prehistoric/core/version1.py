"""The reader of what only version 1 of the saved game wrote.

It logged a move that people allowed anyway as a Fix, with the attempt as a flag in the position.
"""

from typing import Any, Generic

from prehistoric.core.boardgame import Attempt, BoardGame
from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.game import S
from prehistoric.core.position import Correction

UNSAID = {"seating": list(CLOCKWISE), "helped": False}
"""The keys that later versions added, as version 1 meant them."""
ATTEMPT, KIND = "overruled", "allowed"
"""The flags. The second gives only the kind of piece."""


class AllowedMoveReader(Generic[S]):
    """The reader of an allowed move in a save of version 1. A game that differs has a `version1` module."""

    def __init__(self, game: BoardGame[S], fix: Correction) -> None:
        self.game, self.fix = game, fix
        self.attempt = Attempt.read(str(fix.position.get(ATTEMPT, "")))

    def after(self, state: S) -> S:
        return self.game.state_from(self.fix.position, self.fix.turn, state)


def allowed_move_in(game: BoardGame[Any], fix: Correction) -> AllowedMoveReader[Any] | None:
    """The reader of a Fix that stands for an allowed move. None for any other Fix."""
    if ATTEMPT not in fix.position and KIND not in fix.position:
        return None
    title = game.setup.title
    reader = title.part("version1", AllowedMoveReader) if title.has_part("version1") else AllowedMoveReader
    return reader(game, fix)
