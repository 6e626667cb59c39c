"""Noční souboj: a race by the colour die, in which pieces push one another along one track."""

from prehistoric.core.family import BEST_MOVES, LENGTH, Aid, Handicap, short_or_full
from prehistoric.core.fault import N_
from prehistoric.core.options import Option
from prehistoric.core.title import Profile, Title

HEAD_START = Aid("emoji-rocket", N_("One piece begins on field {count}"))

TITLE = Title(
    id="nocni-souboj",
    name=N_("Night Duel"),
    package=__name__,
    board="nocni-souboj",
    options=(
        LENGTH,
        Option(
            "goal",
            N_("The colour that takes a piece into the goal"),
            {"any-colour": N_("Any that is no longer ahead"), "own-colour": N_("Only your own")},
        ),
    ),
    handicaps=(
        Handicap(BEST_MOVES, 2, 2, in_short_games=(0, 0)),
        Handicap(HEAD_START, 18, 8, in_short_games=(12, 6)),
    ),
    lengths=short_or_full(2, 4),
    profile=Profile(age=5, minutes=10, luck=2),
)
