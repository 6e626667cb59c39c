"""Pexeso: turn up two cards, and remember where the pictures lie."""

from prehistoric.core.colours import BROWN, PLAYER_COLOURS, WHITE
from prehistoric.core.family import LENGTH, Aid, Handicap
from prehistoric.core.fault import N_
from prehistoric.core.options import Mode, Option, Options
from prehistoric.core.title import Profile, Title

MOST_PAIRS = 20


CLUE = Aid(
    "emoji-magnifying-glass-tilted-left",
    N_("Gets a clue: a twin that was seen is one of {count} cards"),
    needs_position=True,
)


class PexesoTitle(Title):
    def uses_helper(self, mode: Mode, options: Options) -> bool:
        """A tablet that lies flat as the deck needs the whole rules."""
        return mode == "helper" and options["deck"] == "cardboard"


TITLE = PexesoTitle(
    id="pexeso",
    name=N_("Pairs"),
    package=__name__,
    counts=(1, 2, 3, 4, 5, 6),
    colours=(*PLAYER_COLOURS, BROWN, WHITE),
    has_dice=False,
    options=(
        LENGTH,
        Option(
            "deck",
            N_("The cards"),
            {"tablet": N_("On the tablet"), "cardboard": N_("Our own, on the table")},
            pictures={"tablet": "ui-tablet", "cardboard": "ui-table"},
            prominent=True,
            modes=("helper",),
        ),
        Option("pairs", N_("How many pairs"), dict.fromkeys(range(MOST_PAIRS, 1, -1), ""), prominent=True),
    ),
    handicaps=(Handicap(CLUE, 5, 8, in_short_games=(3, 4)),),
    profile=Profile(age=4, minutes=30, luck=1),
)
