"""Building a family's own Evoluce board."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

from prehistoric.boardmaking.builder import (
    ONE,
    BoardBuilder,
    Check,
    Choose,
    Lay,
    Mark,
    Sketch,
    Step,
    ask_travel,
)
from prehistoric.boardmaking.interview import Interview, Swatch
from prehistoric.boardmaking.layout import renamed
from prehistoric.core.board import Board
from prehistoric.core.colours import PLAYER_COLOURS, RED
from prehistoric.core.fault import N_, Fault
from prehistoric.core.seating import seating_on
from prehistoric.drawing.words import _, all_of, default_name, ngettext
from prehistoric.games.evoluce import layout
from prehistoric.games.evoluce.board_tables import (
    ACTION_FIELDS,
    DINOSAUR_START,
    MIGRATE,
    OASIS,
    SMALLEST_MAP,
    START,
    WASTELAND,
    Desert,
)
from prehistoric.games.evoluce.wording import FIELD_PAINTS, field_name, field_symbol

SHORTEST_RING, LONGEST_RING = 7, 400


class EvoluceBoardBuilder(BoardBuilder):
    def kinds(self) -> list[Swatch]:
        return [
            *_ring_palette(START, *ACTION_FIELDS),
            Swatch(WASTELAND, _("Wasteland"), "#fbe0a0"),
            Swatch(OASIS, _("Oasis"), "#8fdcf7", "palm"),
            Swatch(DINOSAUR_START, _("Dinosaur's start"), symbol="ui-home"),
        ]

    def describe(self, ask: Interview) -> Board:
        ask.page(_("The ring"), about=["1"])
        text = _(
            "{name}: from this player's start, tap the ring's fields as a pawn goes, other starts too.",
            name=default_name(RED),
        )
        kinds = ask.taps("ring", text, _ring_palette(START, *ACTION_FIELDS), SHORTEST_RING, LONGEST_RING)
        ask.page(_("The map"))
        text = _("How many cells lie between the oasis and the edge of the map?")
        width = 2 * ask.count("reach", text, SMALLEST_MAP // 2, layout.WIDEST_MAP // 2, usual=3) + 1
        entries, clockwise = [width // 2 + 1] * len(PLAYER_COLOURS), ask_travel(ask, self.seats) == self.seats
        if not ask.yes("middle", _("Does every dinosaur start at the middle of its side?")):
            ask.page(
                _("Count clockwise along each side, from its corner"),
                about=[f"{c}:{START}" for c in PLAYER_COLOURS],
            )
            entries = [
                ask.count(
                    colour,
                    _("{name}: at which cell does it enter?", name=default_name(colour)),
                    1,
                    width,
                    usual,
                )
                for colour, usual in zip(self.seats, entries, strict=True)
            ]
        return layout.lay_out(kinds, width, entries, self.seats, clockwise)

    def steps(self) -> list[Step]:
        ring = _("Draw once round the ring from this player's start, the way the pieces go.")
        others = _(
            "Tap the other starts on the ring, in this order: {names}.",
            names=all_of(map(default_name, self.seats[1:])),
        )
        kinds = _("Take each action but migration, and tap one of its fields.")
        top, bottom = (
            _("Draw along the map's top row, corner to corner."),
            _("Tap the map's two bottom corner cells."),
        )
        widths = range(SMALLEST_MAP, layout.WIDEST_MAP + 1, 2)
        dinosaur = _("Tap the dinosaur's start beside the map.")
        return [
            Lay("ring", ring, MIGRATE, closed=True, gesture="ring", about=RED),
            Choose("starts", others, taps=3),
            Mark("kinds", kinds, _ring_palette(*ACTION_FIELDS), on=ACTION_FIELDS),
            Lay("top", top, WASTELAND, link=None, counts=widths, gesture="grid"),
            Lay("bottom", bottom, WASTELAND, link=None, counts=[2]),
            *(Lay(seat, dinosaur, DINOSAUR_START, seat, link=None, counts=ONE) for seat in self.seats),
        ]

    def finish(self, sketch: Sketch) -> Board:
        """The map is filled in between its corners, and each dinosaur enters at the nearest cell."""
        board, tapped = sketch
        top, bottom = (sorted(board[cell].at for cell in tapped[row]) for row in ("top", "bottom"))
        if not len(top) % 2 or not SMALLEST_MAP <= len(top) <= layout.WIDEST_MAP:
            template = N_("The map's top row needs an odd number of cells, from 3 to 25, but has {count}.")
            raise Fault(template, count=len(top), field=tapped["top"][-1])
        radius = dist(top[0], top[-1]) / (len(top) - 1) / 2
        cells = layout.map_cells([top[0], top[-1], bottom[-1], bottom[0]], len(top), radius)
        ring = board.of_kind(*ACTION_FIELDS)
        owners = dict(zip([*tapped["ring"][:1], *tapped["starts"]], self.seats, strict=False))
        if len(owners.keys() & {field.id for field in ring}) < len(self.seats):
            raise Fault(N_("Each player needs a start of their own on the ring."), mend="starts")
        fields = [f._replace(kind=START, owner=owners[f.id]) if f.id in owners else f for f in ring]
        homes = [
            layout.home_of(c, board[tapped[c][0]].at, board[tapped[c][0]].radius) for c in PLAYER_COLOURS
        ]
        numbered = renamed(
            replace(board, fields=tuple(fields)), {f.id: str(n) for n, f in enumerate(ring, 1)}
        )
        links = (*numbered.links, *(layout.entry_link(home, cells) for home in homes))
        return replace(numbered, fields=(*numbered.fields, *cells, *homes), links=links)

    def checks(self, board: Board) -> Iterator[Check]:
        """Half the ring from red's start and half from green's, then a dinosaur's walk to the oasis."""
        seats = seating_on(board) or PLAYER_COLOURS
        desert = Desert(board, seats)
        for seat, goal in ((0, 2), (2, 0)):
            start, length = desert.starts[seat], len(desert.ring)
            count = (desert.starts[goal] - start) % length
            way = [desert.ring[(start + step) % length] for step in range(count + 1)]
            text = ngettext(
                "{name}: the pawn goes {count} field from its start. Is it on the opposite start now?",
                "{name}: the pawn goes {count} fields from its start. Is it on the opposite start now?",
                count,
                name=default_name(seats[seat]),
            )
            yield Check(text, way, f"young-{seats[seat]}")
        for seat in (1, 3):
            cells = [desert.entries[seat]]
            while cells[-1] != desert.oasis:
                cells.append(min(desert.sides[cells[-1]], key=desert.to_oasis.__getitem__))
            text = ngettext(
                "{name}: is the oasis {count} step from the dinosaur's start?",
                "{name}: is the oasis {count} steps from the dinosaur's start?",
                len(cells),
                name=default_name(seats[seat]),
            )
            yield Check(text, [desert.homes[seat], *(desert.cells[c] for c in cells)], f"dino-{seats[seat]}")


def _ring_palette(*kinds: str) -> list[Swatch]:
    return [
        Swatch(kind, field_name(kind), FIELD_PAINTS.get(kind, "#fff4dc"), field_symbol(kind))
        for kind in kinds
    ]
