"""Taking a frame's light out of it, so that it can be compared with the board's picture and other frames."""

import numpy as np

from prehistoric.vision.pixels import Array, blur
from prehistoric.vision.tracking.canvas import CELL, Canvas, in_pixels

_BLACK_LEVEL = 0.02  # Added to both sides of a ratio, so that noise in the dark does not count.
_OUTLIER = 0.01  # A pixel with this squared error counts half: it may be a piece or a hand.
_SHADE_REACH, _TINT_REACH = 2, 7  # In field radii. Tint is slower, so a row of pieces does not pass for one.
_ROUNDS = 3


def in_one_light(canvas: Canvas, seen: Array) -> tuple[Array, Array, Array]:
    """The frame in the picture's light; the empty board with the frame's tones; and the frame's own tint."""
    few = np.s_[..., CELL // 2 :: CELL, CELL // 2 :: CELL]
    samples, expected, printed = seen[few], canvas.empty[few], canvas.printed[few].astype(np.float32)
    terms, weights = _terms(expected), printed
    shade_reach, tint_reach = (max(round(r * canvas.usual / CELL), 1) for r in (_SHADE_REACH, _TINT_REACH))
    for _ in range(_ROUNDS):
        sums = np.stack([samples + _BLACK_LEVEL, expected + _BLACK_LEVEL]) * weights
        wide = blur(sums, tint_reach) + 1e-3 * sums.mean((2, 3), keepdims=True)
        near = blur(blur(sums.mean(1), shade_reach), 1) + 0.02 * wide.mean(1)
        tint = wide[0] / wide[1]
        shade = tint / tint.mean(0) * (near[0] / near[1])
        lit = samples / shade
        rows = terms.reshape(len(terms), -1).astype(float)
        weighted = rows * weights.ravel()
        normal = weighted @ rows.T + 1e-3 * np.eye(len(rows))
        tones = np.linalg.solve(normal, weighted @ lit.reshape(3, -1).T).astype(np.float32)
        expected = _toned(terms, tones)
        weights = printed / (1 + ((lit - expected) ** 2).sum(0) / _OUTLIER)
    overall = sums[0].sum((1, 2), keepdims=True) / sums[1].sum((1, 2), keepdims=True)
    return seen / in_pixels(shade), _toned(_terms(canvas.empty), tones), overall / overall.mean()


def _terms(colours: Array) -> Array:
    return np.concatenate([colours, colours * colours, np.ones_like(colours[:1])])


def _toned(terms: Array, tones: Array) -> Array:
    return np.asarray(np.clip(np.einsum("tc,tyx->cyx", tones, terms), 0, 1.2))
