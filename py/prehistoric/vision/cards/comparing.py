"""Comparing the pictures on cards: which show the back, and which are twins."""

from collections.abc import Sequence
from itertools import product

import numpy as np

from prehistoric.vision.cards.finding import Card
from prehistoric.vision.pixels import Array, Pyramid, grid, sample, slopes, soften, spread

_SIDE, _REACH = 36, 1.125
"""A card's picture has `_SIDE` pixels each way, and reaches beyond the card, to allow for a shift."""
_INSIDE = slice(6, 30)

# Differences, as shares of the cards' brightness. `python -m benchmarks cards` has the figures.
_TWINS, _NO_TWINS = 0.14, 0.27
_MAYBE_TWINS = 0.2
_MOST_TINT, _MOST_GAIN = 1.12, 1.7  # How far the light may differ between two places on one table.
_MOST_CONTRAST = 1.3
_MOST_WARP = 5  # In pixels. On a plain picture the fit would run off to wherever the other is plain too.
_CANDIDATES = 3
_OTHER_STARTS, _HOPELESS = (1, 0.85, 1.18, 1 + 0.2j, 1 - 0.2j), 0.6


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


def least_difference(one: Array, other: Array, enough: float) -> float:
    """As `difference`, but it tries again, in case an outline is off, until they differ by less."""
    least = difference(one, other)
    turns = np.argsort(rough_differences(one, [other])[0]).tolist()
    for turn, start in product(turns[:2], _OTHER_STARTS):
        if least < enough or least > _HOPELESS:
            break
        least = min(least, _fitted_difference(np.rot90(other, -turn, (1, 2)), one, start))
    return least


def are_twins(one: Array, other: Array) -> bool | None:
    """None where it cannot tell."""
    apart = least_difference(one, other, _TWINS)
    return True if apart < _TWINS else False if apart > _NO_TWINS else None


def nearest(one: Array, others: Sequence[Array]) -> list[tuple[float, int]]:
    """The few others that could be its twin, each as its difference and its index, the likeliest first."""
    likely = np.argsort(rough_differences(one, others).min(1))[:_CANDIDATES] if others else ()
    found = sorted((difference(one, others[index]), int(index)) for index in likely)
    return [each for each in found if each[0] <= _MAYBE_TWINS]


def twin_among(one: Array, others: Sequence[Array]) -> int | None:
    return next((index for apart, index in nearest(one, others) if apart < _TWINS), None)


def _coarse(pictures: Array) -> Array:
    inside = pictures[..., _INSIDE, _INSIDE]
    return np.asarray(inside.reshape(*inside.shape[:-2], 6, 4, 6, 4).mean((-1, -3)))


def _in_the_light_of(other: Array, one: Array) -> Array:
    gains = (other.mean((-1, -2), keepdims=True) + 0.03) / (one.mean((-1, -2), keepdims=True) + 0.03)
    common = gains.mean(-3, keepdims=True)
    tint = (gains / common).clip(1 / _MOST_TINT, _MOST_TINT)
    return np.asarray((one + 0.03) * tint * common.clip(1 / _MOST_GAIN, _MOST_GAIN) - 0.03)


def _with_the_contrast_of(other: Array, one: Array) -> Array:
    """A glossy card pales where it mirrors the light."""
    mean = one.mean((1, 2), keepdims=True)
    gains = (other.std((1, 2), keepdims=True) + 0.01) / (one.std((1, 2), keepdims=True) + 0.01)
    return np.asarray(mean + (one - mean) * gains.clip(1 / _MOST_CONTRAST, _MOST_CONTRAST))


def _worst(errors: Array, share: float) -> Array:
    squares = (errors**2).mean(-3).reshape(*errors.shape[:-3], -1)
    return np.asarray(np.sqrt(np.sort(squares)[..., -round(share * squares.shape[-1]) :].mean(-1)))


def _fitted_difference(one: Array, other: Array, start: complex = 1) -> float:
    """Lucas-Kanade finds the affine map between the two from this zoom and turn, on softer ones first."""
    points = grid(_SIDE, _SIDE)[_INSIDE, _INSIDE]
    own = (points - points.mean()) / len(points)
    points = points + (start - 1) * own * len(points)
    terms, moved, warp = np.stack([np.ones_like(own.real), own.real, own.imag]), points, np.zeros(6)
    for source, target in ((soften(soften(one)), soften(soften(other))), (one, other)):
        inside = target[:, _INSIDE, _INSIDE]
        changes = np.concatenate([terms[:, None] * slope[:, _INSIDE, _INSIDE] for slope in slopes(target)])
        changes = changes.reshape(6, -1)
        solver = np.linalg.inv(changes @ changes.T + 0.02 * np.eye(6)) @ changes
        for _ in range(3):
            step = solver @ (inside - _in_the_light_of(inside, sample(source, moved))).ravel()
            warp = (warp + step).clip(-_MOST_WARP, _MOST_WARP)
            moved = points + np.tensordot(warp[:3] + 1j * warp[3:], terms, 1)
    seen = _with_the_contrast_of(inside, _in_the_light_of(inside, sample(one, moved)))
    # One card is often sharper than the other, so each pixel may stray half way to its neighbours.
    low, high = (inside - spread(-inside)) / 2, (inside + spread(inside)) / 2
    return float(_worst(seen - seen.clip(low, high), 0.05) / (inside.mean() + 0.15))
