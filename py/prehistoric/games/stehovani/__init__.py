"""Stěhování rodu: a mother and her four young move to the den across the waterhole."""

from collections.abc import Sequence

from prehistoric.core.colours import opposite
from prehistoric.core.fault import N_, Fault
from prehistoric.core.options import Option
from prehistoric.core.title import Title


class _FacingTitle(Title):
    def check_seating(self, seats: Sequence[str]) -> None:
        super().check_seating(seats)
        if any(opposite(seat) not in seats for seat in seats):
            raise Fault(N_("Two players sit opposite each other: red and green, or blue and yellow."))


TITLE = _FacingTitle(
    id="stehovani",
    name=N_("Moving the Family"),
    package=__name__,
    board="stehovani",
    counts=(2, 4),
    options=(
        Option(
            "own_pieces",
            N_("Landing on your own family"),
            {"knock": N_("Knocks out"), "block": N_("Is not allowed")},
            pictures={"knock": "emoji-collision", "block": "emoji-no-entry"},
        ),
    ),
)
