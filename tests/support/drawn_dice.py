"""A die as a camera sees it, drawn by casting rays at a cube whose corners a sphere has cut off."""

from math import cos, radians, sin
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from prehistoric.core.colours import DIE_COLOURS

REACH = 1.8
"""Half the side of a drawing, in halves of the die's edge. The whole die fits in it."""
PAINTS = {
    "yellow": (0.95, 0.8, 0.1),
    "green": (0.1, 0.55, 0.22),
    "brown": (0.42, 0.25, 0.12),
    "white": (0.96, 0.96, 0.96),
    "blue": (0.1, 0.3, 0.75),
    "red": (0.82, 0.1, 0.12),
}
_TWO, _FOUR = [1 + 1j, -1 - 1j], [1 + 1j, -1 - 1j, 1 - 1j, -1 + 1j]
_PIPS = {1: [0j], 2: _TWO, 3: [*_TWO, 0j], 4: _FOUR, 5: [*_FOUR, 0j], 6: [*_FOUR, 1, -1]}


class DieStyle(NamedTuple):
    """How a die is made. Lengths are in halves of its edge, and `marks` has a colour for each face."""

    body: tuple = (0.93, 0.92, 0.88)
    marks: tuple = ((0.06, 0.06, 0.07),) * 6
    spot: float = 0  # The radius of a colour die's one spot; a pip die has none.
    pip: float = 0.19
    lone_pip: float = 0.22
    spacing: float = 0.5
    corner: float = 1.55  # The radius of the sphere: 1.41 leaves round faces, and 1.73 sharp corners.
    bevel: float = 0.15
    gloss: float = 0.3
    glint: complex = 0j  # Where the light catches a hollow pip, in its radii. A flat pip has none.
    numerals: bool = False


COLOUR_DIE = DieStyle((0.85, 0.72, 0.52), tuple(PAINTS[name] for name in DIE_COLOURS), spot=0.62)
BLACK_DIE = DieStyle((0.09, 0.09, 0.1), ((0.92, 0.92, 0.9),) * 6)


def _in_numeral(value, places):
    glyph = Image.new("L", (33, 33))
    ImageDraw.Draw(glyph).text((16, 16), str(value), 255, ImageFont.load_default(28), "mm", stroke_width=1)
    x, y = ((each.clip(-1, 1) * 16 + 16).astype(int) for each in (places.real, places.imag))
    return np.asarray(glyph)[y, x] > 127


def draw_die(side, face, style, random, *, slant, roll=0, light=(-0.4, -0.3, 0.87), ambient=0.55):
    """Arrays of `side` rows and columns: the colours, where the die is, and where its top face's marks are.

    The camera is `slant` degrees from vertical, and the die's upright leans by `roll` degrees in the picture.
    """
    yaw, slant, steps = random.uniform(0, 6.283), radians(slant), np.linspace(-REACH, REACH, side, dtype="f")
    spin = np.array([[cos(yaw), -sin(yaw), 0], [sin(yaw), cos(yaw), 0], [0, 0, 1]], "f")
    camera = np.array([[1, 0, 0], [0, cos(slant), -sin(slant)], [0, sin(slant), cos(slant)]], "f")
    right, down, eye = camera @ spin + 1e-6
    flat = (steps + 1j * steps[:, None]) * complex(cos(radians(roll)), -sin(radians(roll)))
    origin = right[:, None, None] * flat.real + down[:, None, None] * flat.imag
    fronts, backs = ((sign * np.sign(eye)[:, None, None] - origin) / eye[:, None, None] for sign in (1, -1))
    ball = np.sqrt(np.maximum(style.corner**2 - np.abs(flat) ** 2, 0))
    depth = np.minimum(fronts.min(0), ball)
    solid = depth > np.maximum(backs.max(0), -ball)
    point, axis = origin + eye[:, None, None] * depth, np.where(depth < ball, fronts.argmin(0), -1)

    first = random.choice([each for each in _PIPS if each not in (face, 7 - face)])
    second = random.choice([each for each in _PIPS if each not in (face, 7 - face, first, 7 - first)])
    colours, marked = np.full((side, side, 3), style.body, "f"), np.zeros((side, side), bool)
    for n, value in enumerate((first, second, face)):
        on = axis == n
        places = (point[n - 1][on] + 1j * point[n - 2][on]) * random.choice([1, 1j])
        centres = np.array(_PIPS[1 if style.spot else value]) * style.spacing
        radius = style.spot or (style.lone_pip if value == 1 else style.pip)
        marked[:] = False
        marked[on] = (np.abs(places[:, None] - centres) < radius).any(1)
        if style.numerals:
            marked[on] = _in_numeral(value, places * 0.5 / style.spacing)
        colours[marked] = style.marks[value - 1]
        if style.glint:
            away = np.abs(places[:, None] - centres - style.glint * radius).min(1) / radius
            colours[on] += (marked[on] * (0.6 * np.exp(-6 * away**2) - 0.12 * away))[:, None]

    normal = np.where(axis < 0, point, np.sign(point) * np.maximum(np.abs(point) - 1 + style.bevel, 0))
    normal /= np.sqrt((normal**2).sum(0)) + 1e-6
    lamp = np.array(light, "f") @ spin
    lit, gleam = (
        np.tensordot(way / np.linalg.norm(way), normal, 1).clip(0, 1)[..., None] for way in (lamp, lamp + eye)
    )
    return colours * (ambient + (1.05 - ambient) * lit) + style.gloss * gleam**40, solid, marked & solid
