"""Following memory cards from frame to frame.

A card that has changed is read as soon as it lies still and no arm covers it, whatever moves elsewhere. When
the whole table has rested, anything that is still unexplained brings a survey of the whole frame.
"""

from collections.abc import Sequence
from statistics import median
from typing import Literal

import numpy as np

from prehistoric.core.cardgame import SPOT_SCALE, CardsSeen, Spot
from prehistoric.core.device import Pixels
from prehistoric.vision.cards import motion
from prehistoric.vision.cards.backs import Backs
from prehistoric.vision.cards.comparing import are_twins, picture_of, twin_among
from prehistoric.vision.cards.edges import on_its_edges
from prehistoric.vision.cards.finding import Card, cards_within
from prehistoric.vision.cards.matching import NEAR, after_bump, near_pairs
from prehistoric.vision.cards.photo import CardsInPhoto, read_cards
from prehistoric.vision.job import Job
from prehistoric.vision.pixels import Array, Pyramid
from prehistoric.vision.thumbnail import Thumbnail, light_between

# Seconds of stillness before a survey, and before a thing that hides cards is taken to be no hand.
_RESTED, _STAYING = 0.75, 6.0
# Shares of a card's area, chosen on our drawn clips.
_MOVING, _CHANGED, _COVERED = 0.04, 0.08, 0.04
_STIRRING = 0.002  # The share of the whole frame.
_MOST_ONE_BY_ONE = 4
_LEAST_FACE_ODDS = 0.3  # Below this, what is unlike the back may be a back under a finger.
_NO_FACE, _CLEARLY_A_FACE = 0.1, 0.7
_SIZES = (0.95, 0.75, 1.2)
_WINDOW = 1.7  # How far round a card the network looks, in its sides.


