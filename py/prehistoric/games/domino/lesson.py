"""Domino's lesson, all from one deal."""

from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson
from prehistoric.games.domino import refusals

RED_HAND = ("3-3", "1-5", "2-4", "5-6", "1-7", "4-7", "2-6")
GREEN_HAND = ("3-5", "1-2", "4-5", "6-7", "1-4", "2-7", "1-3")
DEALT = (
    ", ".join(f"deal {red}, deal {green}" for red, green in zip(RED_HAND, GREEN_HAND, strict=True))
    + ", lot red"
)
OPENED = f"{DEALT}, open 3-3, lay 3-5 on 3"
UNDER_WAY = f"{OPENED}, lay 1-5 on 5, lay 1-2 on 1"
NEARLY_WON = (
    f"{UNDER_WAY}, lay 2-4 on 2, lay 4-5 on 4, lay 5-6 on 5, lay 6-7 on 6, "
    "lay 1-7 on 7, lay 1-4 on 1, lay 4-7 on 4, lay 2-7 on 7"
)


class DominoLesson(Lesson):
    chapters = (
        Chapter(
            "DO-5",
            N_("Get rid of all your tiles, by laying picture to picture."),
            "lay 1-5 on 5",
            before=OPENED,
        ),
        Chapter(
            "ALL-1 ALL-3 DO-3",
            N_("On your turn, lay one tile that matches either end of the line."),
            "lay 2-4 on 2",
            before=UNDER_WAY,
            shows=(refusals.NO_MATCH,),
        ),
        Chapter(
            "DO-2",
            N_("The game opens with a double: the same picture twice."),
            "open 3-3",
            before=DEALT,
            shows=(refusals.DOUBLE_OPENS,),
        ),
        Chapter(
            "DO-4",
            N_("Only when nothing fits do you draw, twice at most, and lay the new tile if you can."),
            "draw 5-5, draw 2-3, lay 2-3 on 3",
            before=f"{OPENED}, lay 1-5 on 5, lay 1-3 on 1",
        ),
        Chapter("DO-5", N_("Lay your last tile, and you win!"), "lay 2-6 on 2", before=NEARLY_WON),
    )
