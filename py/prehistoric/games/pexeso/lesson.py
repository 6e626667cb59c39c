"""Pexeso's lesson: one little game, in four parts."""

from collections.abc import Mapping
from typing import ClassVar

from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson

PAIR = "flip 1, show 1, flip 6, show 1"
MISS = "flip 2, show 2, flip 3, show 3, turn-back"
REMEMBERED = "flip 4, show 4, flip 5, show 2, turn-back, flip 2, flip 5"


class PexesoLesson(Lesson):
    options: ClassVar[Mapping[str, object]] = {"pairs": 4}
    chapters = (
        Chapter(
            "ALL-1 ALL-3 PE-1",
            N_("Find the most pairs: turn up two cards, and keep them if they are the same."),
            PAIR,
        ),
        Chapter(
            "PE-2",
            N_("After a pair you go again, but two different cards are turned back."),
            MISS,
            before=PAIR,
        ),
        Chapter(
            "PE-2",
            N_("Watch the others' cards too, and remember where the pictures lie."),
            REMEMBERED,
            before=f"{PAIR}, {MISS}",
        ),
        Chapter(
            "PE-3",
            N_("When the last card is gone, whoever has the most pairs wins!"),
            "flip 7, show 3, flip 3, flip 8, show 4, flip 4",
            before=f"{PAIR}, {MISS}, {REMEMBERED}",
        ),
    )
