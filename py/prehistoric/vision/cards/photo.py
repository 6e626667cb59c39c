"""Reading the memory cards in a single photo."""

from typing import NamedTuple

from prehistoric.vision.cards.comparing import Backs, are_twins, picture_of
from prehistoric.vision.cards.finding import Card, find_cards
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array, Pyramid


class CardsInPhoto(NamedTuple):
    """The cards in reading order, with their pictures. `up` indexes those that are face up."""

    cards: list[Card]
    pictures: list[Array]
    up: list[int]
    backs: Backs | None

    @property
    def pair(self) -> bool | None:
        """None unless exactly two cards are up, and it is sure."""
        return are_twins(*(self.pictures[index] for index in self.up)) if len(self.up) == 2 else None


def read_cards(photo: Pyramid, side: float | None = None) -> Job[CardsInPhoto]:
    cards = in_reading_order((yield from find_cards(photo, side)))
    pictures = [picture_of(photo, card) for card in cards]
    backs = Backs.among(cards, pictures)
    up = [
        index
        for index, card in enumerate(cards)
        if (not backs.show_on(card, pictures[index]) if backs else len(cards) > 1 or card.face_odds > 0.5)
    ]
    return CardsInPhoto(cards, pictures, up, backs)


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
