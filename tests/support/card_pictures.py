"""Small pictures of a part of a table, with cards of every sort on it, or with none."""

from io import BytesIO
from math import cos, radians
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tests.support.card_scenes import LyingCard, corners_of, in_rows, lay_card, scattered
from tests.support.drawn_cards import PATTERNS, DrawnDeck, any_colour, pattern
from tests.support.tabletop import Hand, View, disc

_FINER = 2


def cards_picture(seed, side, usual):
    """A picture whose cards are about `usual` pixels across, and each card's corners and whether it is up."""
    random, canvas = Random(seed), side * _FINER
    deck, slant = DrawnDeck(seed, 64), random.choice([random.uniform(0, 25), random.uniform(20, 60)])
    width, tall = random.uniform(0.1, 0.2), deck.size[1] / deck.size[0]
    pixels = usual * _FINER * 2 ** random.uniform(-0.6, 0.7) / (tall * cos(radians(slant))) ** 0.5
    pose = {"turn": random.choice([random.gauss(0, 6), random.uniform(0, 360)]), "roll": random.gauss(0, 10)}
    view = View(slant, zoom=pixels / width / 0.76 / canvas, size=(canvas, canvas), **pose)
    reach = width * canvas / pixels * 0.7 / cos(radians(slant))
    frame = _table(random, view, reach, width)
    share_up, shadow = random.choice([0.15, 0.15, 0.5, 1]), random.randint(0, 150)
    back, found = deck.back(), []
    for number, (at, turn) in enumerate(_places(random, reach, width, tall)):
        card = LyingCard(at, turn, number, random.random() < share_up)
        corners = np.array(corners_of(view, card, width, width * tall)) / _FINER - (0.5 + 0.5j)
        off = corners.mean() - side * (0.5 + 0.5j)
        if max(abs(off.real), abs(off.imag)) < side / 2 + usual:
            lay_card(frame, view, deck.face(number) if card.up else back, card, width, shadow)
            found.append((corners, card.up))
    if random.random() < 0.15:
        bare = frame.copy()
        skin = random.choice(["#e8b898", "#d9a07e", "#a9714b", "#6e4630"])
        at = complex(random.gauss(0, reach / 3), random.gauss(0, reach / 3))
        Hand(at, random.uniform(0, 360), 0.04, skin, "#" + bytes(any_colour(random)).hex()).draw(frame, view)
        found = [(corners, up) for corners, up in found if not _hidden(bare, frame, corners)]
    return _photographed(frame, random, side), found


def _table(random, view, reach, width):
    frame = Image.new("RGB", view.size, any_colour(random))
    kind = random.choice(["plain", "plain", "wood", "checks", "checks", *PATTERNS])
    cloth = pattern(kind, (320, 320), 160 / reach * width * 2 ** random.uniform(-2, 1.5), random)
    at = reach * random.uniform(1, 1.4) * 1j ** random.uniform(0, 4) if random.random() < 0.12 else 0j
    view.lay(frame, cloth, at, 2 * reach, random.choice([random.gauss(0, 3), random.uniform(0, 360)]))
    if random.random() < 0.2:  # A mug, or a coaster.
        at, radius = complex(*(random.uniform(0, side) for side in view.size)), random.uniform(15, 55)
        for share in (1, random.uniform(0.6, 0.9)):
            disc(ImageDraw.Draw(frame), at, radius * share, any_colour(random), cos(radians(view.slant)))
    return frame


def _places(random, reach, width, tall):
    kept = random.choice([1, 1, 1, 0.8, 0.5, 0.25, 0.1])
    if random.random() < 0.6:
        shift = complex(random.uniform(-1, 1), random.uniform(-1, 1)) * width
        tight = random.choice([1, 1, 1, 0.95])
        rows = in_rows(
            random, random.randint(3, 9), random.randint(2, 9), width * tight, width * tall * tight
        )
        places = [(at + shift, turn) for at, turn in rows]
    else:
        places = scattered(random, 20, reach * (0.7 + 0.7j), width * abs(1 + 1j * tall) * 0.88)
    return [place for place in places if random.random() < kept]


def _hidden(bare, frame, corners):
    """Whether a hand covers a card's middle. Its shadow keeps the colours' proportions, and does not."""
    middle = corners.mean() * _FINER
    box = (middle.real - 8, middle.imag - 8, middle.real + 8, middle.imag + 8)
    ratios = np.log(np.asarray(frame.crop(box), "f") + 4) - np.log(np.asarray(bare.crop(box), "f") + 4)
    return np.mean((np.ptp(ratios, axis=2) > 0.15) | (np.abs(ratios.mean(2) + 0.27) > 0.32)) > 0.5


def _photographed(frame, random, side):
    small = frame.filter(ImageFilter.GaussianBlur(random.uniform(0, 1.2))).resize((side, side), Image.BOX)
    coarse = Image.frombytes("L", (3, 3), random.randbytes(9)).resize(small.size, Image.BICUBIC)
    shade = 1 - np.asarray(coarse)[..., None] / 255 * random.uniform(0, 0.5)
    warmth, haze, file = random.uniform(-0.1, 0.35), random.uniform(0, 0.25) * random.random(), BytesIO()
    lit = (np.asarray(small) * (1 - haze) + 200 * haze) * shade * [1, 1 - warmth / 2, 1 - warmth]
    lit += np.random.default_rng(random.getrandbits(32)).normal(0, random.uniform(0, 2.5), lit.shape)
    Image.fromarray(lit.clip(0, 255).astype(np.uint8)).save(file, "JPEG", quality=random.randint(85, 98))
    return Image.open(file)
