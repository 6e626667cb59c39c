"""Building a family's own Ostrov board. Its arrows are too many to describe, so it is traced."""

from collections.abc import Iterator
from dataclasses import replace

from prehistoric.boardmaking import layout
from prehistoric.boardmaking.builder import ONE, Arrows, BoardBuilder, Check, Lay, Sketch, Step
from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board, Link
from prehistoric.core.chance import FACES, SIX
from prehistoric.drawing.words import _, all_of
from prehistoric.games.ostrov.board_tables import ARROW, ERUPTION, ESCAPES, UNKNOWN, Island
from prehistoric.games.ostrov.scenery import LAGOON, STONES

ASKED = {"start": FACES, "green": FACES, "blue": FACES, "outer": FACES, "black": ESCAPES}
"""The arrows that only the cardboard can tell. The rules give the others."""


class OstrovBoardBuilder(BoardBuilder):
    def kinds(self) -> list[Swatch]:
        stones = {
            "start": _("Purple start"),
            "green": _("Green ring"),
            "blue": _("Blue ring"),
            "outer": _("Outer ring"),
            "white": _("White field by the lagoon"),
            "black": _("Black field by the volcano"),
        }
        return [
            *(Swatch(kind, label, STONES[kind][0]) for kind, label in stones.items()),
            Swatch("lagoon", _("Lagoon"), LAGOON, "lagoon"),
            Swatch("volcano", _("Volcano"), "orange", "volcano"),
        ]

    def steps(self) -> list[Step]:
        def single(kind: str, text: str, scale: float = 1) -> Lay:
            return Lay(kind, text, kind, link=None, counts=ONE, scale=scale)

        def ring(kind: str, text: str) -> Lay:
            return Lay(kind, text, kind, link=None, gesture="ring")

        arrows = _("Show where the arrows lead, or go on. The app asks about each when it is first thrown.")
        return [
            single("start", _("Tap the purple start.")),
            ring("green", _("Draw once round the green fields.")),
            ring("blue", _("Draw once round the blue fields.")),
            single("white", _("Tap the white field by the lagoon.")),
            single("black", _("Tap the black field by the volcano.")),
            ring("outer", _("Draw once round the outer ring.")),
            single("lagoon", _("Tap the lagoon."), 1.8),
            single("volcano", _("Tap the volcano."), 1.5),
            Arrows("arrows", arrows, on=ASKED, link=ARROW),
        ]

    def finish(self, sketch: Sketch) -> Board:
        """The rules give the white and the black field their numbers. Untraced arrows are unknown."""
        board = sketch.board
        start, white, black, lagoon, volcano = (
            board.only(kind).id for kind in ("start", "white", "black", "lagoon", "volcano")
        )
        names = {start: "start", white: "white", black: "black", lagoon: "lagoon", volcano: "lost"}
        for ring in ("green", "blue", "outer"):
            names |= {field.id: f"{ring}{n}" for n, field in enumerate(board.of_kind(ring))}
        wanted = [(field.id, n) for field in board.of_kind(*ASKED) for n in ASKED[field.kind]]
        traced = {(link.origin, link.number) for link in board.links}
        links = [k for k in board.links if k.origin != k.target and (k.origin, k.number) in wanted]
        links += [Link(white, lagoon, ARROW, number=SIX), Link(black, volcano, ARROW, number=ERUPTION)]
        links += [Link(field, field, UNKNOWN, number=n) for field, n in wanted if (field, n) not in traced]
        return layout.renamed(replace(board, links=tuple(links)), names)

    def checks(self, board: Board) -> Iterator[Check]:
        """The two ends, and walks along whatever arrows are known."""
        island = Island(board)
        yield Check(
            _("Does a six lead from this field into the lagoon?"), [island.white, island.lagoon], "dino-red"
        )
        yield Check(_("Is this the black field by the volcano?"), [island.black, island.volcano], "dino-blue")
        for numbers in ((1, 3, 2), (SIX, 4, 5)):
            way = [island.start]
            for number in numbers:
                if not (target := island.arrows[way[-1]].get(number)):
                    break
                way.append(target)
            if len(way) > len(numbers):
                yield Check(
                    _("From the start, do the arrows {numbers} lead to this field?", numbers=all_of(numbers)),
                    way,
                    "dino-green",
                )
