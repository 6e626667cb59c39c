"""Reading the memory cards in a single photo."""

from typing import NamedTuple

from prehistoric.vision.cards.backs import Backs
from prehistoric.vision.cards.comparing import are_twins, picture_of
from prehistoric.vision.cards.edges import on_its_edges
from prehistoric.vision.cards.finding import Card, find_cards
from prehistoric.vision.job import Job, part
from prehistoric.vision.pixels import Array, Pyramid

_SURELY_A_BACK = 0.35  # With no other to compare it with, the network's guess must do.
_NEVER_A_FACE = 0.05  # A back whose outline is off is unlike the others, but the network still knows it.


class CardsInPhoto(NamedTuple):
    """The cards in reading order, with their pictures. `up` indexes those that are face up."""

    cards: list[Card]
    pictures: list[Array]
    up: list[int]
    backs: Backs | None

    @property
    def pair(self) -> bool | None:
        """None unless exactly two cards are up, and it is sure. Of an odd number, one has been overlooked."""
        if len(self.up) != 2 or len(self.cards) % 2:
            return None
        return are_twins(*(self.pictures[index] for index in self.up))


def read_cards(photo: Pyramid, side: float | None = None) -> Job[CardsInPhoto]:
    """What the network is unsure of is a card only if it shows the back."""
    pictures: dict[Card, Array] = {}
    for rough in (yield from part(find_cards(photo, side), 0, 0.8)):
        yield 0.8
        card = on_its_edges(photo, rough)
        pictures[card] = picture_of(photo, card)
    sure = [card for card in pictures if card.is_sure]
    backs, down = Backs.among(sure, [pictures[card] for card in sure]), set()
    for card, picture in pictures.items():
        yield 0.9
        is_known = card.is_sure and card.face_odds < (_NEVER_A_FACE if backs else _SURELY_A_BACK)
        if is_known or (backs and backs.show_in(picture)):
            down.add(card)
    cards = in_reading_order([card for card in pictures if card.is_sure or card in down])
    up = [index for index, card in enumerate(cards) if card not in down]
    return CardsInPhoto(cards, [pictures[card] for card in cards], up, backs)


def in_reading_order(cards: list[Card]) -> list[Card]:
    """Row by row. A row goes on to the nearest card on its right, so it may slope."""
    rows: list[list[Card]] = []
    for card in sorted(cards, key=lambda card: card.at.real):
        row = min(rows, key=lambda row: abs(row[-1].at.imag - card.at.imag), default=None)
        if row and abs(row[-1].at.imag - card.at.imag) < 0.4 * card.side:
            row.append(card)
        else:
            rows.append([card])
    rows.sort(key=lambda row: sum(card.at.imag for card in row) / len(row))
    return [card for row in rows for card in row]
