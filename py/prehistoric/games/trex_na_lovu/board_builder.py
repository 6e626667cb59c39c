"""Building a family's own hunt's board, by tracing a photo."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from prehistoric.boardmaking import layout
from prehistoric.boardmaking.builder import ONE, BoardBuilder, Check, Choose, Lay, Sketch, Step
from prehistoric.boardmaking.interview import Swatch
from prehistoric.core.board import Board, Field
from prehistoric.core.colours import PLAYER_COLOURS, RED
from prehistoric.core.fault import N_, Fault
from prehistoric.drawing.words import _, default_name, ngettext
from prehistoric.games.trex_na_lovu.board_tables import HUNTER_LINK, Loop, Network


class HuntBoardBuilder(BoardBuilder):
    def kinds(self) -> list[Swatch]:
        return [
            Swatch("light", _("Light field")),
            Swatch("start", _("A dinosaur's start"), symbol="ui-home"),
            Swatch("star", _("Star"), "#c9e0fa", "star"),
            Swatch("orange", _("Orange field"), "orange"),
            Swatch("centre", _("The T-Rex's start"), "orange", "footprint"),
        ]

    def steps(self) -> list[Step]:
        """Stars need no step: they are the light fields that the hunter's paths reach."""
        loop = _("Draw once round the light path from this player's start, the way the dinosaurs run.")
        offer, paths = _("It has a path of its own"), _("Draw along each red line, right onto its star.")
        shared = Lay("loop", loop, "light", closed=True, gesture="ring", about=RED)
        steps: list[Step] = [shared]
        for colour in self.seats[1:]:
            steps += [
                shared._replace(name=f"{colour} loop", link_owner=colour, offer=offer, about=colour),
                Choose(f"{colour} start", _("Tap the start."), owner=colour),
            ]
        return [
            *steps,
            Lay(
                "centre",
                _("Tap the T-Rex's start in the centre."),
                "centre",
                link=None,
                counts=ONE,
                scale=1.4,
            ),
            Lay("paths", paths, "orange", link=HUNTER_LINK, forks=True, gesture="web"),
        ]

    def finish(self, sketch: Sketch) -> Board:
        board, tapped = sketch
        starts = {tapped["loop"][0]: PLAYER_COLOURS[0]}
        for colour in PLAYER_COLOURS[1:]:
            (start,) = tapped[f"{colour} start"]
            if start in starts or board[start].kind != "light":
                raise Fault(
                    N_("The start ({colour}) must be a light field of its own."),
                    colour=colour,
                    field=start,
                    mend="start",
                )
            starts[start] = colour
        hunted = {end for k in board.links if k.kind == HUNTER_LINK for end in (k.origin, k.target)}

        def marked(field: Field) -> Field:
            if field.id in starts:
                return field._replace(kind="start", owner=starts[field.id])
            return field._replace(kind="star") if field.kind == "light" and field.id in hunted else field

        names = _numbered(board.of_kind("light"), "") | _numbered(board.of_kind("orange"), "t")
        names[tapped["centre"][0]] = "centre"
        return layout.renamed(replace(board, fields=tuple(map(marked, board.fields))), names)

    def checks(self, board: Board) -> Iterator[Check]:
        """Two whole laps, and the hunter's way to the star that is furthest from his start."""
        for colour in PLAYER_COLOURS[::2]:
            loop = Loop(board, colour)
            text = ngettext(
                "{name} runs {count} field from its start. Is it home again?",
                "{name} runs {count} fields from its start. Is it home again?",
                len(loop.fields),
                name=default_name(colour),
            )
            yield Check(text, [*loop.fields, loop.start], f"dino-{colour}")
        network = Network(board)
        way = max((network.shortest_ways[star] for star in sorted(network.stars)), key=len)
        text = ngettext(
            "The T-Rex goes {count} field from the centre. Does he land on this star?",
            "The T-Rex goes {count} fields from the centre. Does he land on this star?",
            len(way) - 1,
        )
        yield Check(text, way, "dino-hunter")


def _numbered(fields: Sequence[Field], prefix: str) -> dict[str, str]:
    return {field.id: f"{prefix}{number}" for number, field in enumerate(fields, 1)}
