"""Stěhování's lesson."""

from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson, answer
from prehistoric.core.position import Position
from prehistoric.games.stehovani import refusals


def family(mother: str = "den", young: str = "", left_goal: bool = False) -> dict[str, object]:
    return {"mother": mother, "young": [*young.split(), *["den"] * 4][:4], "left_goal": left_goal}


AT_HOME, MOVED_OUT = family(), family("red5", "water water red7 refuge")


def at(red: dict[str, object], green: dict[str, object] = AT_HOME) -> Position:
    return {"red": red, "green": green}


class StehovaniLesson(Lesson):
    chapters = (
        Chapter(
            "ST-12",
            N_("Move the mother and all her young into the den opposite, like this one."),
            "throw 2, young green2 goal",
            at(family(young="green2"), MOVED_OUT),
        ),
        Chapter(
            "ALL-1 ALL-3 ST-3",
            N_("Throw, then move one of the family: the young only forward, the mother also back."),
            "throw 2, mother red4 red2",
            at(family("red4", "red5")),
        ),
        Chapter(
            "ST-1 ST-2",
            N_("A young leaves the den on a one or a six, the mother only on a six."),
            "throw 3, throw 1, young den red1",
            at(AT_HOME),
            shows=(refusals.MOTHER_WAITS,),
        ),
        Chapter(
            "ST-8",
            N_("An obstacle sends a young to its refuge, and a mother to the pond until she throws a six."),
            "throw 2, young red1 red3",
            at(family(young="red1")),
        ),
        Chapter(
            "ST-6",
            N_("A one or a six brings a young out of the refuge."),
            "throw 1, young refuge spur1",
            at(family(young="refuge")),
        ),
        Chapter(
            "ST-5",
            N_("A young that is landed on goes to its refuge, so a mother never lands on her own."),
            "throw 2, young red2 red4",
            at(family(young="red2"), family(young="red4")),
        ),
        Chapter(
            "ST-5 ST-7",
            N_("Only a mother can send a mother home: a young that tries goes to the refuge itself."),
            "throw 3, mother red5 red8",
            at(family("red5"), family("red8")),
        ),
        Chapter(
            "ST-9",
            N_("The young need an exact throw for the new den, and wait until the other family has left it."),
            "throw 2, pass",
            at(family(young="green2"), family("red5")),
        ),
        Chapter(
            "ST-10",
            N_("Once the other mother is out, yours may go in, and she chases their young away."),
            "throw 2, mother green2 goal",
            at(family("green2"), family("red5", "water water")),
        ),
        Chapter(
            "ST-11",
            N_("This mother left the new den again, so she may return only after all her young."),
            "throw 2, mother green2 green4",
            at(family("green2", left_goal=True), MOVED_OUT),
            shows=(refusals.YOUNG_FIRST,),
        ),
        Chapter(
            "ST-12",
            N_("Bring the last one home, and you win!"),
            "throw 1, young green1 goal",
            at(family("goal", "green1 goal goal goal"), MOVED_OUT),
        ),
    )
    answers = (
        answer(refusals.YOUNG_WAITS, "throw 3, mother red1 red4", at(family("red1"))),
        answer(refusals.OWN_YOUNG, "throw 2, young red4 red6", at(family("red2", "red4"))),
        answer(
            refusals.OWN_FAMILY, "throw 3, young red4 red7", at(family(young="red1 red4")), own_pieces="block"
        ),
        answer(refusals.IN_REFUGE, "throw 3, pass", at(family("pond", "refuge refuge refuge refuge"))),
        answer(refusals.IN_POND, "throw 3, pass", at(family("pond", "goal goal goal goal"), MOVED_OUT)),
        answer(refusals.MOTHER_AT_HOME, "throw 2, mother green2 green4", at(family("green2"))),
        Chapter(
            "ST-9",
            N_("The new den needs an exact throw, so with too much you wait."),
            "throw 4, pass",
            at(family(young="green2"), MOVED_OUT),
        ),
    )
