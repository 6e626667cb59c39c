"""Random illustrated tracks, and the strokes that a finger would make along them."""

import colorsys
import io
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageEnhance, ImageFilter, ImageFont

from prehistoric.vision.learning.band import lengths_along, smoothed
from prehistoric.vision.pixels import Array

WIDTH, HEIGHT = 640, 480
WORDS = "Go back START miss a turn Move ahead two spaces Roll again Jump wait FINISH".split()  # noqa: SIM905
Paint = tuple[int, ...]


class Track(NamedTuple):
    """A drawn track. Its fields' `centres` are in order, and each radius is half a field's length."""

    picture: Image.Image
    centres: Array
    radii: Array


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(max(size, 5))


class Painter:
    """Draws shapes and clutter on one picture. Points are complex numbers."""

    def __init__(self, dice: Random, size: tuple[int, int]) -> None:
        self.dice = dice
        self.picture = Image.new("RGB", size, self.paint())
        self.pen = ImageDraw.Draw(self.picture, "RGBA")

    def paint(self) -> Paint:
        dice = self.dice
        saturation = dice.choice([dice.uniform(0, 0.3), dice.uniform(0.3, 1), dice.uniform(0.5, 1)])
        shade = colorsys.hsv_to_rgb(dice.random(), saturation, dice.triangular(0.15, 1, 1))
        return tuple(round(255 * part) for part in shade)

    def ink(self) -> Paint:
        return self.dice.choice([(20, 15, 15), (20, 15, 15), (250, 250, 245), self.paint()])

    def near(self, paint: Paint, by: float) -> Paint:
        lighter = self.dice.gauss(0, by)
        return tuple(min(max(round(part + lighter + self.dice.gauss(0, by / 2)), 0), 255) for part in paint)

    def anywhere(self) -> complex:
        return complex(*(self.dice.uniform(0, side) for side in self.picture.size))

    def turn(self) -> complex:
        return complex(np.exp(2j * np.pi * self.dice.random()))

    def line(self, points: Array, paint: Paint, width: float) -> None:
        places = np.array(points, complex).view(float).tolist()
        self.pen.line(places, paint, max(round(width), 1), "curve" if width > 8 else None)

    def shape(self, points: Array, fill: Paint | None, rim: Paint | None = None, width: float = 1) -> None:
        if fill:
            self.pen.polygon(np.asarray(points, complex).view(float).tolist(), fill)
        if rim:
            self.line(np.append(points, points[:2]), rim, width)

    def outline(self, kind: str) -> Array:
        """A shape about one unit in radius."""
        angles = np.arange(40) * np.pi / 20
        ring = np.exp(1j * angles)
        if kind == "blob":
            waves = (np.sin(n * angles + self.dice.uniform(0, 7)) * self.dice.random() for n in (2, 3, 5))
            return np.asarray(ring * (1 + 0.09 * sum(waves)))
        if kind == "star":
            return np.asarray(ring[::4] * np.tile([1.3, 0.7], 5) * -1j)
        if kind == "hexagon":
            return np.asarray(1.1 * np.exp(1j * np.pi * (np.arange(6) + 0.5) / 3))
        power = {"round": 2, "rounded": 5, "square": 60}[kind]
        return np.asarray(ring / (np.abs(ring.real) ** power + np.abs(ring.imag) ** power) ** (1 / power))

    def figure(self, at: complex, radius: float, parts: int = 6) -> None:
        """A heap of small shapes, which stands for any little picture."""
        paint, rim = self.paint(), self.dice.choice([None, self.ink()])
        for n in range(parts):
            size = self.dice.uniform(0.15, 0.55) if n else self.dice.uniform(0.5, 1)
            blob = self.outline("blob")[::2]
            blob = (blob.real + 1j * blob.imag * self.dice.uniform(0.3, 1)) * self.turn() * size
            paint = self.dice.choice([self.near(paint, 30), self.paint()])
            self.shape(at + radius * (blob + self.turn() * (1 - size) * self.dice.random()), paint, rim)

    def write(self, at: complex, text: str, size: float, paint: Paint, bold: bool = False) -> None:
        font = _font(round(size))
        self.pen.text((at.real, at.imag), text, paint, font, "mm", stroke_width=int(bold and size > 13))

    def scenery(self, radius: float) -> None:
        dice, ground = self.dice, self.paint()
        self.pen.rectangle((0, 0, *self.picture.size), ground)
        variety, area = dice.choice([8, 20, 50]), self.picture.width * self.picture.height / WIDTH / HEIGHT
        for _ in range(round(dice.choice([0, 8, 40, 90]) * area)):
            blob = self.outline("blob") * radius * dice.lognormvariate(0.3, 0.7)
            self.shape(self.anywhere() + blob, (*self.near(ground, variety), dice.randint(90, 255)))
        for _ in range(round(dice.choice([0, 0, 10, 30]) * area)):
            at, paint = self.anywhere(), self.near(ground, 50)
            for _ in range(7):
                self.line(np.array([at, at + self.turn() * radius * 2]), paint, dice.uniform(1, 4))
        for _ in range(round(dice.choice([0, 5, 15, 45]) * area)):
            self.figure(self.anywhere(), radius * dice.uniform(0.3, 2.5))
        for _ in range(dice.choice([0, 0, 4])):
            self.write(
                self.anywhere(), " ".join(dice.sample(WORDS, 3)), radius * dice.uniform(0.4, 1.5), self.ink()
            )

    def ladder_or_snake(self, radius: float) -> None:
        at, way, paint = self.anywhere(), self.turn(), self.paint()
        along = np.arange(self.dice.randint(8, 24)) * radius / 2
        if self.dice.random() < 0.5:
            for side in (-0.4j, 0.4j):
                self.line(at + way * (along + side * radius), paint, radius / 7)
            for rung in along:
                self.line(at + way * (rung + radius * np.array([-0.4j, 0.4j])), paint, radius / 8)
        else:
            body = at + way * (along + 1j * radius * np.sin(along / radius / 1.5))
            width = radius * self.dice.uniform(0.3, 0.9)
            self.line(body, self.ink(), width + 3)
            self.line(body, paint, width)

    def photographed(self) -> Image.Image:
        """The picture, unevenly lit, mottled, blurred and compressed."""
        dice, noise = self.dice, np.random.default_rng(self.dice.getrandbits(32))
        picture = ImageEnhance.Contrast(self.picture).enhance(dice.uniform(0.55, 1.1))
        for cells, share in (
            (4, dice.uniform(0, 0.25)),
            (dice.randint(40, 200), dice.choice([0, 0.04, 0.12])),
        ):
            mottle = Image.fromarray(noise.integers(0, 256, (cells, cells), np.uint8))
            mottle = mottle.resize(picture.size, Image.Resampling.BILINEAR).convert("RGB")
            picture = Image.blend(picture, mottle, share)
        stored = io.BytesIO()
        picture.filter(ImageFilter.BoxBlur(dice.uniform(0, 1.2))).save(
            stored, "JPEG", quality=dice.randint(40, 90)
        )
        return Image.open(stored).convert("RGB")


