"""Dinosauří Člověče nezlob se: once round the ring and into the goal."""

from prehistoric.core.board import Board
from prehistoric.core.colours import BLUE, BROWN, GREEN, RED, WHITE, YELLOW
from prehistoric.core.family import BEST_MOVE_BY_TURNS, BEST_MOVES, LENGTH, Aid, Handicap, Lengths, is_short
from prehistoric.core.fault import N_
from prehistoric.core.options import DIE, OFF_OR_ON, TRACKED, Option, Options, Value
from prehistoric.core.title import Profile, Title

_PIECES = Option("pieces", N_("Pieces each"), {4: "", 3: "", 2: "", 5: "", 6: ""}, modes=TRACKED)
FEWER_PIECES = Aid("emoji-basket", N_("Has one piece fewer to bring home"))
ON_THE_START = Aid("emoji-rocket", N_("One piece begins on the start"))
_SIX_COLOURS: dict[Value, str] = {
    WHITE: N_("white"),
    YELLOW: N_("yellow"),
    GREEN: N_("green"),
    BROWN: N_("brown"),
    BLUE: N_("blue"),
    RED: N_("red"),
}


def pieces_with(options: Options) -> int:
    """How many pieces each player has."""
    return int(options.get(_PIECES.name, _PIECES.default)) // (2 if is_short(options) else 1)


def _options_for(pieces: int) -> Options:
    """Two pieces are the short game."""
    return {"length": "short", "pieces": 4} if pieces == 2 else {"length": "full", "pieces": pieces}


class _RingTitle(Title):
    """The title of a game played on Člověče's ring."""

    def offers(self, option: Option, value: Value, board: Board | None) -> bool:
        """As many pieces as a goal holds."""
        if option.name != "pieces" or board is None:
            return True
        return int(value) <= min(len(board.of_kind("goal", owner=seat)) for seat in self.colours)


TITLE = _RingTitle(
    id="clovece",
    name=N_("Dino Ludo"),
    package=__name__,
    board="clovece",
    options=(
        LENGTH,
        DIE,
        Option(
            "six_colour",
            N_("The colour that counts as a six"),
            _SIX_COLOURS,
            prominent=True,
            only_with=("die", "colour"),
        ),
        Option(
            "three_tries",
            N_("Three tries for a six"),
            {
                "first-turn": N_("On the first turn"),
                "until-entered": N_("Until the first piece enters"),
                "when-stuck": N_("Whenever nothing can move"),
                "never": N_("Never"),
            },
        ),
        _PIECES,
        Option("head_start", N_("One piece begins on the start"), OFF_OR_ON),
        Option("must_enter", N_("A six must bring a piece in"), OFF_OR_ON, modes=TRACKED),
        Option("clear_start", N_("The start must be cleared"), OFF_OR_ON, modes=TRACKED),
        Option("must_capture", N_("Knocking out is a must"), OFF_OR_ON, modes=TRACKED),
    ),
    handicaps=(
        Handicap(FEWER_PIECES, 1, in_short_games=(0, 0)),
        Handicap(BEST_MOVES, 0, 2, in_short_games=(2, 2), only_if=lambda options: pieces_with(options) > 2),
        Handicap(
            BEST_MOVE_BY_TURNS, 0, 1, in_short_games=(1, 1), only_if=lambda options: pieces_with(options) == 2
        ),
        Handicap(
            ON_THE_START, 0, 1, in_short_games=(1, 0), only_if=lambda options: not options["head_start"]
        ),
    ),
    lengths=Lengths("pieces", {count: _options_for(count) for count in range(2, 7)}, pieces_with),
    profile=Profile(age=4, minutes=20, luck=3),
)
