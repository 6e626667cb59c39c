"""Evoluce's lesson. The pictures are 1 forest, 2 sea, 3 mountains, 4 volcano, 5 swamp, 6 ice and 7 meadow."""

from prehistoric.core.fault import N_
from prehistoric.core.lesson import Chapter, Lesson, answer
from prehistoric.core.position import Position
from prehistoric.games.evoluce import refusals

FIRST_TILE = {"level": 1, "d1": 1, "d2": 2}
SECOND_TILE = {"level": 1, "d3": 2, "c3": 6}
ON_EVOLVE, ON_LAY, ON_MIGRATE = "throw 1, move 2", "throw 2, move 3", "throw 3, move 4"


def at(
    *land: dict[str, int], dinosaur: str = "start", cards: tuple[int, ...] = (), rival: str = "21"
) -> Position:
    tiles = ("1-2", "2-6", "2-5")[len(land) :]
    return {
        "red": {"pawn": "1", "dinosaur": dinosaur, "cards": list(cards), "tiles": [*tiles, "3-7"]},
        "green": {"pawn": rival, "dinosaur": "start", "cards": [4], "tiles": ["1-4", "5-5", "4-7"]},
        "map": list(land),
    }


class EvoluceLesson(Lesson):
    """The chapters that teach Evoluce, one rule each."""

    chapters = (
        Chapter(
            "EV-11",
            N_("You have two figures, and this one, the dinosaur, must cross the desert to the oasis."),
            "migrate d1",
            at(FIRST_TILE, cards=(1,)),
            ON_MIGRATE,
        ),
        Chapter(
            "ALL-1 ALL-3 EV-2",
            N_(
                "Each turn, throw and move your pawn round the ring: "
                "its field offers one action, and a six another turn."
            ),
            ON_EVOLVE,
            at(),
        ),
        Chapter(
            "EV-4",
            N_(
                "On an evolution field you draw a card; "
                "you may hold three different ones, and exchange one when full."
            ),
            "evolve, card 1",
            at(),
            ON_EVOLVE,
        ),
        Chapter(
            "EV-7",
            N_("On a tile field you lay one of your tiles, the first right in front of your dinosaur."),
            "lay 1-2 d1 d2",
            at(cards=(1,)),
            ON_LAY,
        ),
        Chapter(
            "EV-6",
            N_("One half of any other tile must lie beside the same picture, like sea beside sea."),
            "lay 2-6 d3 c3",
            at(FIRST_TILE, cards=(1,)),
            ON_LAY,
            shows=(refusals.NO_MATCH,),
        ),
        Chapter(
            "EV-5",
            N_("A tile may also cover others, if it lies flat and no dinosaur stands there."),
            "lay 2-5 d3 c3",
            at(FIRST_TILE, SECOND_TILE, cards=(1,)),
            ON_LAY,
        ),
        Chapter(
            "EV-9",
            N_(
                "Only on a migration field does your dinosaur step: "
                "onto a free picture beside it whose card you hold."
            ),
            "migrate d2",
            at(FIRST_TILE, dinosaur="d1", cards=(1, 2)),
            ON_MIGRATE,
        ),
        Chapter(
            "EV-9",
            N_("Without the right card it stays, and it can never step on bare desert."),
            "throw 3, ~move 4, pass",
            at(FIRST_TILE, dinosaur="d1", cards=(1,)),
        ),
        Chapter(
            "EV-8",
            N_(
                "On an erosion field the wind moves a tile: "
                "lift any that has nothing on it, and lay it elsewhere."
            ),
            "erode 2-6 e2 f2",
            at(FIRST_TILE, SECOND_TILE, dinosaur="d1", cards=(1,)),
            "throw 4, move 5",
        ),
        Chapter(
            "EV-10",
            N_("On a swap field you give a rival a tile, and draw one of theirs blind."),
            "swap 3-7 green, take 1-4",
            at(FIRST_TILE, cards=(1,)),
            "throw 6, move 7, pass, throw 2, move 9",
        ),
        Chapter(
            "EV-3",
            N_("If you would land on another pawn, stop just before it or just after it."),
            "throw 2, move 4",
            at(FIRST_TILE, cards=(1,), rival="3"),
        ),
        Chapter(
            "EV-11",
            N_("The oasis needs no card unless a tile covers it: step in, and you win!"),
            "migrate d4",
            at(FIRST_TILE, SECOND_TILE, dinosaur="d3", cards=(1, 2)),
            ON_MIGRATE,
        ),
        Chapter(
            "EV-11",
            N_("By your house rule no tile may cover the oasis, so it never needs a card."),
            "migrate d4",
            at(FIRST_TILE, SECOND_TILE, dinosaur="d3", cards=(1, 2)),
            ON_MIGRATE,
            options={"oasis": "open"},
        ),
    )
    answers = (
        answer(refusals.NO_WAY, "throw 3, ~move 4, pass", at(cards=(1,))),
        answer(refusals.NOTHING_LAID, "throw 4, ~move 5, pass", at()),
    )