class Style:
    """How the fields of one track are painted, and what is printed on them."""

    def __init__(self, painter: Painter) -> None:
        self.painter, dice = painter, painter.dice
        self.palette = [painter.paint() for _ in range(dice.choice([1, 1, 2, 2, 4, 6, 6]))]
        self.in_turn, self.hollow = dice.random() < 0.6, dice.random() < 0.13
        needs_rim = self.hollow or dice.random() < 0.7
        self.rim, self.rim_width = painter.ink() if needs_rim else None, dice.choice([0.05, 0.08, 0.12, 0.2])
        self.ink, self.bold = painter.ink(), dice.random() < 0.5
        self.number_size = dice.choice([0, 0, 0.45, 0.7, 1, 1.3])
        self.number_at = dice.choice([0, 0, 0.5 * painter.turn()]) if self.number_size < 1 else 0
        self.pictures, self.words = dice.choice([0, 0, 0.1, 0.3, 0.5, 1]), dice.choice([0, 0, 0, 0.3, 1])
        self.inner_rim = painter.ink() if dice.random() < 0.12 else None

    def draw(self, number: int, outline: Array, at: complex, radius: float) -> None:
        painter, dice = self.painter, self.painter.dice
        paint = self.palette[number % len(self.palette)] if self.in_turn else dice.choice(self.palette)
        has_picture, has_words = dice.random() < self.pictures, dice.random() < self.words
        fills = has_picture and self.pictures < 1 and dice.random() < 0.5
        paint = painter.paint() if fills or dice.random() < 0.04 else painter.near(paint, 3)
        painter.shape(outline, None if self.hollow else paint)
        painter.shape(at + (outline - at) * 0.75, None, self.inner_rim)
        aside = radius * 0.4j if has_picture and has_words else 0
        if has_picture:
            size = dice.uniform(0.9, 1.2) if fills else dice.uniform(0.45, 0.6 if aside else 0.9)
            painter.figure(at - aside, radius * size, 12 if fills else 5)
        if has_words:
            for row in (-0.2j, 0.2j):
                words = " ".join(dice.sample(WORDS, 3))[:9]
                painter.write(at + aside + row * radius, words, radius * 0.36, self.ink)
        elif self.number_size and not has_picture:
            place = at + self.number_at * radius
            painter.write(place, str(number + 3), radius * self.number_size, self.ink, self.bold)
        painter.shape(outline, None, self.rim, radius * self.rim_width)


