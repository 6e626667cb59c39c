"""The tournament's lesson."""

from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson, answer
from prehistoric.games.clovece.lesson import AIM, EXACT, MOVING, WINNING, at
from prehistoric.games.clovece.refusals import needs_six
from prehistoric.games.clovece_turnaj import refusals


class TournamentLesson(Lesson):
    chapters = (
        AIM,
        MOVING,
        Chapter(
            "CL-3 TO-2 TO-3",
            N_("With everyone in the yard you have three tries for a six, which must bring a dinosaur out."),
            "throw 2, throw 6, move yard 1",
            at(),
        ),
        Chapter(
            "TO-5",
            N_("Then you throw again, and the newcomer must move off the start."),
            "throw 3, move 1 4",
            at("10"),
            "throw 6, move yard 1",
            shows=(refusals.MUST_LEAVE,),
        ),
        Chapter(
            "TO-4",
            N_("Any other six is added to your next throw, and one dinosaur goes the whole sum."),
            "throw 6, throw 2, move 3 11",
            at("3 14 goal3 goal4"),
        ),
        Chapter(
            "CL-5 TO-6",
            N_("If you can land on a rival, you must, and it goes back to its yard."),
            "throw 4, move 5 9",
            at("5 14", "9"),
            shows=(refusals.MUST_CAPTURE,),
        ),
        EXACT,
        WINNING,
    )
    answers = (
        answer(needs_six(None), "throw 2, throw 3, throw 4, pass", at()),
        answer(refusals.MUST_ENTER, "throw 6, move yard 1", at("10")),
        answer(refusals.START_TAKEN, "throw 6, throw 2, move 1 9", at("1")),
        answer(refusals.ENTERS_FIRST, "throw 6, throw 2, move 1 9", at(), "throw 6, move yard 1"),
    )
