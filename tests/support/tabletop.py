"""A table seen by a propped tablet: its cloth, the lens, hands, and the light.

A place on the table is a complex number. The middle of the view is 0, a board is 1 across, and y grows
towards the camera.
"""

from cmath import rect
from functools import cache, lru_cache
from io import BytesIO
from math import cos, radians, sin
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from prehistoric.core.device import Pixels

CLOTHS = ("plain", "wood", "checks", "dots")
DAY, LAMP, DUSK = (1, 1, 1), (0.92, 0.76, 0.55), (0.55, 0.57, 0.65)
SHADOW = 0.55 + 0.3j
"""Where the shadow of something at a height of 1 falls."""
_CLOTH_REACH = 2.5


class View(NamedTuple):
    """Where the camera stands: `slant` degrees from vertical, and `turn` degrees round the table."""

    slant: float = 35
    turn: float = 0
    zoom: float = 1
    aim: complex = 0j
    size: tuple[int, int] = (1280, 720)
    distance: float = 1.7
    roll: float = 0  # In degrees: a tablet that does not stand level.

    @property
    def matrix(self):
        """Takes (x, y, height, 1) to a pixel, in homogeneous form."""
        slant, turn = radians(self.slant), rect(1, radians(self.turn))
        shift = -self.aim * turn
        table = [[turn.real, -turn.imag, 0, shift.real], [turn.imag, turn.real, 0, shift.imag]]
        tilt = [[1, 0, 0, 0], [0, cos(slant), -sin(slant), 0], [0, -sin(slant), -cos(slant), self.distance]]
        width, height = self.size
        focus = 0.76 * min(self.size) * self.zoom * self.distance
        across, middle = rect(focus, radians(self.roll)), height * (0.5 - 0.07 * sin(2 * slant))
        lens = [[across.real, -across.imag, width / 2], [across.imag, across.real, middle], [0, 0, 1]]
        return np.array(lens) @ tilt @ np.array([*table, [0, 0, 1, 0], [0, 0, 0, 1]])

    def pixel(self, at, height=0):
        x, y, depth = _matrix(self) @ (at.real, at.imag, height, 1)
        return complex(x / depth, y / depth)

    def scale(self, at, height=0):
        """How many pixels a length of 1 has there, across the view."""
        return abs(self.pixel(at + rect(0.01, -radians(self.turn)), height) - self.pixel(at, height)) * 100

    def lay(self, frame, picture, at, width, turn=0):
        """Draw a flat picture on the table, with its middle at `at`, turned by `turn` degrees."""
        step = rect(width / picture.width, radians(turn))
        corner = at - step * complex(*picture.size) / 2
        placing = [[step.real, -step.imag, corner.real], [step.imag, step.real, corner.imag], [0, 0, 1]]
        onto = _matrix(self)[:, [0, 1, 3]] @ placing
        corners = onto @ [[0, picture.width] * 2, [0, 0, picture.height, picture.height], [1] * 4]
        low, high = np.zeros(2, int), np.array(frame.size)
        if corners[2].min() > 0:
            low = np.maximum(low, (corners[:2] / corners[2]).min(1).astype(int) - 1)
            high = np.minimum(high, (corners[:2] / corners[2]).max(1).astype(int) + 2)
        if (high > low).all():
            back = np.linalg.inv(onto) @ [[1, 0, low[0]], [0, 1, low[1]], [0, 0, 1]]
            size, terms = tuple(map(int, high - low)), (back / back[2, 2]).ravel()[:8]
            seen = picture.convert("RGBA").transform(size, Image.PERSPECTIVE, terms, Image.BILINEAR)
            frame.paste(seen, tuple(map(int, low)), seen)

    def table(self, cloth, seed):
        frame = Image.new("RGB", self.size, "#3a342e")
        self.lay(frame, draw_cloth(cloth, seed), 0j, 2 * _CLOTH_REACH, Random(seed).uniform(-20, 20))
        return frame


@lru_cache
def _matrix(view):
    return view.matrix


