"""Seeded scenes of memory cards on a table, and clips of a game with them."""

from cmath import rect
from math import ceil, radians, sqrt
from random import Random
from typing import NamedTuple

from PIL import Image

from tests.support.clips import Clip
from tests.support.drawn_cards import DrawnDeck
from tests.support.tabletop import CLOTHS, DAY, View, expose


class LyingCard(NamedTuple):
    """A card on the table, turned by `turn` degrees. Twins have one `picture`."""

    at: complex
    turn: float
    picture: int
    up: bool = False


def in_rows(random, columns, rows, width, height):
    """Places and turns for cards of this size, laid more or less neatly round 0."""
    gap, skew = width * random.uniform(0.1, 0.35), random.uniform(0, 3)
    turns = [0, 90, 180, 270] if width == height else [0, 180]
    return [
        (
            complex((x - (columns - 1) / 2) * (width + gap), (y - (rows - 1) / 2) * (height + gap))
            + rect(gap * 0.3 * random.random(), random.uniform(0, 7)),
            random.choice(turns) + random.gauss(0, skew),
        )
        for y in range(rows)
        for x in range(columns)
    ]


def scattered(random, count, reach, apart):
    """Places and turns for at most `count` cards, within `reach` of 0 each way."""
    places = []
    for _ in range(count * 60):
        at = complex(random.uniform(-1, 1) * reach.real, random.uniform(-1, 1) * reach.imag)
        if len(places) < count and all(abs(at - other) > apart for other, _ in places):
            places.append((at, random.uniform(0, 360)))
    return places


def lay_card(frame, view, picture, card, width, shadow=70):
    dark = Image.new("RGBA", picture.size)
    dark.paste((0, 0, 0, shadow), mask=picture)
    view.lay(frame, dark, card.at + width * (0.015 + 0.03j), width, card.turn)
    view.lay(frame, picture, card.at, width, card.turn)


def corners_of(view, card, width, height):
    turn = rect(1, radians(card.turn))
    return [view.pixel(card.at + complex(x * width, y * height) / 2 * turn) for x, y in _CORNERS]


_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class CardScene:
    """A deal of memory cards. `cards` are as they were dealt, face down."""

    def __init__(self, pairs=8, *, seed=0, rows=True, cloth=None, light=DAY, deck=None, **view):
        self.seed, self.view, self.light = seed, View(**view), light
        self.deck, self.cloth = deck or DrawnDeck(seed, 128), cloth or CLOTHS[seed % len(CLOTHS)]
        random, count, tall = Random(seed), 2 * pairs, self.deck.size[1] / self.deck.size[0]
        columns = ceil(sqrt(count * 1.4 * tall))
        self.width = min(1.15 / columns, 0.8 / tall / ceil(count / columns), 0.2) * (1 if rows else 0.7)
        if rows:
            places = in_rows(random, columns, ceil(count / columns), self.width, self.width * tall)
        else:
            places = scattered(random, count, 0.72 + 0.46j, self.width * abs(1 + 1j * tall))
        pictures = random.sample([*range(1, pairs + 1)] * 2, count)
        self.cards = [LyingCard(*places[n], picture) for n, picture in enumerate(pictures)]
        self._table = None

    def turned(self, *places):
        """The cards, with these face up."""
        return [card._replace(up=n in places) for n, card in enumerate(self.cards)]

    def twin_of(self, place):
        picture = self.cards[place].picture
        return next(n for n, card in enumerate(self.cards) if card.picture == picture and n != place)

    def frame(self, cards=None, *, hands=(), noise=0):
        if self._table is None or self._table[0] != self.view:
            self._table = self.view, self.view.table(self.cloth, self.seed)
        frame = self._table[1].copy()
        for n, card in enumerate(self.cards if cards is None else cards):
            if card:
                picture = self.deck.face(card.picture) if card.up else self.deck.back(n)
                lay_card(frame, self.view, picture, card, self.width)
        for hand in hands:
            hand.draw(frame, self.view)
        return expose(frame, self.light, noise)


class CardClip(Clip):
    """A clip of a game of memory. A card that has been taken is None in `cards`."""

    def __init__(self, scene, *, fps=5):
        super().__init__(scene, fps=fps)
        self.cards = list(scene.cards)

    def lying(self):
        return {"cards": tuple(self.cards)}

    def turn(self, *places):
        """Turn cards over. None comes down quite where it lay."""
        for place in places:
            card, random = self.cards[place], self.random
            at = self.scene.cards[place].at + rect(self.scene.width * 0.04, random.uniform(0, 7))
            turn = self.scene.cards[place].turn + random.uniform(-3, 3) + random.choice([0, 180])
            self._change(place, card._replace(at=at, turn=turn, up=not card.up))
        return self

    def collect(self, *places):
        for place in places:
            self._change(place, None)
        return self

    def put_back(self, *places):
        for place in places:
            self._change(place, self.scene.cards[place])
        return self

    def _change(self, place, card):
        hand = self.hand(self.scene.cards[place].at)
        self.pass_hand(hand, 0)
        self.cards[place] = card
        self.pass_hand(hand, 0.15)
