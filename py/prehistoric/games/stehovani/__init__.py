"""Stěhování rodu: a mother and her four young move to the den across the waterhole."""

from collections.abc import Sequence

from prehistoric.core.family import BEST_MOVES, LENGTH, Handicap, best_moves, short_or_full
from prehistoric.core.fault import N_, Fault
from prehistoric.core.options import Option
from prehistoric.core.seating import opposite
from prehistoric.core.title import Profile, Title

BEST_MOVES_MOSTLY = best_moves(
    "emoji-star", N_("Is offered only the best moves in five rounds out of six"), (*[True] * 5, False)
)


class _FacingTitle(Title):
    """The title of a game whose players must sit opposite each other."""

    def check_places(self, seats: Sequence[str], seating: Sequence[str]) -> None:
        for seat in seats:
            if (across := opposite(seat, seating)) not in seats:
                template = N_("Two players sit opposite each other. The seat opposite is empty: {player}.")
                raise Fault(template, player=across)


TITLE = _FacingTitle(
    id="stehovani",
    name=N_("Moving the Family"),
    package=__name__,
    board="stehovani",
    counts=(2, 4),
    options=(
        LENGTH,
        Option(
            "own_pieces",
            N_("Landing on your own family"),
            {"knock": N_("Knocks out"), "block": N_("Is not allowed")},
            pictures={"knock": "emoji-collision", "block": "emoji-no-entry"},
        ),
    ),
    handicaps=(Handicap(BEST_MOVES, 2), Handicap(BEST_MOVES_MOSTLY, 0, 2)),
    lengths=short_or_full(2, 5),
    profile=Profile(age=7, minutes=35, luck=1),
)
