"""The night duel's lesson. The die's faces are 1 yellow, 2 green, 3 brown, 4 white, 5 blue and 6 red."""

from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson, answer
from prehistoric.core.position import Position
from prehistoric.games.nocni_souboj import refusals


def at(red: str = "", green: str = "") -> Position:
    return {seat: [*out.split(), *["waiting"] * 4][:4] for seat, out in (("red", red), ("green", green))}


class NightDuelLesson(Lesson):
    chapters = (
        Chapter(
            "NS-7",
            N_("Bring all your dinosaurs along the track and into the goal, like this one."),
            "throw 5, move 22",
            at("22", "9"),
        ),
        Chapter(
            "ALL-1 ALL-3 NS-3",
            N_("Throw, then move one dinosaur to the next field of that colour."),
            "throw 1, move start",
            at("start", "9"),
        ),
        Chapter(
            "NS-1 NS-2",
            N_("Only white brings a dinosaur onto START, and with nobody out you have three tries."),
            "throw 2, throw 4, move waiting",
            at(),
        ),
        Chapter(
            "NS-4",
            N_("Land on a rival, and it is pushed back to the last field of that colour."),
            "throw 2, move 7",
            at("7", "9"),
        ),
        Chapter(
            "NS-4",
            N_("Land on your own dinosaur, and it is pushed forward to the next one."),
            "throw 2, move 7",
            at("7 9"),
        ),
        Chapter(
            "NS-5",
            N_("Nobody can be pushed off the end, so here only the front dinosaur may go."),
            "throw 2, move 21",
            at("19 21"),
            shows=(refusals.NO_ROOM,),
        ),
        Chapter(
            "NS-6 NS-7",
            N_("A colour that is no longer ahead leads into the goal, and the last one home wins!"),
            "throw 1, move 23",
            at("23 goal goal goal", "9"),
        ),
        Chapter(
            "NS-6",
            N_("By your house rule, only your own colour opens the goal."),
            "throw 1, pass",
            at("23", "9"),
            options={"goal": "own-colour"},
        ),
    )
    answers = (answer(refusals.NEEDS_WHITE, "throw 2, throw 1, throw 5, pass", at()),)
