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


def hue_saturation_value(colours: Array) -> tuple[Array, Array, Array]:
    red, green, blue = colours
    value = colours.max(0)
    hue = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue))
    return hue, (value - colours.min(0)) / (value + 0.04), value


def likeness(colours: Array, names: list[str]) -> Array:
    """For each name, how well every pixel answers to it, from 0 to 1."""
    hue, saturation, value = hue_saturation_value(colours)
    vivid = ramp(saturation, 0.2, 0.42)

    def of_hue(name: str) -> Array:
        first, last = HUES[name]
        beyond = np.abs((hue - (first + last) / 2 + 180) % 360 - 180) - (last - first) / 2
        return 1 - ramp(beyond, 0, 12)

    def of(name: str) -> Any:
        if name == "black":
            return (1 - ramp(value, 0.25, 0.42)) * (1 - ramp(saturation, 0.35, 0.6))
        if name == "white":
            return ramp(value, 0.5, 0.7) * (1 - vivid)
        if name == "brown":
            return of_hue("orange") * vivid * (1 - ramp(value, 0.6, 0.75))
        return of_hue(name) * (ramp(saturation, 0.12, 0.3) if name == "pink" else vivid)

    return np.stack([of(name) for name in names])


def in_white_light(paints: Array) -> Array:
    """Fields' colours, brightened; and without the lamp's tint, where some of them are nearly white."""
    _, saturation, value = hue_saturation_value(paints)
    bright = np.percentile(value, 85) + 0.01
    whitish = (saturation < 0.3) & (value > 0.75 * bright)
    if whitish.sum() > 3:
        tint = np.median(paints[:, whitish], 1, keepdims=True) + 0.01
        paints = paints * tint.max() / tint
    return np.asarray(np.clip(paints * min(0.9 / bright, 2), 0, 1), float)


def names_of(paints: Array) -> list[str]:
    names = ["brown", *HUES, "white", "black"]  # Of two that fit alike, the first is taken.
    return [names[index] for index in likeness(paints, names).argmax(0)]
