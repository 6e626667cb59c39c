"""Seeded decks of memory cards, and cloths to lay them on, in as many styles as we could think of."""

from colorsys import hsv_to_rgb
from functools import cache
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

PATTERNS = ("plain", "checks", "chess", "stripes", "dots", "lattice", "doodles", "wood", "speckles")


def any_colour(random):
    saturation = random.choice([random.random(), random.random(), 0.15 * random.random()])
    return tuple(
        round(255 * v) for v in hsv_to_rgb(random.random(), saturation, random.uniform(0.03, 1) ** 0.6)
    )


def _paper(random):
    return tuple(random.randint(228, 255) for _ in range(3))


def _clouds(random, size, cells):
    """Smooth noise from 0 to 1."""
    coarse = Image.frombytes("L", cells, random.randbytes(cells[0] * cells[1]))
    return np.asarray(coarse.resize(size, Image.BICUBIC), "f") / 255


def _tinted(shares, one, other):
    picture = Image.fromarray((shares.clip(0, 1) * 255).astype(np.uint8))
    picture.putpalette(np.linspace(one, other, 256).astype(np.uint8).tobytes())
    return picture.convert("RGB")


def pattern(kind, size, period, random, phase=0):
    """One of the `PATTERNS`, which repeats after `period` pixels."""
    one, other = random.choice([_paper(random), any_colour(random), any_colour(random)]), any_colour(random)
    x, y = np.arange(size[0], dtype="f") + phase, np.arange(size[1], dtype="f")[:, None] + phase / 3
    if random.random() < 0.3:
        x, y = (x + y) * 0.707, (x - y) * 0.707
    across, down = (np.cos(each * (6.283 / period)) for each in (x, y))
    width, cells = random.uniform(-0.3, 0.8), [max(round(side / period * 2), 2) for side in size]

    def sharp(wave):
        return (wave * period / 6 + 0.5).clip(0, 1)

    if kind == "doodles":
        picture, inks = Image.new("RGB", size, one), [other, any_colour(random), any_colour(random)]
        for _ in range(min(cells[0] * cells[1] // 2, 200)):
            at = random.uniform(0, size[0]), random.uniform(0, size[1])
            _doodle(
                ImageDraw.Draw(picture), random, at, period * random.uniform(0.15, 0.4) + 1, inks, (3, 5, 6)
            )
        return picture
    if kind == "wood":
        one = hsv_to_rgb(random.uniform(0.04, 0.11), random.uniform(0.2, 0.7), random.uniform(80, 240))
        other = np.multiply(one, random.uniform(0.45, 0.85))
    elif kind == "plain":
        one, other = other, np.multiply(other, random.uniform(0.8, 1))
    shares = {
        "plain": lambda: _clouds(random, size, (3, 3)),
        "checks": lambda: (sharp(across) + sharp(down)) / 2,
        "chess": lambda: sharp(across * down * 2),
        "stripes": lambda: sharp(across - width) + 0 * down,
        "dots": lambda: sharp((across + down) / 2 - 0.3 - width / 2),
        "lattice": lambda: sharp(np.maximum(across, down) - 0.75 - width / 4),
        "wood": lambda: _clouds(random, size, (4, size[1] // 4)) + (y % (3 * period) < 1.5) * (width > 0.3),
        "speckles": lambda: _clouds(random, size, tuple(min(4 * each, 150) for each in cells)),
    }[kind]()
    return _tinted(shares, one, other)


def _doodle(pen, random, at, radius, inks, corners=(3, 4, 5, 6)):
    (x, y), ink, shape = at, random.choice(inks), random.randrange(5)
    rim = random.choice([None, None, (20, 20, 20)])
    if shape == 0:
        pen.regular_polygon((x, y, radius), random.choice(corners), random.uniform(0, 360), ink, rim)
    elif shape == 1:
        ends = [(x + random.uniform(-radius, radius), y + random.uniform(-radius, radius)) for _ in range(3)]
        pen.line(ends, ink, max(round(radius / 3), 1), "curve")
    elif shape == 2:
        for petal in np.exp(1.257j * np.arange(5)) * radius * 0.6:
            pen.circle((x + petal.real, y + petal.imag), radius * 0.4, ink)
        pen.circle(at, radius * 0.3, random.choice(inks))
    else:
        wide, high = (radius * random.uniform(0.5, 1) for _ in range(2))
        pen.ellipse((x - wide, y - high, x + wide, y + high), ink, rim)


@cache
def _font(size):
    return ImageFont.load_default(size)


class DrawnDeck:
    """A deck in one style. Its faces often share a background or a ring, as those of real decks do."""

    def __init__(self, seed, side=96):
        self.seed, random = seed, Random(f"deck {seed}")
        self.size = side, round(side * random.choice([1, 1, 1, 1, random.uniform(1.2, 1.5)]))
        self._round = side * random.choice([0, 0.03, random.uniform(0.05, 0.16)])
        self._rims = [side * random.choice([0, random.uniform(0.03, 0.11)]) for _ in range(2)]
        self._rim = random.choice([_paper(random), _paper(random), any_colour(random)])
        self._papers = [any_colour(random) for _ in range(random.choice([1, 3, 12]))]
        self._papers = random.choice([self._papers, self._papers, [_paper(random)]])
        self._ring = random.choice([None, None, any_colour(random)])
        self._scenic, self._lined = random.random() < 0.3, random.random() < 0.2

    def back(self, number=0):
        """A fine pattern is cut at another place on each card."""
        random, (width, height) = Random(f"back {self.seed}"), self.size
        period = width * random.choice([random.uniform(0.05, 0.12), random.uniform(0.1, 0.35)])
        phase = number * 7 * (period < width * 0.1)
        picture = pattern(random.choice(["plain", *PATTERNS]), self.size, period, random, phase)
        pen, middle, inks = ImageDraw.Draw(picture), (width / 2, height / 2), [any_colour(random), self._rim]
        if random.random() < 0.4:
            _doodle(pen, random, middle, width * random.uniform(0.15, 0.38), inks)
        if random.random() < 0.2:
            pen.text(middle, random.choice(["?", "memo", "PEXESO"]), inks[0], _font(width // 4), "mm")
        return self._cut(picture, self._rims[0])

    def face(self, number):
        random, (width, height) = Random(f"face {self.seed} {number}"), self.size
        paper, inks = random.choice(self._papers), [any_colour(random) for _ in range(3)]
        picture = Image.new("RGB", self.size, paper)
        if self._scenic:
            picture = _tinted(
                _clouds(random, self.size, (random.randint(2, 7),) * 2), paper, any_colour(random)
            )
        pen, stray = ImageDraw.Draw(picture), 0.4 if self._scenic else 0.2
        if self._ring:
            pen.circle((width / 2, height / 2), width * 0.37, None, self._ring, width // 16)
        for share in (0.3, 0.22, 0.18, 0.14, 0.1, 0.07, 0.05):
            at = tuple(side * (0.5 + random.uniform(-stray, stray)) for side in self.size)
            _doodle(pen, random, at, width * share, inks)
        return self._cut(picture, self._rims[1])

    def _cut(self, picture, rim):
        whole, mask = (0, 0, self.size[0] - 1, self.size[1] - 1), Image.new("L", self.size)
        pen = ImageDraw.Draw(picture)
        if rim:
            pen.rounded_rectangle(whole, self._round, None, self._rim, round(rim))
        if self._lined:
            pen.rounded_rectangle(whole, self._round, None, (40, 35, 30), 1 + self.size[0] // 90)
        ImageDraw.Draw(mask).rounded_rectangle(whole, self._round, 255)
        picture.putalpha(mask)
        return picture
