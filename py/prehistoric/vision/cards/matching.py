"""Telling which card is which after the tablet, or the cloth, has been bumped."""

import numpy as np

from prehistoric.vision.pixels import Array

NEAR = 0.5
"""How far a card may lie from its place, as a share of its side."""


def near_pairs(places: Array, found: Array, side: float) -> dict[int, int]:
    """For each place that has one, the card that lies on it."""
    if not (len(places) and len(found)):
        return {}
    apart = abs(places[:, None] - found)
    nearest, back = apart.argmin(1), apart.argmin(0)
    return {n: int(k) for n, k in enumerate(nearest) if back[k] == n and apart[n, k] < NEAR * side}


def after_bump(places: Array, expected: list[int], found: Array, side: float) -> Array:
    """All places, moved so that as many of the `expected` as can be have a card, and no further than that."""
    own, best, most = places[expected], places, len(near_pairs(places[expected], found, side))
    if most == len(expected) or len(expected) < 3:
        return places
    central = own[np.argsort(abs(own - own.mean()))[:2]]
    for shift in sorted([0j, *(found[:, None] - central).ravel()], key=abs)[:24]:
        moved = places + shift
        for _ in range(3):
            pairs = near_pairs(moved[expected], found, side)
            moved = _fitted(moved, [expected[n] for n in pairs], found[list(pairs.values())], side)
        count = len(near_pairs(moved[expected], found, side))
        if count > max(most, 2, len(expected) / 2):
            best, most = moved, count
    return best


def _fitted(places: Array, some: list[int], targets: Array, side: float) -> Array:
    """The places under the mildest affine map that takes some of them to their targets."""
    terms = np.stack([np.ones(len(places)), places.real / side, places.imag / side], 1)
    terms[:, 1:] -= terms[some or slice(None), 1:].mean(0)
    known = terms[some]
    return np.asarray(
        places
        + terms @ np.linalg.solve(known.T @ known + 0.3 * np.eye(3), known.T @ (targets - places[some]))
    )
