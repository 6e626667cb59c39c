"""Ostrov's lesson."""

from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson
from prehistoric.core.position import Position

WHITE_FIELD, BLACK_FIELD = "outer17", "outer11"


def at(red: str, green: str = "start") -> Position:
    return {"red": red, "green": green}


class OstrovLesson(Lesson):
    chapters = (
        Chapter(
            "OS-4",
            N_("Be the first to reach the lagoon, by way of the white field."),
            f"throw 1, move {WHITE_FIELD}",
            at("blue11"),
        ),
        Chapter(
            "ALL-1 ALL-3 OS-1",
            N_("Throw, then follow the arrow with that number or colour."),
            "throw 3, move green2",
            at("start"),
        ),
        Chapter(
            "OS-1",
            N_("By the shore some arrows are missing: throw one of those, and you stay."),
            "throw 2, pass",
            at("outer5"),
        ),
        Chapter(
            "OS-3",
            N_(
                "On the black field, one, two or three saves you, five or six waits, and four is the volcano."
            ),
            "throw 1, move blue8, throw 4, move lost",
            at(BLACK_FIELD, BLACK_FIELD),
        ),
        Chapter("OS-2", N_("On the white field you wait for the red six."), "throw 2, pass", at(WHITE_FIELD)),
        Chapter(
            "OS-2 OS-4",
            N_("The six takes you into the lagoon, and you win!"),
            "throw 6, move lagoon",
            at(WHITE_FIELD),
        ),
    )