def _winding(dice: Random, apart: float, wavy: float) -> Array:
    """A line that goes to and fro in rows this far apart, or round in a spiral."""
    if dice.random() < 0.25:
        angles = np.arange(0, 2 * np.pi * max(130 / apart, 0.9), 0.02)
        reach = HEIGHT / 2 - 35 - apart * angles / 2 / np.pi
        line = (reach + 70) * np.cos(angles) + 1j * reach * np.sin(angles) + complex(WIDTH, HEIGHT) / 2
    else:
        bend = np.exp(1j * np.linspace(-np.pi / 2, np.pi / 2, 20)) * apart / 2
        turns = [
            (WIDTH - 40 - apart / 2 + bend if n % 2 else 40 + apart / 2 - bend.conj()) + 1j * y
            for n, y in enumerate(np.arange(50 + apart / 2, HEIGHT - 40 - apart / 2, apart))
        ]
        line = np.concatenate([[WIDTH - 60 + 50j], *turns])
    lengths = lengths_along(line)
    line = np.interp(np.arange(0, lengths[-1], 3), lengths, line)
    return np.asarray(line + 1j * wavy * np.sin(line.real / dice.uniform(35, 110) + dice.uniform(0, 7)))


def _ribbon(painter: Painter, style: Style, radius: float) -> tuple[Array, Array]:
    """Fields that touch, cut from one band."""
    dice = painter.dice
    half = radius * dice.triangular(0.65, 1.9, 1.1)
    line = _winding(dice, 2 * half * dice.choice([1.02, 1.2, 1.7, 2.3]), dice.choice([0, 8, 22]))
    lengths, sideways = lengths_along(line), 1j * np.exp(1j * np.angle(np.gradient(line)))
    uneven, swell = dice.choice([0.02, 0.06, 0.15]), dice.uniform(-0.2, 0.2)
    cuts = np.cumsum([2 * radius * dice.lognormvariate(swell * np.sin(n / 6), uneven) for n in range(70)])
    cuts = cuts[cuts < lengths[-1]]
    arrow, bulge, slant = (dice.choice([0, 0, 0, dice.uniform(-0.5, 0.5)]) for _ in range(3))
    inset, verge = dice.choice([1, 1, 1, 0.93, 0.85]), dice.choice([None, painter.ink()])
    if len(style.palette) == 1 or not style.in_turn:
        style.rim = style.rim or painter.ink()
    square = painter.outline(dice.choice(["square", "square", "rounded"])) * inset
    bent = (
        square.real
        + arrow * (np.abs(square.imag) - 0.5)
        + bulge * (square.imag**2 - 0.3)
        + slant * square.imag
    )
    middles, radii = (cuts[1:] + cuts[:-1]) / 2, np.diff(cuts) / 2
    centres = np.interp(middles, lengths, line)
    for n, (middle, size) in enumerate(zip(middles, radii, strict=True)):
        along = middle + bent * size
        outline = np.interp(along, lengths, line) + np.interp(along, lengths, sideways) * square.imag * half
        style.draw(n, outline, centres[n], min(size, half))
    width = radius * dice.uniform(0.1, 0.4)
    for side in (-half, half) if verge else ():
        painter.line((line + sideways * side)[::2], verge or (), width)
    return centres, radii


