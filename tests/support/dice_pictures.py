"""Small pictures of every sort of die on every sort of table, and of things that are no die."""

from cmath import rect
from colorsys import hsv_to_rgb
from functools import cache
from io import BytesIO
from math import pi, sqrt
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from prehistoric.core.colours import DIE_COLOURS
from tests.support.camera import mid_game
from tests.support.drawn_dice import PAINTS, DieStyle, draw_die
from tests.support.games import make_game
from tests.support.scenes import SHAPES, Scene
from tests.support.tabletop import DAY, LAMP, Hand

_CANVAS, _TABLES = 88, 48


def dice_picture(seed, side, margin):
    """A picture, the die's kind and face, and masks of the die and of its top face's marks.

    The picture reaches about `margin` of the die's radii from its middle. One in eight has no die.
    """
    random = Random(seed)
    kind = random.choices(["number", "colour", None], [6, 1, 1])[0]
    face, canvas = random.randint(1, 6), _background(random, on_piece=kind is None)
    masks = Image.new("RGB", canvas.size)
    if kind:
        wide = random.random() < 0.3  # As at a first look, when the die's place is known only roughly.
        radius = _CANVAS / 2 / margin * (random.uniform(0.5, 1.15) if wide else random.uniform(0.85, 1.12))
        shift = rect(random.uniform(0, 0.6 if wide else 0.14) * radius, random.uniform(0, 7))
        _lay_die(canvas, masks, random, face, _style(random, kind), radius, shift)
    elif random.random() < 0.55:
        radius = _CANVAS / 2 / margin * random.uniform(0.7, 1.12)
        _lay_die(canvas, masks.copy(), random, face, _look_alike(random), radius, 0j)
    _, marks, solid = masks.split()
    return _photographed(canvas, random, side), kind, face, solid, marks


def _any_colour(random):
    return hsv_to_rgb(random.random(), random.uniform(0.3, 1), random.uniform(0.25, 1))


def _style(random, kind):
    pale = hsv_to_rgb(random.uniform(0.05, 0.17), random.uniform(0, 0.45), random.uniform(0.75, 1))
    dark = tuple(random.uniform(0, 0.18) for _ in range(3))
    shape = {"corner": random.uniform(1.38, 1.73), "bevel": random.uniform(0.03, 0.35)}
    shape["gloss"] = random.uniform(0, 0.6) * random.random()
    if kind == "colour":
        marks = [np.clip([random.gauss(each, 0.05) for each in PAINTS[name]], 0, 1) for name in DIE_COLOURS]
        return DieStyle(pale, marks, random.choice([random.uniform(0.4, 0.8), 0.75, 1.5]), **shape)
    body = ink = pale
    while abs(np.dot(np.subtract(body, ink), (0.3, 0.55, 0.15))) < 0.17:
        body = random.choice([pale, pale, dark, _any_colour(random), _any_colour(random)])
        ink = random.choice([pale, dark, dark, _any_colour(random)])
    odd = (0.75, 0.1, 0.1) if body is pale and random.random() < 0.2 else ink
    shape["glint"] = random.choice([0, rect(random.uniform(0.1, 0.7), random.uniform(0, 7))])
    spacing = random.uniform(0.38, 0.6)
    pip = random.uniform(0.09, spacing * 0.46)
    lone = pip * random.choice([1, 1, random.uniform(1, 1.9)])
    return DieStyle(body, (odd, ink, ink, odd, ink, ink), 0, pip, lone, spacing, **shape)


def _look_alike(random):
    """What must not be read: a die with numerals, or a pawn's gleaming head."""
    if random.random() < 0.7:
        return _style(random, "number")._replace(numerals=True, glint=0j)
    return DieStyle(_any_colour(random), corner=1, gloss=random.uniform(0.3, 1))


