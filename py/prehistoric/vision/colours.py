"""Naming colours. Red, green and blue are the first axis, from 0 to 1."""

from typing import Any

import numpy as np

from prehistoric.vision.pixels import Array, ramp

# Where each hue begins and ends, in degrees. Printed and plastic colours differ, so neighbours overlap.
HUES = {
    "red": (-28, 14),
    "orange": (17, 36),
    "yellow": (38, 70),
    "green": (80, 170),
    "blue": (185, 250),
    "purple": (255, 300),
    "pink": (300, 340),
}
# The thresholds were set on our boards as the tests draw them, and on photos of printed Ludo boards.
# A pair says where something begins to hold, and where it holds fully.
_BEYOND_HUE = (0, 12)  # Degrees outside a hue's range.
_VIVID, _VIVID_PINK, _TOO_VIVID_FOR_BLACK = (0.2, 0.42), (0.12, 0.3), (0.35, 0.6)  # Saturations.
_TOO_LIGHT_FOR_BLACK, _WHITE, _TOO_LIGHT_FOR_BROWN = (0.25, 0.42), (0.5, 0.7), (0.6, 0.75)  # Values.
_WHITISH_SATURATION, _WHITISH_VALUE = 0.3, 0.75  # A field that shows the lamp's tint, against the brightest.
_FEWEST_WHITISH = 4


def hue_saturation_value(colours: Array) -> tuple[Array, Array, Array]:
    red, green, blue = colours
    value = colours.max(0)
    hue = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue))
    return hue, (value - colours.min(0)) / (value + 0.04), value


def likeness(colours: Array, names: list[str]) -> Array:
    """For each name, how well every pixel answers to it, from 0 to 1."""
    hue, saturation, value = hue_saturation_value(colours)
    vivid = ramp(saturation, *_VIVID)

    def of_hue(name: str) -> Array:
        first, last = HUES[name]
        beyond = np.abs((hue - (first + last) / 2 + 180) % 360 - 180) - (last - first) / 2
        return 1 - ramp(beyond, *_BEYOND_HUE)

    def of(name: str) -> Any:
        if name == "black":
            return (1 - ramp(value, *_TOO_LIGHT_FOR_BLACK)) * (1 - ramp(saturation, *_TOO_VIVID_FOR_BLACK))
        if name == "white":
            return ramp(value, *_WHITE) * (1 - vivid)
        if name == "brown":
            return of_hue("orange") * vivid * (1 - ramp(value, *_TOO_LIGHT_FOR_BROWN))
        return of_hue(name) * (ramp(saturation, *_VIVID_PINK) if name == "pink" else vivid)

    return np.stack([of(name) for name in names])


def in_white_light(paints: Array) -> Array:
    """Fields' colours, brightened; and without the lamp's tint, where some of them are nearly white."""
    _, saturation, value = hue_saturation_value(paints)
    bright = np.percentile(value, 85) + 0.01
    whitish = (saturation < _WHITISH_SATURATION) & (value > _WHITISH_VALUE * bright)
    if whitish.sum() >= _FEWEST_WHITISH:
        tint = np.median(paints[:, whitish], 1, keepdims=True) + 0.01
        paints = paints * tint.max() / tint
    return np.asarray(np.clip(paints * min(0.9 / bright, 2), 0, 1), float)


def names_of(paints: Array) -> list[str]:
    names = ["brown", *HUES, "white", "black"]  # Of two that fit alike, the first is taken.
    return [names[index] for index in likeness(paints, names).argmax(0)]