def draw_cloth(kind, seed, side=1200):
    """A table top of one of the `CLOTHS`, in colours of the seed's own."""
    random, steps = np.random.default_rng(seed), np.linspace(0, 2 * _CLOTH_REACH, side, dtype="f")
    pale, deep = random.uniform(170, 235, 3), random.uniform(40, 170, 3)
    wave = np.sin(steps * random.uniform(35, 70))
    if kind == "wood":
        pale = np.array([190, 140, 90]) * random.uniform(0.6, 1.15)
        grain = Image.fromarray(random.integers(0, 256, (260, 9), np.uint8)).resize(
            (side, side), Image.BICUBIC
        )
        deep, share = pale * 0.7, np.asarray(grain) / np.float32(255)
    elif kind == "checks":
        stripes = (wave * 6).clip(-1, 1) / 4 + 0.25
        share = stripes + stripes[:, None]
    elif kind == "dots":
        share = 1 - ((wave * wave[:, None] - 0.6) * 8).clip(0, 1)
    else:
        share = np.full((side, side), random.uniform(0.3, 1), "f")
    shades = Image.fromarray((share * 255).astype(np.uint8))
    shades.putpalette(np.linspace(pale, deep, 256).astype(np.uint8).tobytes())
    return shades.convert("RGB")


class Hand(NamedTuple):
    """A hand with its fingertips over `at`. Its arm comes from `side`, which is in degrees from the right."""

    at: complex
    side: float = 0
    height: float = 0.07
    skin: str = "#d9a07e"
    sleeve: str = "#35508c"

    def draw(self, frame, view):
        back = rect(1, radians(self.side))
        limbs = [
            (0.42, 1.8, 0.075, self.sleeve),
            (0.2, 0.42, 0.055, self.skin),
            (0.15, 0.24, 0.08, self.skin),
        ]
        limbs += [(0.02 * n * n + 0.028j * n, 0.15 + 0.036j * n, 0.017, self.skin) for n in (-1, 0, 1, 2)]
        limbs.append((0.06 - 0.1j, 0.22 - 0.06j, 0.02, self.skin))
        shade = Image.new("L", (frame.width // 4, frame.height // 4))
        dark, pen, strokes = ImageDraw.Draw(shade), ImageDraw.Draw(frame), []
        for start, end, radius, colour in limbs:
            for along in np.linspace(start, end, round(abs(end - start) / radius * 4) + 2):
                at, height = self.at + along * back, self.height + 0.12 * min(along.real, 0.6)
                if (_matrix(view) @ (at.real, at.imag, height, 1))[2] > 0.4:
                    size = radius * view.scale(at, height)
                    disc(dark, view.pixel(at + SHADOW * height) / 4, size / 4, 105)
                    strokes.append((view.pixel(at, height), size, colour))
        frame.paste("black", mask=shade.filter(ImageFilter.BoxBlur(3)).resize(frame.size, Image.BILINEAR))
        draw_rounded(pen, strokes)


def disc(pen, at, radius, fill, squash=1):
    pen.ellipse(
        (at.real - radius, at.imag - radius * squash, at.real + radius, at.imag + radius * squash), fill
    )


def draw_rounded(pen, balls, squash=1):
    """Balls, each a place, a radius and a colour, which melt into one body with a lit side."""
    for share, veil in ((1, 0.68), (0.78, 0.86), (0.45, 1)):
        for at, radius, colour in balls:
            paint = tuple(round(each * veil) for each in bytes.fromhex(colour[1:]))
            disc(pen, at - (1 - share) * radius * (0.5 + 0.3j), radius * share, paint, squash)


def expose(frame, light=DAY, seed=0):
    """The frame as a cheap sensor gives it: soft, unevenly lit and noisy."""
    lit = ImageChops.multiply(frame.filter(ImageFilter.BoxBlur(0.6)), _lighting(frame.size, light))
    left, top = Random(seed).sample(range(64), 2)
    return ImageChops.add(
        lit, _noise(frame.size).crop((left, top, left + lit.width, top + lit.height)), 1, -8
    )


@cache
def _lighting(size, light):
    shares = np.array([[0.9, 0.97, 0.8], [0.97, 1, 0.84], [0.86, 0.9, 0.74]])[..., None] * light
    return Image.fromarray((shares * 255).clip(0, 255).astype(np.uint8)).resize(size, Image.BICUBIC)


@cache
def _noise(size):
    grain = np.random.default_rng(0).standard_normal((size[1] + 64, size[0] + 64, 3), "f") * 2.5 + 8.5
    return Image.fromarray(grain.clip(0, 17).astype(np.uint8))


def pixels_of(frame):
    return Pixels(frame.convert("RGBA").tobytes(), *frame.size)


def jpeg_of(frame):
    content = BytesIO()
    frame.save(content, "JPEG", quality=80)
    return content.getvalue()
