"""Telling the cards that lie face down, with no teaching: theirs is the picture that many share."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from prehistoric.vision.cards.comparing import difference, least_difference, rough_differences
from prehistoric.vision.cards.finding import Card
from prehistoric.vision.pixels import Array

# Differences, chosen on our drawn tables. A fine pattern is cut otherwise on each card, so backs can differ.
_SURELY_ALIKE, _LEAST_LIMIT, _MOST_APART = 0.025, 0.13, 0.16
_SPREAD = 2.5
_SAMPLES = 5


class Backs(NamedTuple):
    """How a deck's backs look, from a few cards that show them. Backs differ by less than `limit`."""

    pictures: Sequence[Array]
    limit: float

    @classmethod
    def among(cls, cards: Sequence[Card], pictures: Sequence[Array]) -> "Backs | None":
        """Two cards that share a picture may be twins, so then the network must take them for backs."""
        if len(cards) < 2:
            return None
        odds = np.array([card.face_odds for card in cards])
        rough = np.stack([rough_differences(each, pictures).min(1) for each in pictures]) + 0.1 * odds
        np.fill_diagonal(rough, np.inf)
        mates = np.argsort(rough)[:, : min(max(len(cards) // 3, 2), len(cards) - 1)]
        typical = int((np.take_along_axis(rough, mates, 1).mean(1) + 0.1 * odds).argmin())
        apart = {int(n): difference(pictures[n], pictures[typical]) for n in mates[typical][: _SAMPLES - 1]}
        group = [typical, *(n for n in apart if apart[n] < _MOST_APART * (2 - odds[n] - odds[typical]))]
        if len(group) < 2 or (len(group) == 2 and odds[group].mean() > 0.5):
            return None
        usual = float(np.median([apart[n] for n in group[1:]]))
        return cls([pictures[n] for n in group], max(_LEAST_LIMIT, _SPREAD * usual))

    def in_light(self, light: Array) -> "Backs":
        """As they would look if the light had not grown by so much."""
        return self._replace(pictures=[picture / light for picture in self.pictures])

    def show_in(self, picture: Array) -> bool:
        rough = rough_differences(picture, self.pictures).min(1)
        likest, second = (self.pictures[n] for n in np.argsort(rough)[:2])
        return bool(
            rough.min() < _SURELY_ALIKE
            or difference(picture, second) < self.limit
            or least_difference(picture, likest, self.limit) < self.limit
        )
