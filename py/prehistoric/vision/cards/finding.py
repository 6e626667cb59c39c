"""Finding the cards in a photo, with a network that `training/cards.py` trains."""

from math import ceil
from statistics import median
from typing import NamedTuple

import numpy as np

from prehistoric.vision import network
from prehistoric.vision.job import Job, part
from prehistoric.vision.pixels import Array, Pyramid, grid

WEIGHTS = "models/cards.npz"
USUAL_SIDE, STRIDE = 26, 8
"""The network knows cards of about `USUAL_SIDE` pixels, and answers once for every `STRIDE` pixels."""
IS_CARD, IS_FACE, SHAPE = 0, 1, slice(2, 9)
"""Its outputs. The shape is the way to the card's middle, its size, its turn and its squash."""
SQUASH_GAIN = 3
CORNERS = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])

# Chosen on our drawn tables: `python -m benchmarks cards` has the figures.
_LEAST_VOTE, _LEAST_SCORE = 0.3, 0.5
_ODD_SIZE = 1.5  # How far a card's size may be from that of its neighbours.
_FIRST_WIDTHS = (288, 144, 480, 72)  # The sizes at which a photo is tried, until cards show.
_WIDEST = 720


class Card(NamedTuple):
    """A card in a photo, as a parallelogram. `score` and `face_odds` are the network's, from 0 to 1."""

    at: complex
    turn: complex
    squash: complex
    score: float = 1.0
    face_odds: float = 0.5

    @property
    def side(self) -> float:
        return 2 * abs(self.turn)

    def points(self, own: Array) -> Array:
        """Where points of the card are in the photo. Its own corners are `CORNERS`."""
        return np.asarray(self.at + self.turn * own + self.squash * own.conj())

    def reach(self, points: Array) -> Array:
        """How far out points of the photo lie: 0 in the card's middle, and 1 on its edge."""
        off, turn, squash = points - self.at, self.turn, self.squash
        own = (off * turn.conjugate() - off.conj() * squash) / (abs(turn) ** 2 - abs(squash) ** 2)
        return np.asarray(np.maximum(abs(own.real), abs(own.imag)))


def find_cards(photo: Pyramid, side: float | None = None) -> Job[list[Card]]:
    """Every card of about this side, or else of whatever size they turn out to be."""
    longest, whole = max(photo.width, photo.height), complex(photo.width, photo.height)
    if side:
        return _of_one_size((yield from cards_within(photo, 0j, whole, side)))
    best: list[Card] = []
    for number, width in enumerate(_FIRST_WIDTHS):
        side = longest / width * USUAL_SIDE
        seen = yield from part(cards_within(photo, 0j, whole, side), number / 8, (number + 1) / 8)
        best = max(best, _of_one_size(seen), key=_weight)
        if number and _weight(best) > 3:
            break
    if not best:
        return []
    side = max(median(card.side for card in best), longest / _WIDEST * USUAL_SIDE)
    return (yield from part(find_cards(photo, side), 0.5, 1))


def cards_within(photo: Pyramid, low: complex, high: complex, side: float) -> Job[list[Card]]:
    """The cards of about this side between two corners."""
    step = side / USUAL_SIDE
    columns, rows = (
        max(ceil(length / step / STRIDE), 1) for length in ((high - low).real, (high - low).imag)
    )
    image = photo.colours(low + grid(columns * STRIDE, rows * STRIDE) * step, max(step, 1))
    (cells,) = yield from network.in_steps(
        network.load(WEIGHTS), network.normalised(np.moveaxis(image, 0, 2)[None])
    )
    places = grid(columns, rows) * STRIDE + (STRIDE - 1) * (0.5 + 0.5j)
    return [
        card._replace(at=low + card.at * step, turn=card.turn * step, squash=card.squash * step)
        for card in _voted(cells, places)
    ]


def _voted(cells: Array, places: Array) -> list[Card]:
    """Each cell on a card says where that card is. Those that agree make one card."""
    odds = network.sigmoid(cells[..., IS_CARD])
    voting = odds > _LEAST_VOTE
    odds, faces, shapes = odds[voting], network.sigmoid(cells[voting][:, IS_FACE]), cells[voting][:, SHAPE]
    middles = places[voting] + (shapes[:, 0] + 1j * shapes[:, 1]) * STRIDE
    free, cards = np.ones(len(odds), bool), []
    for first in np.argsort(-odds):
        if free[first]:
            near = free & (abs(middles - middles[first]) < 0.3 * USUAL_SIDE * np.exp(shapes[first, 2]))
            free &= ~near
            weights = odds[near] ** 2 / (odds[near] ** 2).sum()
            cards.append(
                _card(weights @ middles[near], weights @ shapes[near], odds[near], weights @ faces[near])
            )
    kept: list[Card] = []
    for card in sorted(cards, key=lambda card: -card.score):
        if card.score > _LEAST_SCORE and all(other.reach(np.array(card.at)) > 1.3 for other in kept):
            kept.append(card)
    return kept


def _card(at: complex, shape: Array, votes: Array, face_odds: float) -> Card:
    """A square looks the same after a quarter turn, so the network tells its turn four times over."""
    size, way = USUAL_SIDE / 2 * float(np.exp(shape[2])), np.exp(0.25j * np.arctan2(shape[4], shape[3]))
    squash = complex(*shape[5:]) / SQUASH_GAIN
    squash /= max(abs(squash) / 0.6, 1)
    due = (0.6 * 2 * size / STRIDE) ** 2 * (1 - abs(squash) ** 2)  # So many cells lie on its middle.
    score = float(min(votes.sum() / due, votes.max()))
    return Card(complex(at), complex(size * way), complex(size * squash / way), score, float(face_odds))


def _weight(cards: list[Card]) -> float:
    return sum(card.score**4 for card in cards)


def _of_one_size(cards: list[Card]) -> list[Card]:
    """Without those that are far larger or smaller than their neighbours, such as a box or a check."""

    def usual(card: Card) -> float:
        return median(each.side for each in sorted(cards, key=lambda each: abs(each.at - card.at))[:7])

    return [card for card in cards if 1 / _ODD_SIZE < card.side / usual(card) < _ODD_SIZE]