def _lay_die(canvas, masks, random, face, style, radius, shift):
    slant = random.uniform(0, 66)
    roll = random.uniform(-180, 180) if slant < 24 else random.gauss(0, 30 if slant < 38 else 13)
    light = (random.gauss(0, 0.6), random.gauss(0, 0.6), random.uniform(0.4, 1))
    seen = {"slant": slant, "roll": roll, "light": light, "ambient": random.uniform(0.25, 0.85)}
    colours, solid, marks = draw_die(72, face, style, random, **seen)
    scale, stretch = radius / sqrt(solid.mean() / pi), np.exp(random.gauss(0, 0.14))
    size = round(scale * stretch), round(scale / stretch)
    die, mask = (
        Image.fromarray((np.dstack(layers).clip(0, 1) * 255).astype(np.uint8)).resize(size, Image.BILINEAR)
        for layers in ([colours, solid], [solid, marks, solid])
    )
    corner = complex(_CANVAS - size[0], _CANVAS - size[1]) / 2 + shift
    shade, away = Image.new("L", canvas.size), -complex(*light[:2]) * radius * 0.35
    for at in (corner + away * share + 0.2j * radius for share in (0, 0.5, 1)):
        shade.paste(random.randint(20, 160), (round(at.real), round(at.imag)), die)
    canvas.paste("black", mask=shade.filter(ImageFilter.BoxBlur(random.uniform(1, 6))))
    canvas.paste(die, (round(corner.real), round(corner.imag)), die)
    masks.paste(mask, (round(corner.real), round(corner.imag)))


@cache
def _table(seed):
    """A frame, and where its pieces are."""
    random, game = Random(seed), make_game(("clovece", "stehovani", "ostrov")[seed % 3], mode="referee")
    pieces = game.pieces(mid_game(game, seed, 60))
    paints = {each: "#" + random.randbytes(3).hex() for each in game.seats}
    shapes = {each: random.choice(list(SHAPES)) for each in game.seats}
    view = {"slant": random.uniform(0, 55), "turn": random.uniform(0, 360), "zoom": 1.2}
    scene = Scene(
        game.board, seed=seed, light=random.choice([DAY, LAMP]), paints=paints, shapes=shapes, **view
    )
    frame = scene.frame(pieces, hands=[Hand(0.3, random.uniform(-60, 60))])
    return frame, [scene.pixel(piece.field) - 12j for piece in pieces]


def _background(random, on_piece):
    frame, pieces = _table(random.randrange(_TABLES))
    at, reach = complex(random.uniform(100, 1180), random.uniform(100, 620)), random.uniform(15, 70)
    if on_piece and random.random() < 0.5:
        at, reach = random.choice(pieces) + rect(8, random.uniform(0, 7)), random.uniform(22, 45)
    box = (at.real - reach, at.imag - reach, at.real + reach, at.imag + reach)
    patch = frame.crop(box).resize((_CANVAS, _CANVAS), Image.BILINEAR)
    plain = random.choice([_any_colour(random), (random.uniform(0.1, 0.9),) * 3])
    cloth = Image.new("RGB", patch.size, tuple(round(255 * each) for each in plain))
    return Image.blend(patch, cloth, random.choice([0, 0, 0.9]))


def _photographed(canvas, random, side):
    pixels, file = random.choice([random.randint(22, 40), random.randint(36, 80)]), BytesIO()
    small = canvas.filter(ImageFilter.GaussianBlur(random.uniform(0, 1.2) * random.random())).resize(
        (pixels,) * 2, Image.BICUBIC
    )
    warmth, gain = random.uniform(-0.1, 0.35), random.uniform(0.45, 1.15)
    lit = np.asarray(small) * np.array([1, 1 - warmth / 2, 1 - warmth]) * gain
    lit += np.random.default_rng(random.getrandbits(32)).normal(0, random.uniform(0, 4), lit.shape)
    Image.fromarray(lit.clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=random.randint(55, 95))
    return Image.open(file).resize((side, side), Image.BILINEAR)
