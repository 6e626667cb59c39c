"""Domino: match the pictures at either end of the line, and be the first with no tiles."""

from prehistoric.core.family import BEST_MOVE_BY_TURNS, Aid, Handicap
from prehistoric.core.fault import N_
from prehistoric.core.options import OFF_OR_ON, Option
from prehistoric.core.title import Profile, Title

FEWER_TILES = Aid("emoji-basket", N_("Begins with one tile fewer"))


TITLE = Title(
    id="domino",
    name=N_("Dominoes"),
    package=__name__,
    has_tiles=True,
    counts=(1, 2, 3, 4),
    by_lot=False,
    has_dice=False,
    options=(
        Option(
            "open_hands",
            N_("Everyone sees all the tiles"),
            OFF_OR_ON,
            pictures={False: "emoji-see-no-evil-monkey", True: "emoji-eyes"},
            prominent=True,
            modes=("screen",),
        ),
    ),
    handicaps=(Handicap(FEWER_TILES, 1), Handicap(BEST_MOVE_BY_TURNS, 1, 1)),
    profile=Profile(age=4, minutes=5, luck=3),
)
