"""Pexeso: turn up two cards, and remember where the pictures lie."""

from prehistoric.core.colours import BROWN, PLAYER_COLOURS, WHITE
from prehistoric.core.family import LENGTH, Aid, Handicap, Lengths, is_short
from prehistoric.core.fault import N_
from prehistoric.core.options import Mode, Option, Options
from prehistoric.core.title import Profile, Title

MOST_PAIRS = 20


CLUE = Aid(
    "emoji-magnifying-glass-tilted-left",
    N_("Gets a clue: a twin that was seen is one of {count} cards"),
    needs_position=True,
)


def pairs_with(options: Options) -> int:
    """How many pairs are in play."""
    pairs = int(options["pairs"])
    return max(pairs // 2, 2) if is_short(options) else pairs


def _options_for(pairs: int) -> Options:
    """Up to half of the deck is a short game, which has a closer clue."""
    return (
        {"length": "short", "pairs": 2 * pairs}
        if 2 * pairs <= MOST_PAIRS
        else {"length": "full", "pairs": pairs}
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
    has_cards=True,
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
    lengths=Lengths("pairs", {pairs: _options_for(pairs) for pairs in range(2, MOST_PAIRS + 1)}, pairs_with),
    profile=Profile(age=4, minutes=30, luck=1),
)