def _stones(painter: Painter, style: Style, radius: float) -> tuple[Array, Array]:
    """Fields that lie apart, evenly or not, perhaps on a road."""
    dice = painter.dice
    line = _winding(dice, 2 * radius * dice.choice([1.15, 1.4, 2, 2.8]), dice.choice([0, 8, 22]))
    lengths, gap = lengths_along(line), dice.choice([0.02, 0.15, 0.3, 0.6, 1, 1.6, 2.6])
    uneven, varied, astray = (
        dice.choice([0, 0.3, 0.7]),
        dice.choice([0, 0, 0.07, 0.15]),
        dice.choice([0, 0, 0.3]),
    )
    radii = np.array(
        [radius * dice.lognormvariate(0, varied) * (1.45 if dice.random() < 0.03 else 1) for _ in range(70)]
    )
    gaps = np.array([radius * min(gap * dice.lognormvariate(0, uneven), 5) for _ in radii])
    middles = np.cumsum(2 * radii + gaps) - radii
    middles = middles[middles < lengths[-1]]
    centres = np.interp(middles, lengths, line) + [astray * radius * painter.turn() for _ in middles]
    if road := dice.choice([0, 0, 0, 0.12, 0.25, 0.25, 1.2, 2.5]):
        painter.line(line[::5] if road > 1 else centres, painter.ink(), road * radius)
    if dice.random() < 0.15:
        for between in (centres[1:] + centres[:-1]) / 2:
            painter.shape(between + painter.outline("hexagon")[::2] * radius * 0.22, style.ink)
    kinds = ["round", "round", "round", "blob", "blob", "rounded", "square", "hexagon"]
    kind, squash, tilt = dice.choice(kinds), dice.uniform(0.75, 1.2), dice.choice([0, 1])
    headings, shadow = np.exp(1j * np.angle(np.gradient(centres))), dice.choice([0, 0, 0.2]) * painter.turn()
    for n, (at, size) in enumerate(zip(centres, radii, strict=False)):
        outline = painter.outline("star" if dice.random() < 0.04 else kind) * size * headings[n] ** tilt
        outline = at + outline.real + 1j * squash * outline.imag
        painter.shape(outline + shadow * size, (0, 0, 0, 90) if shadow and not style.hollow else None)
        style.draw(n, outline, at, size)
    return centres, radii[: len(centres)]


def _grid(painter: Painter, style: Style, radius: float) -> tuple[Array, Array]:
    """Rows of squares that are walked to and fro."""
    dice = painter.dice
    tall, gap = dice.uniform(0.8, 1.25), dice.choice([1, 1, 1, 1.1])
    across = np.arange(60, WIDTH - 40, 2 * radius * gap)[: dice.randint(6, 12)]
    rows = np.arange(60, HEIGHT - 40, 2 * radius * tall * gap)[:5]
    centres = np.concatenate([across[:: (-1) ** n] + 1j * y for n, y in enumerate(rows)])
    if len(style.palette) == 1 or not style.in_turn:
        style.rim = style.rim or painter.ink()
    square = painter.outline("square") * radius
    for n, at in enumerate(centres):
        style.draw(n, at + square.real + 1j * tall * square.imag, at, radius)
    return centres, np.full(len(centres), radius)


def random_track(dice: Random) -> Track:
    painter, radius = Painter(dice, (WIDTH, HEIGHT)), dice.uniform(15, 28)
    painter.scenery(radius)
    lay = dice.choices([_ribbon, _stones, _grid], [4, 5, 1])[0]
    centres, radii = lay(painter, Style(painter), radius)
    for _ in range(dice.choice([0, 0, 0, 3, 9])):
        painter.ladder_or_snake(radius)
    for _ in range(dice.choice([0, 0, 4, 14])):
        painter.figure(painter.anywhere(), radius * dice.uniform(0.5, 1.3))
    return Track(painter.photographed(), centres, radii)


def finger_along(centres: Array, radius: float, dice: Random, astray: float = 0.5) -> Array:
    """A stroke over these points that cuts corners, and strays by up to so many radii."""
    lengths = lengths_along(centres)
    reached = np.arange(0, lengths[-1] + radius / 4, radius / 4)
    line = smoothed(smoothed(np.interp(reached, lengths, centres), dice.randint(2, 6)), 3)
    waves = (np.sin(reached / radius / dice.uniform(0.7, 5) + dice.uniform(0, 7)) for _ in range(6))
    across, down = (np.tanh(0.7 * (next(waves) + next(waves) + next(waves))) for _ in range(2))
    return np.asarray(line + (across + 1j * down) * radius * astray)
