"""How likely a pixel's colour is: as the board that was expected there, or as part of a piece.

A tone is a colour as its log brightness and two shares of colour, which a shadow hardly changes.
Likelihoods are densities over tones.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from prehistoric.vision.colours import likeness
from prehistoric.vision.detections import OTHER_COLOUR
from prehistoric.vision.pixels import Array, blur, neighbours, spread

ANYTHING = 0.6
"""The density of a thing that could have any colour."""

_BLACK_LEVEL = 0.15  # Added to the sum of red, green and blue, so that noise in the dark has no colour.
_NAMED_BOOST = 5  # A name covers far more tones than the pieces on one table have.
_WIDE_SHARE = 0.3
_BINS = (16, 36, 36)
_LOWEST, _BIN_WIDTH = np.array([-1.9, -0.9, -0.9], np.float32), np.array([0.21, 0.05, 0.05], np.float32)
_SLACK = 0.35  # In pixels: how far apart two images of the board may be.
_USUAL_ERROR, _NOISE_MARGIN = 70, 1.5  # The noise is so many times this percentile of the errors,
_MOST_NOISE = 2.5  # and at most so many times the least.
_SHADOW_SHARE, _SHADOW_DEPTH = 0.015, 0.7  # How much of a board lies in shadow, and how dark that can be.


class Noise(NamedTuple):
    """The usual error of an expected tone."""

    brightness: float
    colour: float


def tones_of(colours: Array) -> Array:
    red, green, blue = colours
    total = red + green + blue + _BLACK_LEVEL
    return np.stack([np.log(total), (red - green) / total, ((red + green) / 2 - blue) / total])


class Backdrop:
    """The tones that are expected where nothing new stands."""

    def __init__(self, tones: Array) -> None:
        self._low, self._high = (tones + _SLACK * (way * spread(way * tones) - tones) for way in (-1, 1))

    def errors(self, tones: Array, where: Array, least: Noise) -> "Errors":
        """How the tones differ. Their noise is measured `where` most of them should be as expected."""
        error = tones - np.minimum(np.maximum(tones, self._low), self._high)
        off_colour, few = error[1] ** 2 + error[2] ** 2, np.s_[::5, ::5]
        usual = np.percentile([error[0][few][where[few]] ** 2, off_colour[few][where[few]]], _USUAL_ERROR, 1)
        noise = Noise(
            *np.clip(_NOISE_MARGIN * np.sqrt(usual), least, np.multiply(least, _MOST_NOISE)).tolist()
        )
        return Errors(error[0] / noise.brightness, off_colour / noise.colour**2, noise)


class Errors(NamedTuple):
    """Each pixel's excess of brightness and its colour's squared error, in units of the noise."""

    brighter: Array
    off_colour: Array
    noise: Noise

    def density(self) -> Array:
        brighter, off_colour, (brightness, colour) = self
        plain = _bell(brighter**2 + off_colour) * ((1 - _SHADOW_SHARE) / (2.5 * brightness))
        too_dark = np.minimum(brighter + _SHADOW_DEPTH / brightness, 0)
        # A shadow is lit by other lamps, so its colour is less certain.
        shaded = (
            _bell(too_dark**2 + off_colour / 2)
            * (brighter < 0)
            * np.float32(_SHADOW_SHARE / _SHADOW_DEPTH / 2)
        )
        return np.asarray((plain + shaded) / (2 * np.pi * colour**2))


def _bell(squared: Array) -> Array:
    """Close to exp(-x / 2), with a longer tail, and much quicker in WebAssembly."""
    root = 1 / (1 + squared / 16)
    root *= root
    root *= root
    return np.asarray(root * root)


def bins_of(tones: Array) -> Array:
    """Each pixel's place in a palette: a flattened table of densities."""
    first, second, third = (
        np.clip((tone - lowest) / width, 0, count - 1).astype(np.int16)
        for tone, lowest, width, count in zip(tones, _LOWEST, _BIN_WIDTH, _BINS, strict=True)
    )
    return np.asarray((first * _BINS[1] + second) * _BINS[2] + third)


def palette_of(bins: Array, weights: Array) -> Array:
    """The palette of some pixels, smoothed so that it holds in a slightly different light."""
    counts: Array = np.bincount(bins, weights, np.prod(_BINS)).reshape(_BINS).astype(np.float32)
    counts = (counts + blur(counts, 1)) / 2
    for _ in range(2):
        counts = counts + sum(neighbours(counts, 0)) / 2
    return np.asarray(counts.ravel() / (counts.sum() * _BIN_WIDTH.prod() + 1e-6), np.float32)


def widened(palette: Array) -> Array:
    """With room for tones near its own, as a piece has when it is seen from another side."""
    wide = blur(palette.reshape(_BINS), 2)
    for _ in range(3):
        wide = (wide + sum(neighbours(wide, 0))) / 3
    return np.asarray((1 - _WIDE_SHARE) * palette + _WIDE_SHARE * wide.ravel())


@cache
def named_palette(name: str, rivals: tuple[str, ...]) -> Array:
    """The palette of whatever people would call by this name. `OTHER_COLOUR` is none of the `rivals`."""
    levels = np.linspace(0.01, 1.05, 30, dtype=np.float32)
    colours = np.stack(np.meshgrid(levels, levels, levels)).reshape(3, -1)
    if name == OTHER_COLOUR:
        like = 1 - likeness(colours, list(rivals)).max(0) if rivals else np.ones_like(colours[0])
    else:
        like = likeness(colours, [name])[0]
    # The cube's colours crowd into the bright bins, where a piece's are spread evenly.
    return _NAMED_BOOST * palette_of(
        bins_of(tones_of(colours)), like / (colours.sum(0) + 2 * _BLACK_LEVEL) ** 2.5
    )
