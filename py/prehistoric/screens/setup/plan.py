"""A set-up in the making, which may not be playable yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board
from prehistoric.core.colours import CLOCKWISE, GREEN, HUNTER, RED
from prehistoric.core.family import NO_HANDICAP
from prehistoric.core.options import Mode, Value
from prehistoric.core.seating import opposite, seating_on
from prehistoric.core.setup import Player, Setup, set_up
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
    usual_shown_as: Mapping[str, str] = field(default_factory=dict)
    """The pieces' colours where no board of the family's own says them."""

    def level_of(self, colour: str) -> str | None:
        """Helper makes no moves, so there a guest takes the computer's seat."""
        return None if self.mode == "helper" else self.players[colour].level

    @property
    def board_in_play(self) -> Board | None:
        if self.mode == "helper" or not self.title.board:
            return None
        return self.boards.get(self.board) or our_board(self.title.board)

    @property
    def own_board(self) -> Board | None:
        return self.boards.get(self.board) if self.board_in_play else None

    @property
    def shown_as(self) -> Mapping[str, str]:
        return self.own_board.shown_as if self.own_board else self.usual_shown_as

    @property
    def seating(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*(seating_on(self.board_in_play) or self.order), *CLOCKWISE)))

    @property
    def colours(self) -> list[str]:
        """The seats that can be taken, clockwise."""
        return [colour for colour in self.seating if colour in self.title.colours and colour != HUNTER]

    @property
    def seats(self) -> list[str]:
        """Those that are taken, clockwise."""
        return [seat for seat in self.seating if seat in self.players]

    @property
    def options_in_force(self) -> dict[str, Value]:
        """A choice that does not matter in this mode is remembered, but gives way to the default."""
        return {
            option.name: self.options[option.name]
            if option.matters(self.mode, self.options)
            else option.default
            for option in self.title.options
        }

    def seat_of(self, person: str) -> str | None:
        return next((seat for seat, player in self.players.items() if player.person == person), None)

    def set_mode(self, mode: str) -> None:
        self.mode = next((each for each in self.title.modes if each == mode), "screen")

    def set_board(self, key: str) -> None:
        self.board = key if key in self.boards else ""
        for option in self.title.options:
            if not self.title.offers(option, self.options[option.name], self.board_in_play):
                self.options[option.name] = option.default

    def face_each_other(self) -> None:
        """Two players sit opposite by default (ALL-2), wherever the board has put that."""
        if set(self.players) == {RED, GREEN} and (seating := seating_on(self.board_in_play)):
            across = opposite(RED, seating)
            self.players[across] = replace(self.players.pop(GREEN), colour=across)

    def setup(self) -> Setup:
        """The checked set-up, or a `Fault` that says why it cannot be played."""
        players = (
            replace(
                player,
                level=self.level_of(seat),
                real_dice=player.real_dice and not self.level_of(seat),
                little=player.little if self.title.has_family_rules else NO_HANDICAP,
            )
            for seat, player in self.players.items()
        )
        first = self.first if self.first in self.players else None
        options, board = self.options_in_force, self.own_board
        setup = set_up(self.title, players, options, self.mode, board, first, self.seating, self.shown_as)
        return replace(setup, minutes=self.minutes if self.title.has_family_rules else 0)
