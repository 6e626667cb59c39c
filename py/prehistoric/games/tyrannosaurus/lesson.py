"""The lesson of Tyrannosaurus Rex. A throw lists the black die first."""

from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson, answer
from prehistoric.core.position import Position
from prehistoric.games.tyrannosaurus import refusals


def at(red: str = "", green: str = "", t_rex: str = "25") -> Position:
    herds = {seat: [*out.split(), *["start"] * 4][:4] for seat, out in (("red", red), ("green", green))}
    return {"t-rex": t_rex, **herds}


class TyrannosaurusLesson(Lesson):
    chapters = (
        Chapter(
            "TY-8",
            N_("Take all your dinosaurs through the canyon to your Home, like this one."),
            "move 35 home1 by 3",
            at("35"),
            "throw 1 1 2, t-rex 24",
        ),
        Chapter(
            "ALL-1 ALL-3 TY-2",
            N_("Throw three dice, and first move the T-Rex by the black one, either way."),
            "throw 1 2 3, t-rex 26",
            at(),
            shows=(refusals.T_REX_FIRST,),
        ),
        Chapter(
            "TY-4",
            N_("Then use both white dice: one each for two dinosaurs, or both for one."),
            "move 13 15 by 2, move start 3 by 3",
            at("13"),
            "throw 1 2 3, t-rex 26",
            shows=(refusals.HAS_MOVED,),
        ),
        Chapter(
            "TY-5",
            N_("You may pass the T-Rex and your own dinosaurs, but never stop on them."),
            "move 24 27 by 3",
            at("24"),
            "throw 1 1 2, t-rex 26",
        ),
        Chapter(
            "TY-3",
            N_("Where the T-Rex stops, he catches the dinosaur and sends it to his den."),
            "throw 1 2 3, t-rex 26",
            at(green="26"),
        ),
        Chapter(
            "TY-6",
            N_("On a later turn, a white six frees a caught dinosaur."),
            "free",
            at("den"),
            "throw 1 6 2, t-rex 24",
        ),
        Chapter(
            "TY-7",
            N_("Stop on a rival and you fight, three dice against two; the loser goes to the riverbed."),
            "move 13 15 by 2, throw 4 5 3, throw 2 3, retreat 9",
            at("13", "15"),
            "throw 1 1 1, t-rex 26",
        ),
        Chapter(
            "TY-8",
            N_("Home needs the exact count: bring the last one in, and you win!"),
            "move 35 home1 by 3",
            at("35 home2 home3 home4"),
            "throw 1 1 2, t-rex 24",
        ),
    )
    answers = (
        answer(refusals.NEEDS_SIX, "move start 3 by 3", at("den"), "throw 1 1 2, t-rex 24"),
        Chapter(
            "TY-8",
            N_("Home needs the exact count, so with too much you wait."),
            "throw 1 5 6, t-rex 24, pass",
            at("37 home2 home3 home4"),
        ),
    )
