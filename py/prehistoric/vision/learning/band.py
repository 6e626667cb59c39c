"""The strip of a photo that lies under a stroke, straightened, and described without its colours' names."""

from typing import NamedTuple

import numpy as np

from prehistoric.vision.pixels import Array, Pyramid, neighbours

CELLS_PER_RADIUS = 3
ROWS = 14
"""A band is this many cells wide, which shows both sides of a track that the finger strayed on."""
OVERHANG = 9
"""A band goes on for this many cells past each end of its stroke, to show the end fields whole."""
FEATURES = 6 * ROWS
_SHADES = 6  # Of red, green and blue each, when colours are counted.


class Band(NamedTuple):
    """A straightened strip, with a column of cells for each step along the stroke.

    `middles` are the columns' places in the photo, `sideways` the directions across them, and `reached` how
    far along the stroke they lie. `features` has a row of `FEATURES` numbers for each column.
    """

    radius: float
    middles: Array
    sideways: Array
    reached: Array
    features: Array


def lengths_along(line: Array) -> Array:
    """How far along a line each of its points lies."""
    return np.concatenate([[0], np.abs(np.diff(line)).cumsum()])


def smoothed(values: Array, reach: int) -> Array:
    """The mean within `reach` places each way. A straight line stays as it is, up to its ends."""
    padded = np.pad(values, reach, "reflect", reflect_type="odd")
    return np.convolve(padded, np.full(2 * reach + 1, 1 / (2 * reach + 1)), "valid")


def band_under(photo: Pyramid, stroke: Array, radius: float) -> Band:
    """The band in which a field of this radius is six cells long. Each cell is read at four points."""
    step, lengths = radius / CELLS_PER_RADIUS / 2, lengths_along(stroke)
    count = 2 * max(round(lengths[-1] / step / 2), 1)
    line = np.interp(np.linspace(0, lengths[-1], count), lengths, stroke)
    line = smoothed(np.pad(line, 2 * OVERHANG, "reflect", reflect_type="odd"), 2)
    sideways = 1j * np.exp(1j * np.angle(smoothed(np.gradient(line), CELLS_PER_RADIUS)))
    across = (np.arange(2 * ROWS)[:, None] - ROWS + 0.5) * step
    colours = photo.colours((line + sideways * across).astype(np.complex64), step)
    reached = (np.arange(0, len(line), 2) + 0.5 - 2 * OVERHANG) * lengths[-1] / (count - 1)
    return Band(radius, (line[::2] + line[1::2]) / 2, sideways[::2], reached, _features(colours))


def _features(colours: Array) -> Array:
    """For each cell: its edges in three directions, and how its colour compares with others in the band."""
    along, across = (neighbours(colours, axis)[1] - colours for axis in (-1, -2))
    cells = _pooled(colours)
    edges = [np.sqrt(_pooled((slope * slope).sum(0))) for slope in (along, across)]
    usual = (edges[0].mean() + edges[1].mean()) / 2 + 0.015
    diagonal = _pooled((along * across).sum(0)) / (edges[0] ** 2 + edges[1] ** 2 + usual**2)
    before, after = neighbours(cells, -1)
    middle = np.median(cells[:, ROWS // 2 - 2 : ROWS // 2 + 2], 1, keepdims=True)
    changes = [np.sqrt((change * change).sum(0)) / 2 for change in (after - before, cells - middle)]
    layers = [2 * each / (each + usual) - 1 for each in (*edges, *changes)]
    return np.concatenate([*layers, 2 * diagonal, _trackness(cells)]).T.astype(np.float32)


def _pooled(image: Array) -> Array:
    rows = image[..., ::2, :] + image[..., 1::2, :]
    return np.asarray((rows[..., ::2] + rows[..., 1::2]) * 0.25)


def _trackness(cells: Array) -> Array:
    """From 1 for a colour that is met only under the finger, to -1 for one that is met only beside it."""
    red, green, blue = (cells * (_SHADES - 0.01)).astype(np.intp)
    shade = (red * _SHADES + green) * _SHADES + blue
    under, beside = (
        np.bincount(shade[rows].ravel(), minlength=_SHADES**3)
        for rows in (slice(ROWS // 2 - 2, ROWS // 2 + 2), [0, 1, -2, -1])
    )
    return np.asarray(((under - beside) / (under + beside + 4))[shade])