class CardTracker:
    """The cards before the camera. It keeps the small pictures of those seen face up, and no frame."""

    def __init__(self, spots: Sequence[Spot] = ()) -> None:
        self.spots = spots
        self.cards: list[Card] = []
        """Each place's card, once the spots have been found."""
        self.strays: CardsInPhoto | None = None
        """What the last survey found, unless those were the cards at the spots."""
        self.covered = False
        self._shows: dict[int, Literal["back", "face", "table"]] = {}
        self._turned: list[int] = []
        self._faces: dict[int, Array] = {}
        self._alike: dict[frozenset[int], bool] = {}
        self._backs: Backs | None = None
        self._clear = True
        self._size = (0, 0)
        self._still_since = 0.0
        self._surveys = 0
        # Thumbnails in the first one's light: the last, the last with no arm, and each pixel as last read.
        self._last = self._bare = self._read = np.zeros(0)
        self._light: Array = np.ones((3, 1, 1), np.float32)
        self._owners: Array = np.zeros(0, int)

    @property
    def seen(self) -> CardsSeen:
        up, down, gone = (
            {n for n in self._shows if self._shows[n] == each} for each in ("face", "back", "table")
        )
        return CardsSeen(tuple(self._turned), up, down, gone, self._alike, self._clear)

    def told(self, place: int) -> None:
        """The game knows of this card's turning."""
        self._turned.remove(place)

    def spot_of(self, card: Card) -> Spot:
        at = card.at * SPOT_SCALE / max(self._size)
        return max(round(at.real), 0), max(round(at.imag), 0)

    def adopt(self, cards: Sequence[Card]) -> None:
        """Follow these of the strays from now on, and forget all others."""
        assert self.strays
        faces = {self.strays.cards[index] for index in self.strays.up}
        self._shows = {place: "back" for place, card in enumerate(cards) if card not in faces}
        self.spots, self._backs = tuple(map(self.spot_of, cards)), self.strays.backs
        self.cards, self.strays, self._light = list(cards), None, np.ones_like(self._light)
        self._turned, self._faces, self._alike = [], {}, {}
        self._last = np.zeros(0)

    def look(self, frame: Pixels, at: float, in_play: Sequence[int], dealing: bool) -> Job[bool]:
        """Take in the frame seen at this time in seconds, and return whether any card was read."""
        thumbnail = Thumbnail(frame)
        if self._last.shape != thumbnail.colours.shape:
            self._start(frame, thumbnail, at)
            return False
        now = thumbnail.colours / self._light
        drift = light_between(self._bare, now)
        now, self._light = now / drift, self._light * drift
        moving, self._last = motion.changed(self._last, now), now
        if moving.mean() > _STIRRING:
            self._still_since, self._surveys = at, 0
        unread = motion.changed(self._read, now)
        arm = motion.reaching_in(motion.changed(self._bare, now))
        under_arm, changed, stirred = self._shares(arm), self._shares(unread), self._shares(moving)
        hidden = [n for n in in_play if self.cards and under_arm[n] > _COVERED]
        due = [n for n in in_play if self.cards and (changed[n] > _CHANGED or n not in self._shows)]
        self.covered = bool(hidden)
        ready = [n for n in due if n not in hidden and stirred[n] < _MOVING]
        if 0 < len(ready) <= _MOST_ONE_BY_ONE and not self._surveys and not self.strays:
            photo = Pyramid(frame)
            for place in ready:
                yield from self._read_card(photo, place)
            self._place_cards(thumbnail)
            self._read = np.where(np.isin(self._owners, ready), now, self._read)
            return True
        rested = at - self._still_since
        unexplained = due or unread.mean() > _STIRRING or "table" in map(self._shows.get, in_play)
        if rested >= (_RESTED, _STAYING, np.inf)[self._surveys] and unexplained:
            self._surveys += 1
            if (yield from self._survey(Pyramid(frame), in_play, dealing, hidden, due)):
                self._bare = self._read = now
            self._place_cards(thumbnail)
            return True
        return False

    def _start(self, frame: Pixels, thumbnail: Thumbnail, at: float) -> None:
        if self._size != (frame.width, frame.height):  # The tablet was turned.
            self._size, self.cards = (frame.width, frame.height), []
        self._last = self._bare = thumbnail.colours
        self._read, self._still_since, self._surveys = np.full_like(self._last, -1), at, 0
        if self.cards:
            self._read = self._last
        self._place_cards(thumbnail)

    def _place_cards(self, thumbnail: Thumbnail) -> None:
        """Note which place each pixel of a thumbnail belongs to. The rest belong to one more."""
        points, step = thumbnail.points, thumbnail.step
        self._owners = np.full(points.shape, len(self.cards))
        for place, card in enumerate(self.cards):
            rows, columns = (
                slice(max(int((middle - card.side) / step), 0), max(int((middle + card.side) / step) + 1, 0))
                for middle in (card.at.imag, card.at.real)
            )
            self._owners[rows, columns][card.reach(points[rows, columns]) < 1] = place

    def _shares(self, mask: Array) -> Array:
        areas, within = (
            np.bincount(each, None, len(self.cards) + 1)
            for each in (self._owners.ravel(), self._owners[mask])
        )
        return np.asarray(within / np.maximum(areas, 1))

    def _read_card(self, photo: Pyramid, place: int) -> Job[None]:
        """A card is gone only if the network misses it at every size."""
        known = self.cards[place]
        reach = known.side * _WINDOW * (1 + 1j)
        for size in _SIZES:
            for card in (
                yield from cards_within(photo, known.at - reach, known.at + reach, known.side * size)
            ):
                if abs(card.at - known.at) < NEAR * known.side:
                    self._note(photo, place, on_its_edges(photo, card))
                    return
        self._note(photo, place, None)

    def _note(self, photo: Pyramid, place: int, card: Card | None) -> None:
        assert self._backs
        was_up = self._shows.get(place) == "face"
        if card is None:
            self._shows[place] = "table"
        elif card.face_odds < _NO_FACE or self._backs.show_in(
            picture := picture_of(photo, card) / self._light
        ):
            self.cards[place], self._shows[place] = card, "back"
        elif card.face_odds > _LEAST_FACE_ODDS or self._surveys:
            self.cards[place], self._shows[place] = card, "face"
            if not was_up:
                self._turned.append(place)
                self._remember(place, picture)
        if place in self._turned and self._shows[place] != "face":
            self._turned.remove(place)

    def _remember(self, place: int, face: Array) -> None:
        self._faces.pop(place, None)
        self._alike = {two: alike for two, alike in self._alike.items() if place not in two}
        others = [n for n in self._faces if self._shows.get(n) == "back"]
        if (twin := twin_among(face, [self._faces[n] for n in others])) is not None:
            self._alike[frozenset((place, others[twin]))] = True
        for other in [n for n in self._faces if self._shows.get(n) == "face"][-_MOST_ONE_BY_ONE:]:
            if (alike := are_twins(face, self._faces[other])) is not None:
                self._alike[frozenset((place, other))] = alike
        self._faces[place] = face

    def _survey(
        self, photo: Pyramid, in_play: Sequence[int], dealing: bool, hidden: list[int], due: list[int]
    ) -> Job[bool]:
        """Read the whole frame, and return whether it shows the table with nothing in the way."""
        side = median(card.side for card in self.cards) if self.cards and not self.strays else None
        found = yield from read_cards(photo, side)
        cards = self._identified(found, in_play)
        missing = [n for n in in_play if n not in cards and self._shows.get(n) != "table"]
        faces = {found.cards[index] for index in found.up}
        turned = {n for n in in_play if cards.get(n) in faces and self._shows.get(n) != "face"}
        if self._surveys == 1 and turned.union(missing) & set(hidden):
            return False
        spare = len(found.cards) - len(found.up) > len(cards)
        is_lost = len(missing) > max(2, len(in_play) / 3) or not (self._backs or found.backs)
        if not self.spots or is_lost or (dealing and (missing or spare)):
            self.strays = found
            return True
        self.strays, self._clear = None, not set(missing) & set(hidden)
        if found.backs and (self._backs is None or len(found.cards) - len(found.up) > _MOST_ONE_BY_ONE):
            self._backs = found.backs.in_light(self._light)
        # A back can pass for a face if a hand covers part of it, or if its outline is off this time.
        suspect = {n for n in turned if n in hidden or n not in due}
        for place in in_play:
            if place not in suspect or min(cards[place].score, cards[place].face_odds) > _CLEARLY_A_FACE:
                self._note(photo, place, cards.get(place))
        return True

    def _identified(self, found: CardsInPhoto, in_play: Sequence[int]) -> dict[int, Card]:
        """The card of each place in play that has one. The places follow a bump."""
        if not (self.spots and found.cards):
            return {}
        side, middles = median(card.side for card in found.cards), np.array([card.at for card in found.cards])
        unit = max(self._size) / SPOT_SCALE
        known = self.cards or [Card(complex(*spot) * unit, side / 2, 0j) for spot in self.spots]
        expected = [n for n in in_play if self._shows.get(n) != "table"]
        places = after_bump(np.array([card.at for card in known]), expected, middles, side)
        pairs = {in_play[n]: k for n, k in near_pairs(places[list(in_play)], middles, side).items()}
        empty = [n for n in in_play if n not in pairs]
        spare = [k for k in range(len(middles)) if k not in pairs.values() and k not in found.up]
        if len(empty) == len(spare) <= 2:  # They were put down somewhere else.
            for place in empty:
                spare.sort(key=lambda k: -abs(middles[k] - places[place]))
                pairs[place] = spare.pop()
        if 2 * len(pairs) >= len(expected):
            self.cards = [card._replace(at=complex(at)) for card, at in zip(known, places, strict=True)]
        return {place: found.cards[k] for place, k in pairs.items()}
