"""Člověče's lesson."""

from collections.abc import Mapping
from typing import ClassVar

from prehistoric.core.colours import WHITE
from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson, answer
from prehistoric.core.position import Position
from prehistoric.games.clovece import refusals


def at(red: str = "", green: str = "") -> Position:
    """Whoever is not named waits in the yard."""
    return {seat: [*out.split(), *["yard"] * 4][:4] for seat, out in (("red", red), ("green", green))}


AIM = Chapter(
    "CL-7",
    N_("Take all your dinosaurs round the ring and into your goal, like this one."),
    "throw 3, move 38 goal1",
    at("38", "25"),
)
MOVING = Chapter(
    "ALL-1 ALL-3 CL-4",
    N_("Throw, then move one dinosaur that far: over others, but never onto your own."),
    "throw 3, move 5 8",
    at("2 5", "7"),
    shows=(refusals.OWN_PIECE,),
)
EXACT = Chapter(
    "CL-6",
    N_("The goal needs an exact throw, so with too much you wait."),
    "throw 5, pass",
    at("40 goal2 goal3 goal4", "25"),
)
WINNING = Chapter(
    "CL-7",
    N_("Bring the last one home, and you win!"),
    "throw 1, move 40 goal1",
    at("40 goal2 goal3 goal4", "25"),
)


class CloveceLesson(Lesson):
    options: ClassVar[Mapping[str, object]] = {"pieces": 4}
    chapters = (
        AIM,
        MOVING,
        Chapter(
            "CL-2 CL-3",
            N_("Only a six brings a dinosaur out of the yard, and every six earns another throw."),
            "throw 6, move yard 1, throw 4, move 1 5",
            at(),
            shows=(refusals.needs_six(None),),
        ),
        Chapter(
            "CL-5", N_("Land on a rival, and it goes back to its yard."), "throw 4, move 5 9", at("5", "9")
        ),
        EXACT,
        WINNING,
        Chapter(
            "CL-3 CL-8",
            N_("One colour counts as the six, here white: only it brings a dinosaur out."),
            "throw 4, move yard 1, throw 2, move 1 4",
            at(),
            options={"die": "colour"},
            shows=(refusals.needs_six(WHITE),),
        ),
        Chapter(
            "CL-9",
            N_("When your own colour is no longer ahead, throwing it takes you into the goal."),
            "throw 6, move 38 goal4",
            at("38"),
            options={"die": "colour"},
        ),
        Chapter(
            "CL-10",
            N_("By your house rule, whoever can knock someone out must do it."),
            "throw 4, move 5 9",
            at("5 14", "9"),
            options={"must_capture": True},
            shows=(refusals.MUST_CAPTURE,),
        ),
        Chapter(
            "CL-10",
            N_("By your house rule, a six must bring a waiting dinosaur out."),
            "throw 6, move yard 1",
            at("9"),
            options={"must_enter": True},
            shows=(refusals.MUST_ENTER,),
        ),
        Chapter(
            "CL-10",
            N_("By your house rule, the dinosaur on the start must make room first."),
            "throw 3, move 1 4",
            at("1 9"),
            options={"clear_start": True},
            shows=(refusals.CLEAR_START,),
        ),
    )
    answers = (
        answer(refusals.OWN_PIECE, "throw 2, move 4 9", at("2 4"), die="colour"),
        Chapter(
            "CL-9",
            N_("Another colour that is no longer ahead leads nowhere, so you wait."),
            "throw 2, pass",
            at("38"),
            options={"die": "colour"},
        ),
    )
