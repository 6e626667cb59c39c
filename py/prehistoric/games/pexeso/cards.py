"""The twenty pictures, a card's two sides, and where the cards lie."""

from typing import NamedTuple

from prehistoric.core.board import Point
from prehistoric.core.fault import N_
from prehistoric.drawing.markup import Markup, join
from prehistoric.drawing.own_cards import own_card, own_card_count
from prehistoric.drawing.pictures import INK, PAINTS, box, inset, picture
from prehistoric.drawing.words import _

CENTRE, ROOM, LARGEST_PITCH = (500, 488), (940, 810), 290
CARD = 0.92
RAGGED = 0.88
"""What a layout loses for being no full rectangle, and again for being lopsided."""


class Motif(NamedTuple):
    """The picture on a pair of cards."""

    symbol: str
    name: str
    paper: str


# Each has an outline of its own, so they differ in grey too. A small game takes the first few.
MOTIFS = (
    Motif("dino-hunter", N_("a tyrannosaur"), "#c9efff"),
    Motif("dino-blue", N_("a brachiosaur"), "#fff0a8"),
    Motif("volcano", N_("a volcano"), "#ffd5de"),
    Motif("dino-green", N_("a stegosaur"), "#fffaf0"),
    Motif("moon", N_("the moon"), "#2c3a7a"),
    Motif("dino-red", N_("a triceratops"), "#d3f2c2"),
    Motif("palm", N_("a palm tree"), "#ffdcae"),
    Motif("dino-white", N_("a pterosaur"), "#58b4f0"),
    Motif("nest", N_("a nest"), "#8fd98a"),
    Motif("dino-yellow", N_("a parasaur"), "#e5d6ff"),
    Motif("bones", N_("a skeleton"), "#7a4a2c"),
    Motif("dragonfly", N_("a dragonfly"), "#ffe066"),
    Motif("emoji-mammoth", N_("a mammoth"), "#e8f8ff"),
    Motif("ammonite", N_("an ammonite"), "#137f86"),
    Motif("mushroom", N_("a toadstool"), "#27633d"),
    Motif("sun", N_("the sun"), "#2f7fe0"),
    Motif("emoji-turtle", N_("a turtle"), "#ffb066"),
    Motif("emoji-tropical-fish", N_("a fish"), "#b5f2e6"),
    Motif("dino-brown", N_("an ankylosaur"), "#ff9fb0"),
    Motif("emoji-rainbow", N_("a rainbow"), "#e9e6e0"),
)


def picture_name(number: int) -> str:
    return _("picture {number}", number=number) if number <= own_card_count() else _(MOTIFS[number - 1].name)


def dealt_face(number: int, at: Point, size: float) -> Markup:
    """The family's own deck comes first, and our pictures make up what it lacks."""
    if number > own_card_count():
        return face(number, at, size)
    return join(blank_face(at, size), own_card(number, at, size * 0.87))


def blank_face(at: Point, size: float) -> Markup:
    return box(
        at, (size * 0.98,) * 2, size * 0.13, fill=PAINTS["white"], stroke=INK, stroke_width=size * 0.02
    )


def face(number: int, at: Point, size: float) -> Markup:
    motif = MOTIFS[number - 1]
    return join(
        blank_face(at, size),
        box(at, (size * 0.89,) * 2, size * 0.09, fill=motif.paper),
        picture(motif.symbol, at, size * 0.8, class_="own-colours"),
    )


def back(at: Point, size: float) -> Markup:
    return picture("pexeso-back", at, size)


def card_icon(number: int) -> Markup:
    return inset(face(number, (50, 50), 100))


def two_cards(one: int | None, other: int | None) -> Markup:
    """Two cards among HTML; None lies face down."""
    spots = ((one, (50, 50)), (other, (156, 50)))
    cards = (face(number, at, 100) if number else back(at, 100) for number, at in spots)
    return inset(cards, size=(206, 100), css_class="icon two-cards")


def rows_of(count: int) -> list[int]:
    """How many cards lie in each row. Where they make no rectangle, the outer rows are shorter."""

    def merit(rows: int) -> float:
        missing = -count % rows
        return _pitch(-(-count // rows), rows) * (RAGGED if missing else 1) * (RAGGED if missing % 2 else 1)

    rows = max(range(2, count // 2 + 1), key=merit)
    columns = -(-count // rows)
    outermost_first = sorted(range(rows), key=lambda row: (min(row, rows - 1 - row), -row))
    short = outermost_first[: rows * columns - count]
    return [columns - (row in short) for row in range(rows)]


class Layout:
    """Where the cards are on the stage: their `centres`, and the `pitch` from one to the next."""

    def __init__(self, centres: list[Point], pitch: float) -> None:
        self.centres, self.pitch, self.card = centres, pitch, pitch * CARD
        self.backs = [back(at, self.card) for at in centres]
        self.reaches = [box(at, (pitch, pitch), pitch * 0.12) for at in centres]


def spread(count: int) -> Layout:
    rows = rows_of(count)
    pitch = _pitch(max(rows), len(rows))
    centres = [
        (CENTRE[0] + (column - (length - 1) / 2) * pitch, CENTRE[1] + (row - (len(rows) - 1) / 2) * pitch)
        for row, length in enumerate(rows)
        for column in range(length)
    ]
    return Layout(centres, pitch)


def _pitch(columns: int, rows: int) -> float:
    return min(ROOM[0] / columns, ROOM[1] / rows, LARGEST_PITCH)
