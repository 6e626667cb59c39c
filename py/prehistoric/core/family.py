"""The family rules that a title can offer: short games (FA-1) and help for little players (FA-2)."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from prehistoric.core.fault import N_
from prehistoric.core.options import Option, Options

NO_HANDICAP, SMALL_HANDICAP, FULL_HANDICAP = 0, 1, 2

LENGTH = Option(
    "length",
    N_("How long"),
    {"full": N_("Full game"), "short": N_("Short game")},
    pictures={"full": "emoji-hourglass-not-done", "short": "emoji-stopwatch"},
    prominent=True,
)


def is_short(options: Options) -> bool:
    return options.get(LENGTH.name) == "short"


class Lengths(NamedTuple):
    """How long a game can be, as the set-up offers it: by each player's pieces, or by the pairs in play."""

    unit: Literal["pieces", "pairs"]
    choices: Mapping[int, Options]
    """The options that give each count."""
    count: Callable[[Options], int]


def short_or_full(short: int, full: int) -> Lengths:
    """The lengths of a game that has so many pieces when short, and so many when full."""
    choices = {short: {LENGTH.name: "short"}, full: {LENGTH.name: "full"}}
    return Lengths("pieces", choices, lambda options: short if is_short(options) else full)


class Aid(NamedTuple):
    """One kind of help, which everyone can see and name. Its `text` may have a {count}.

    An aid that offers only the best moves has `rounds`: a repeating pattern of those in which it does so.
    """

    picture: str
    text: str
    needs_position: bool = False
    rounds: tuple[bool, ...] = (False,)

    def narrows_in(self, round_number: int) -> bool:
        return self.rounds[round_number % len(self.rounds)]


def best_moves(picture: str, text: str, rounds: tuple[bool, ...] = (True,)) -> Aid:
    """An aid that offers only the best moves. Its amount is how many at most."""
    return Aid(picture, text, needs_position=True, rounds=rounds)


EVERY_OTHER_ROUND = (False, True)
BEST_MOVES = best_moves("emoji-sparkles", N_("Is offered only the best moves, {count} at most"))
BEST_MOVES_BY_TURNS = best_moves(
    "emoji-star", N_("Is offered only the best moves in every other round"), EVERY_OTHER_ROUND
)
BEST_MOVE_BY_TURNS = best_moves(
    "emoji-star", N_("Is shown the best move in every other round"), EVERY_OTHER_ROUND
)


class Handicap(NamedTuple):
    """How much of an aid a little player gets with full help and with some. 0 is none."""

    aid: Aid
    full: int
    some: int = 0
    in_short_games: tuple[int, int] | None = None
    """Both amounts, where a short game needs others."""
    only_if: Callable[[Options], bool] | None = None
    """Whether the aid makes any difference under these options. One that makes none is not claimed."""

    def amount(self, level: int, options: Options) -> int:
        if self.only_if and not self.only_if(options):
            return 0
        full, some = (is_short(options) and self.in_short_games) or (self.full, self.some)
        return {FULL_HANDICAP: full, SMALL_HANDICAP: some}.get(level, 0)


USUAL_HANDICAPS = (Handicap(BEST_MOVES, full=2), Handicap(BEST_MOVES_BY_TURNS, full=0, some=2))
