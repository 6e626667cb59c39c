"""T-Rex na lovu: the prey run one lap of the jungle, while one player hunts them."""

from collections.abc import Mapping

from prehistoric.core.colours import BROWN, HUNTER, PLAYER_COLOURS
from prehistoric.core.family import EVERY_OTHER_ROUND, Handicap, best_moves
from prehistoric.core.fault import N_
from prehistoric.core.options import Option, read_options
from prehistoric.core.title import Profile, Title

# The prey have no choices, so these say whom they help.
BEST_HUNTS = best_moves("emoji-sparkles", N_("As the T-Rex, is offered only the best moves"))
BEST_HUNTS_BY_TURNS = best_moves(
    "emoji-star", N_("As the T-Rex, is offered only the best moves in every other round"), EVERY_OTHER_ROUND
)


class HuntTitle(Title):
    """The title of T-Rex na lovu.

    Seats are not roles. A fifth player sits as brown, and a seat called `hunter` needs no throw (TL-1).
    """

    def simulated_seating(self, count: int) -> tuple[str, ...]:
        return (HUNTER, *self.seating(count - 1))

    def simulated_options(self, given: Mapping[str, object]) -> Mapping[str, object]:
        """The first player listed always hunts, so there is no series."""
        return {**read_options(self.options, given), "series": False}


TITLE = HuntTitle(
    id="trex-na-lovu",
    name=N_("T-Rex on the Hunt"),
    package=__name__,
    board="trex-na-lovu",
    counts=(2, 3, 4, 5),
    colours=(*PLAYER_COLOURS, BROWN, HUNTER),
    by_lot=False,
    options=(
        Option(
            "series",
            N_("How many hunts"),
            {False: N_("One hunt"), True: N_("Everyone hunts once")},
            pictures={False: "dino-hunter", True: "emoji-trophy"},
            prominent=True,
        ),
    ),
    handicaps=(Handicap(BEST_HUNTS, 2), Handicap(BEST_HUNTS_BY_TURNS, 0, 2)),
    profile=Profile(age=6, minutes=5, luck=2),
)
