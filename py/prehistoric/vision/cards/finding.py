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
_LEAST_VOTE, _FAINT_SCORE, _LEAST_SCORE = 0.3, 0.2, 0.52
_ODD_SIZE = 1.5  # How far a card's size may be from that of its neighbours.
_FIRST_WIDTHS = (288, 144, 480, 72)  # The sizes at which a photo is tried, until cards show.
_ENOUGH, _WIDEST = 8, 720
_LOOKS = (0.9, 0.75, 1.05)  # The sizes at which it is then read, against the usual one.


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

    @property
    def is_sure(self) -> bool:
        return self.score > _LEAST_SCORE

    def points(self, own: Array) -> Array:
        """Where points of the card are in the photo. Its own corners are `CORNERS`."""
        return np.asarray(self.at + self.turn * own + self.squash * own.conj())

    def turned_like(self, other: "Card") -> "Card":
        """The same parallelogram, with its corners in the order of the other's."""
        way = min((1, 1j, -1, -1j), key=lambda way: abs(self.turn * way - other.turn))
        return self._replace(turn=self.turn * way, squash=self.squash / way)

    def reach(self, points: Array) -> Array:
        """How far out points of the photo lie: 0 in the card's middle, and 1 on its edge."""
        off, turn, squash = points - self.at, self.turn, self.squash
        own = (off * turn.conjugate() - off.conj() * squash) / (abs(turn) ** 2 - abs(squash) ** 2)
        return np.asarray(np.maximum(abs(own.real), abs(own.imag)))


def find_cards(photo: Pyramid, side: float | None = None) -> Job[list[Card]]:
    """Whatever may be a card of about this side. Given none, it finds their size and looks several times."""
    whole = complex(photo.width, photo.height)
    if side:
        return _of_one_size((yield from cards_within(photo, 0j, whole, side * _LOOKS[0], _FAINT_SCORE)))
    side = yield from part(_likely_side(photo), 0, 0.4)
    if not side:
        return []
    looks = []
    for number, size in enumerate(_LOOKS):
        look = cards_within(photo, 0j, whole, side * size, _FAINT_SCORE)
        looks.append((yield from part(look, 0.4 + 0.2 * number, 0.6 + 0.2 * number)))
        side = _usual_side(photo, _of_one_size(looks[-1])) or side
    return _of_one_size(_merged(looks))


def _likely_side(photo: Pyramid) -> Job[float | None]:
    longest, whole = max(photo.width, photo.height), complex(photo.width, photo.height)
    best: list[Card] = []
    for number, width in enumerate(_FIRST_WIDTHS):
        look = cards_within(photo, 0j, whole, longest / width * USUAL_SIDE)
        best = max(best, _of_one_size((yield from part(look, number / 4, (number + 1) / 4))), key=_weight)
        if number and _weight(best) > _ENOUGH:
            break
    return _usual_side(photo, best)


def _usual_side(photo: Pyramid, cards: list[Card]) -> float | None:
    sides = [card.side for card in cards if card.is_sure]
    return max(median(sides), max(photo.width, photo.height) / _WIDEST * USUAL_SIDE) if sides else None


def _merged(looks: list[list[Card]]) -> list[Card]:
    """The mean of each card that the looks agree on. One look may miss it."""
    free, merged = sorted((card for look in looks for card in look), key=lambda card: -card.score), []
    while free:
        first = free[0]
        same = [card for card in free if abs(card.at - first.at) < 0.35 * first.side]
        free = [card for card in free if card not in same]
        mean = np.average([card.turned_like(first) for card in same], 0, [card.score**2 for card in same])
        score = sum(card.score for card in same[:2]) / 2
        at, turn, squash = map(complex, mean[:3])
        merged.append(Card(at, turn, squash, score, float(mean[-1].real)))
    return _apart(merged, _FAINT_SCORE)


def _apart(cards: list[Card], least_score: float) -> list[Card]:
    """Of two that overlap, only the likelier."""
    kept: list[Card] = []
    for card in sorted(cards, key=lambda card: -card.score):
        near = (other for other in kept if abs(other.at - card.at) < 2 * other.side)
        if card.score > least_score and all(other.reach(np.array(card.at)) > 1.3 for other in near):
            kept.append(card)
    return kept


def cards_within(
    photo: Pyramid, low: complex, high: complex, side: float, least_score: float = _LEAST_SCORE
) -> Job[list[Card]]:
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
        for card in _apart(_voted(cells, places), least_score)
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
    return cards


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
    sure = [card for card in cards if card.is_sure]

    def usual(card: Card) -> float:
        return median(each.side for each in sorted(sure, key=lambda each: abs(each.at - card.at))[:7])

    return [card for card in cards if sure and 1 / _ODD_SIZE < card.side / usual(card) < _ODD_SIZE]
