"""How environments, cards and tiles look and are called. Beside a printed box, people may change both."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from prehistoric.core.board import Point
from prehistoric.core.tiles import ENVIRONMENTS, HALVES
from prehistoric.drawing.markup import Markup, join, tag
from prehistoric.drawing.names import told_apart
from prehistoric.drawing.pictures import CREAM, INK, box, caption, inset, picture
from prehistoric.drawing.tiles import (
    PICTURES,
    box_is_photographed,
    environment_name,
    environment_picture,
    own_name,
    tile_icon,
    tile_picture,
    with_picture,
    with_pictures,
    with_typed,
)
from prehistoric.drawing.words import _, all_of, ngettext
from prehistoric.games.evoluce.cards import MOST_CARDS

CARD_HEIGHT = 1.3
CARD_BACK = "#7a4fc9"
CARD_SIZE = (100, 100 * CARD_HEIGHT)


class Appearance(NamedTuple):
    """How the environments look: each one's picture, by number, and any name that the family gave it."""

    pictures: tuple[int, ...] = tuple(ENVIRONMENTS)
    names: tuple[str, ...] = ("",) * len(ENVIRONMENTS)

    @classmethod
    def remembered(cls, memory: Mapping[str, Any], mode: str) -> "Appearance":
        if mode == "screen":
            return cls()
        known = {str(number): number for number in PICTURES}
        chosen = {} if box_is_photographed() else memory  # Photos leave no need to choose among ours.
        pictures = tuple(known.get(str(chosen.get(f"picture-{each}")), each) for each in ENVIRONMENTS)
        return cls(pictures, tuple(map(own_name, pictures)))

    def name(self, environment: int) -> str:
        if not self.names[environment - 1]:
            return environment_name(environment)
        usual = list(map(environment_name, ENVIRONMENTS))
        return told_apart(self.names, usual, marks=usual)[environment - 1]

    def tile_name(self, tile: str) -> str:
        return "–".join(map(self.name, HALVES[tile]))

    def with_picture(self, environment: int) -> str:
        """What follows "the card with"."""
        return (
            with_typed(self.name(environment)) if self.names[environment - 1] else with_picture(environment)
        )

    def with_pictures(self, tile: str) -> str:
        return with_pictures(HALVES[tile], self.with_picture)

    def cards_in_words(self, cards: Sequence[int]) -> str:
        return _("Cards: {cards}.", cards=all_of(map(self.name, cards))) if cards else _("No cards.")

    def tiles_in_words(self, tiles: Sequence[str]) -> str:
        return _("Tiles: {tiles}.", tiles=", ".join(map(self.tile_name, tiles))) if tiles else _("No tiles.")

    def half(self, environment: int, at: Point, size: float) -> Markup:
        return environment_picture(self.pictures[environment - 1], at, size)

    def tile(self, halves: tuple[int, int], one: Point, other: Point, side: float) -> Markup:
        return tile_picture(self._pictures_of(halves), one, other, side)

    def tile_icon(self, tile: str) -> Markup:
        return _tile_icon(self._pictures_of(HALVES[tile]))

    def card(self, environment: int, at: Point, width: float) -> Markup:
        """The very picture that is on the tiles, over the footprint that it allows there."""
        x, y = at
        return join(
            _blank_card(at, width, CREAM),
            self.half(environment, (x, y - width * 0.15), width * 0.82),
            picture("footprint", (x, y + width * 0.44), width * 0.3, color=CARD_BACK),
        )

    def card_icon(self, environment: int) -> Markup:
        return card_inset(self.card(environment, (50, 65), 94))

    def hand_of_cards(self, cards: Sequence[int]) -> Markup:
        free = card_inset(box((50, 65), (88, 116), 12, class_="evoluce-slot"))
        slots = [*map(self.card_icon, cards), *[free] * (MOST_CARDS - len(cards))]
        return tag("span", slots, class_="evoluce-cards", role="img", aria_label=self.cards_in_words(cards))

    def hand_of_tiles(self, tiles: Sequence[str]) -> Markup:
        words = self.tiles_in_words(tiles)
        return tag("span", map(self.tile_icon, tiles), class_="evoluce-tiles", role="img", aria_label=words)

    def _pictures_of(self, halves: tuple[int, int]) -> tuple[int, int]:
        return self.pictures[halves[0] - 1], self.pictures[halves[1] - 1]


_tile_icon = lru_cache(maxsize=64)(tile_icon)


def card_inset(*shapes: Markup | Iterable[Markup]) -> Markup:
    return inset(*shapes, size=CARD_SIZE, css_class="icon evoluce-card")


def card_back(at: Point, width: float) -> Markup:
    return join(_blank_card(at, width, CARD_BACK), picture("evoluce-helix", at, width * 0.86))


def bank_pile(count: int, at: Point, width: float) -> Markup:
    x, y = at
    beneath = (_blank_card((x - width * n / 14, y + width * n / 14), width, "#b79be8") for n in (2, 1))
    label = (x + width * 0.4, y + width * 0.5)
    return join(
        beneath,
        card_back(at, width),
        box(
            label, (width * 0.66, width * 0.54), width * 0.27, fill=CREAM, stroke=INK, stroke_width=width / 28
        ),
        caption(count, label, width * 0.48),
    )


def bank_in_words(count: int) -> str:
    return ngettext("{count} card is in the bank.", "{count} cards are in the bank.", count)


def _blank_card(at: Point, width: float, paint: str) -> Markup:
    return box(
        at, (width, width * CARD_HEIGHT), width * 0.12, fill=paint, stroke=INK, stroke_width=width / 24
    )
