"""Comparing the pictures on cards: which show the back, and which are twins."""

from collections.abc import Sequence

import numpy as np

from prehistoric.vision.cards.finding import Card
from prehistoric.vision.pixels import Array, Pyramid, grid, sample, slopes, soften, spread

_SIDE, _REACH = 36, 1.125
"""A card's picture has `_SIDE` pixels each way, and reaches beyond the card, to allow for a shift."""
_INSIDE = slice(6, 30)

# Differences, as shares of the cards' brightness. `python -m benchmarks cards` has the figures.
_TWINS, _NO_TWINS = 0.1, 0.16
_LIKE_THE_BACK = 0.1
_MOST_TINT, _MOST_GAIN = 1.12, 1.7  # How far the light may differ between two places on one table.
_CANDIDATES = 3


def picture_of(photo: Pyramid, card: Card) -> Array:
    own = ((grid(_SIDE, _SIDE) + (0.5 + 0.5j)) * 2 / _SIDE - (1 + 1j)) * _REACH
    return soften(photo.colours(card.points(own), max(card.side * _REACH / _SIDE, 1)))


def rough_differences(one: Array, others: Sequence[Array]) -> Array:
    """A quick comparison at six pixels a side: a row for each of the others, and a column for each turn."""
    theirs, own = _coarse(np.stack(others))[:, None], _coarse(one)
    turned = np.stack([np.rot90(own, turns, (1, 2)) for turns in range(4)])
    errors = _worst(_in_the_light_of(theirs, turned) - theirs, 0.25)
    return np.asarray(errors / (theirs.mean((2, 3, 4)) + 0.15))


def difference(one: Array, other: Array) -> float:
    """How unlike two pictures are where they differ most, once one is turned and fitted onto the other."""
    turns = np.argsort(rough_differences(one, [other])[0])[:2]
    return min(_fitted_difference(np.rot90(one, int(each), (1, 2)), other) for each in turns)


def are_twins(one: Array, other: Array) -> bool | None:
    """None where it cannot tell."""
    apart = difference(one, other)
    return True if apart < _TWINS else False if apart > _NO_TWINS else None


def nearest(one: Array, others: Sequence[Array]) -> list[tuple[float, int]]:
    """The few others that could be its twin, each as its difference and its index, the likeliest first."""
    likely = np.argsort(rough_differences(one, others).min(1))[:_CANDIDATES] if others else ()
    found = sorted((difference(one, others[index]), int(index)) for index in likely)
    return [each for each in found if each[0] <= _NO_TWINS]


def twin_among(one: Array, others: Sequence[Array]) -> int | None:
    return next((index for apart, index in nearest(one, others) if apart < _TWINS), None)


class Backs:
    """How a deck's backs look, from a few cards that show them."""

    def __init__(self, pictures: Sequence[Array]) -> None:
        self._pictures = pictures
        apart = [np.sort(rough_differences(each, pictures).min(1))[1:3].mean() for each in pictures[:12]]
        self._limit = max(_LIKE_THE_BACK, 2.5 * float(np.median(apart)))

    @classmethod
    def among(cls, cards: Sequence[Card], pictures: Sequence[Array]) -> "Backs | None":
        """The picture that more than two cards share is the back. Two that share one may be twins."""
        if len(cards) < 2:
            return None
        apart = np.stack([rough_differences(each, pictures).min(1) for each in pictures])
        down = 1 - np.array([card.face_odds for card in cards])
        alike = apart < _LIKE_THE_BACK * (1 + 2 * np.outer(down, down))
        group = alike[(alike @ (down + 0.5)).argmax()]
        few = group.sum() <= max(2, len(cards) // 5)
        if group.sum() < 2 or (few and down[group].mean() < 0.5):
            return None
        return cls([picture for picture, within in zip(pictures, group, strict=True) if within])

    def in_light(self, light: Array) -> "Backs":
        """As they would look if the light had not grown by so much."""
        return Backs([picture / light for picture in self._pictures])

    def show_on(self, card: Card, picture: Array) -> bool:
        """Near the limit, the network's own guess tips it."""
        apart = np.sort(rough_differences(picture, self._pictures).min(1))[:2].mean()
        return bool(apart < self._limit * 2 ** (1 - 1.5 * card.face_odds))


def _coarse(pictures: Array) -> Array:
    inside = pictures[..., _INSIDE, _INSIDE]
    return np.asarray(inside.reshape(*inside.shape[:-2], 6, 4, 6, 4).mean((-1, -3)))


def _in_the_light_of(other: Array, one: Array) -> Array:
    gains = (other.mean((-1, -2), keepdims=True) + 0.03) / (one.mean((-1, -2), keepdims=True) + 0.03)
    common = gains.mean(-3, keepdims=True)
    tint = (gains / common).clip(1 / _MOST_TINT, _MOST_TINT)
    return np.asarray((one + 0.03) * tint * common.clip(1 / _MOST_GAIN, _MOST_GAIN) - 0.03)


def _worst(errors: Array, share: float) -> Array:
    squares = (errors**2).mean(-3).reshape(*errors.shape[:-3], -1)
    return np.asarray(np.sqrt(np.sort(squares)[..., -round(share * squares.shape[-1]) :].mean(-1)))


def _fitted_difference(one: Array, other: Array) -> float:
    """Lucas-Kanade finds the affine map between the two, on softer pictures first."""
    points = grid(_SIDE, _SIDE)[_INSIDE, _INSIDE]
    own = (points - points.mean()) / len(points)
    terms, moved = np.stack([np.ones_like(own.real), own.real, own.imag]), points
    for source, target in ((soften(soften(one)), soften(soften(other))), (one, other)):
        inside = target[:, _INSIDE, _INSIDE]
        changes = np.concatenate([terms[:, None] * slope[:, _INSIDE, _INSIDE] for slope in slopes(target)])
        changes = changes.reshape(6, -1)
        solver = np.linalg.inv(changes @ changes.T + 0.02 * np.eye(6)) @ changes
        for _ in range(3):
            step = solver @ (inside - _in_the_light_of(inside, sample(source, moved))).ravel()
            moved = moved + np.tensordot((step[:3] + 1j * step[3:]), terms, 1)
    seen = _in_the_light_of(inside, sample(one, moved))
    # One card is often sharper than the other, so each pixel may stray half way to its neighbours.
    low, high = (inside - spread(-inside)) / 2, (inside + spread(inside)) / 2
    return float(_worst(seen - seen.clip(low, high), 0.05) / (inside.mean() + 0.15))
