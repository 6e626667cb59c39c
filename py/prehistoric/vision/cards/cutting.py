"""Cutting the cards out of a photo of a deck that lies face up, and pairing them."""

from typing import NamedTuple

import numpy as np

from prehistoric.core.cardgame import MOST_CARDS
from prehistoric.core.device import Pixels
from prehistoric.core.fault import N_, Fault
from prehistoric.vision.cards.comparing import nearest
from prehistoric.vision.cards.finding import Card
from prehistoric.vision.cards.photo import read_cards
from prehistoric.vision.job import Job, part
from prehistoric.vision.pixels import Array, Pyramid, grid

_INSET = 0.9  # A little of the card's rim is lost, so that none of the table shows.
_MOST_BRIGHTENING = 1.8


class CutCards(NamedTuple):
    """Each card's picture, the pairs among them, and how many more lie face down."""

    pictures: list[Pixels]
    pairs: list[tuple[int, int]]
    face_down: int


def cut_cards(pixels: Pixels, side: int) -> Job[CutCards]:
    photo = Pyramid(pixels)
    found = yield from part(read_cards(photo), 0, 0.5)
    if not found.cards:
        raise Fault(N_("There are no cards in this photo. Lay them face up, a little apart, and try again."))
    if len(found.cards) - len(found.up) <= 2:  # Two that look alike are twins, whatever their picture.
        found = found._replace(up=list(range(len(found.cards))))
    if not found.up:
        raise Fault(N_("These cards lie face down. Turn them all up, and try again."))
    if len(found.up) > MOST_CARDS:
        template = N_("There are {count} cards in this photo. The most is {most}.")
        raise Fault(template, count=len(found.up), most=MOST_CARDS)
    faces, likely, squares = [found.pictures[index] for index in found.up], [], []
    for one, face in enumerate(faces):
        yield 0.5 + one / len(faces) / 2
        likely += [(apart, other, one) for apart, other in nearest(face, faces[:one])]
        squares.append(_square(photo, found.cards[found.up[one]], side))
    pairs: list[tuple[int, int]] = []
    for _, one, other in sorted(likely):
        if not any(one in pair or other in pair for pair in pairs):
            pairs.append((one, other))
    gain = min(1 / (float(np.percentile(np.stack(faces).max(1), 99)) + 0.02), _MOST_BRIGHTENING)
    return CutCards(
        [_as_pixels(each * gain) for each in squares], sorted(pairs), len(found.cards) - len(faces)
    )


def _square(photo: Pyramid, card: Card, side: int) -> Array:
    own = ((grid(side, side) + (0.5 + 0.5j)) * 2 / side - (1 + 1j)) * _INSET
    return photo.colours(card.points(own), max(card.side / side, 1))


def _as_pixels(colours: Array) -> Pixels:
    rows = np.dstack([*colours.clip(0, 1), np.ones_like(colours[0])])
    return Pixels((rows * 255).astype(np.uint8).tobytes(), len(rows), len(rows))
