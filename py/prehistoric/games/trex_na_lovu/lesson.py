"""The hunt's lesson."""

from prehistoric.core.colours import BLUE, HUNTER, RED
from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson
from prehistoric.core.position import Position


def at(red: str, blue: str = "11", hunter: str = "centre") -> Position:
    return {RED: red, BLUE: blue, HUNTER: hunter}


class HuntLesson(Lesson):
    seats = (RED, BLUE, HUNTER)
    chapters = (
        Chapter(
            "TL-6",
            N_("Run one lap and get back to your cave before the T-Rex catches you."),
            "throw 2 3, run",
            at("36"),
        ),
        Chapter(
            "ALL-1 ALL-3 TL-2",
            N_("Throw both dice and run their sum, without counting a field where someone stands."),
            "throw 1 3, run",
            at("1", "3"),
        ),
        Chapter(
            "TL-3",
            N_("After a double you throw and run once more."),
            "throw 2 2, run, throw 1 2, run",
            at("1"),
        ),
        Chapter(
            "TL-4",
            N_(
                "Now be the T-Rex: go by one die, their sum or their difference, "
                "and catch whoever stands on a star."
            ),
            "throw 2 5, hunt 9",
            at("22", "9", "9b"),
            learner=HUNTER,
        ),
        Chapter(
            "TL-5",
            N_("Your cave needs an exact throw, and with too much you bounce back."),
            "throw 2 3, run",
            at("39"),
        ),
        Chapter(
            "TL-6",
            N_("Whoever is caught or home leaves the board, and everyone who gets home wins!"),
            "throw 1 2, run",
            at("38", "caught"),
        ),
    )
