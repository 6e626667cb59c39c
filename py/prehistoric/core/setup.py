"""Who plays what, how, and on which board."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from prehistoric.core.board import Board
from prehistoric.core.boardfile import our_board
from prehistoric.core.colours import CLOCKWISE
from prehistoric.core.family import NO_HANDICAP, Aid
from prehistoric.core.fault import N_, Fault
from prehistoric.core.options import Mode, Options, read_options
from prehistoric.core.seating import seating_on
from prehistoric.core.title import Title

LEVELS = ("random", "easy", "normal", "hard")


@dataclass(frozen=True)
class Player:
    """A person, or with a `level` the computer."""

    colour: str
    level: str | None = None
    name: str = ""
    real_dice: bool = False
    little: int = NO_HANDICAP
    """How much help a little player gets."""
    person: str = ""
    """The key of one of the device's people. A guest has none."""


@dataclass(frozen=True)
class Setup:
    """Everything that is settled before a game begins: the game, players, mode, options and board.

    Players sit clockwise. Without `first`, the lot or the game decides who starts.
    """

    title: Title
    players: tuple[Player, ...]
    options: Options
    mode: Mode = "screen"
    board: Board | None = None
    first: str | None = None
    table_name: str = ""
    seating: tuple[str, ...] = CLOCKWISE
    """The colours round the table, clockwise, those of empty seats too."""
    shown_as: Mapping[str, str] = field(default_factory=dict)
    minutes: int = 0
    """How long people have to play, or 0 for as long as it takes."""
    departed: frozenset[str] = frozenset()
    """The seats that had left the table when Referee took over, and whose turns are skipped."""

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return tuple(player.colour for player in self.players)

    @cached_property
    def people(self) -> tuple[str, ...]:
        return tuple(player.colour for player in self.players if player.level is None)

    def player(self, seat: str) -> Player:
        return self.players[self.seats.index(seat)]

    def help_for(self, seat: str) -> dict[Aid, int]:
        """A little player's aids, each with its amount."""
        return self.title.aids(self.player(seat).little, self.options)

    def as_helper(self) -> "Setup":
        """The same table with no board tracked. Helper makes no moves, so every seat is a person's."""
        people = tuple(replace(player, level=None) for player in self.players)
        return replace(self, players=people, mode="helper", board=None, departed=frozenset())

    def as_referee(self, board: Board) -> "Setup":
        """The same table, tracked on this board, or a `Fault`. Turns keep their order."""
        seating = tuple(dict.fromkeys([*(seating_on(board) or ()), *self.seating]))
        self.title.check_places(self.seats, seating)
        shown_as = self.shown_as or board.shown_as
        return replace(self, mode="referee", board=board, seating=seating, shown_as=shown_as)


def set_up(
    title: Title,
    players: Iterable[Player],
    options: Mapping[str, object] | None = None,
    mode: str = "screen",
    board: Board | None = None,
    first: str | None = None,
    seating: Sequence[str] | None = None,
    shown_as: Mapping[str, str] | None = None,
) -> Setup:
    """A checked set-up. Unless given, the board is ours, and it says who sits where and in which colour."""
    seating = tuple(dict.fromkeys([*(seating or seating_on(board) or ()), *CLOCKWISE]))
    players = tuple(players)
    title.check_seating([player.colour for player in players])
    for player in players:
        if player.level not in (None, *LEVELS):
            template = N_("There is no computer level “{level}”. The levels: {levels}.")
            raise Fault(template, level=player.level, levels=", ".join(LEVELS))
    if not title.has_family_rules and any(player.little for player in players):
        raise Fault(N_("This game is played by the club's rules, so it has no little players."))
    if first is not None and all(player.colour != first for player in players):
        raise Fault(N_("“{seat}” is not playing."), seat=first)
    if board and board.game != title.board:
        raise Fault(N_("This board is for another game: {game}."), game=board.game)
    setup = Setup(
        title,
        tuple(sorted(players, key=lambda player: seating.index(player.colour))),
        read_options(title.options, options or {}),
        _read_mode(title, mode),
        board or (our_board(title.board) if title.board else None),
        first,
        seating=seating,
        shown_as=(board.shown_as if board else {}) if shown_as is None else shown_as,
    )
    colours = [setup.shown_as.get(seat, seat) for seat in setup.seats]
    for colour in (colour for colour in colours if colours.count(colour) > 1):
        raise Fault(N_("Two players have the same colour: {colour}."), colour=colour)
    if setup.mode != "helper":
        title.check_places(setup.seats, seating)
    return setup.as_helper() if title.uses_helper(setup.mode, setup.options) else setup


def _read_mode(title: Title, given: str) -> Mode:
    for mode in title.modes:
        if mode == given:
            return mode
    template = N_("This game has no mode “{mode}”. Its modes: {modes}.")
    raise Fault(template, mode=given, modes=", ".join(title.modes))
