"""A small convolutional network that says where along a band a field of the band's size lies.

`python -m training.stroke_network` trains it, on tracks that the project draws itself.
"""

from collections.abc import Sequence
from functools import cache
from io import BytesIO

import numpy as np

from prehistoric.core import resources
from prehistoric.vision.pixels import Array

WEIGHTS_FILE = "models/stroke.npz"
TAPS = ((0,), (-2, -1, 0, 1, 2), (-2, 0, 2), (-3, 0, 3), (-6, -3, 0, 3, 6), (0,))
"""For each layer, the columns that it reads, counted from its own."""


@cache
def trained_weights() -> list[Array]:
    with np.load(BytesIO(resources.read(WEIGHTS_FILE))) as stored:
        return [stored[name].astype(np.float32) for name in stored.files]


def gathered(columns: Array, taps: Sequence[int]) -> Array:
    """Each column beside the others that a layer reads. Past the ends there are zeros."""
    reach, count = max(taps), len(columns)
    padded = np.zeros((count + 2 * reach, columns.shape[1]), np.float32)
    padded[reach : reach + count] = columns
    return np.hstack([padded[reach + tap : reach + tap + count] for tap in taps])


def activations(features: Array, weights: Sequence[Array]) -> list[Array]:
    """The input, and what each layer makes of it. A layer's last row of weights is its bias.

    The last layer has three numbers for each column: the log odds that a field's middle is there, how many
    radii to the side it lies, and the log of its radius over the band's.
    """
    layers = [features]
    for taps, matrix in zip(TAPS, weights, strict=True):
        sums = gathered(layers[-1], taps) @ matrix[:-1] + matrix[-1]
        layers.append(sums if matrix is weights[-1] else np.maximum(sums, 0))
    return layers
