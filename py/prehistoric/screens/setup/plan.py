"""A set-up in the making, which may not be playable yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board
from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.options import Mode, Value
from prehistoric.core.seating import seating_on
from prehistoric.core.setup import Player
from prehistoric.core.title import Title


@dataclass
class Plan:
    """The choices made so far on the set-up screen.

    `board` is a key of `boards`, or "" for ours. `order` is how people have said that they sit.
    """

    title: Title
    mode: Mode
    players: dict[str, Player]
    options: dict[str, Value]
    first: str | None = None
    board: str = ""
    boards: Mapping[str, Board] = field(default_factory=dict)
    order: tuple[str, ...] = CLOCKWISE
    minutes: int = 0

    def level_of(self, colour: str) -> str | None:
        """Beside a printed board everyone is a person, though the computer's seats are remembered."""
        return self.players[colour].level if self.mode == "screen" else None

    @property
    def board_in_play(self) -> Board | None:
        if self.mode == "helper" or not self.title.board:
            return None
        return self.boards.get(self.board) or our_board(self.title.board)

    @property
    def seating(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*(seating_on(self.board_in_play) or self.order), *CLOCKWISE)))

    @property
    def seats(self) -> list[str]:
        """Those that are taken, clockwise."""
        return [seat for seat in self.seating if seat in self.players]
