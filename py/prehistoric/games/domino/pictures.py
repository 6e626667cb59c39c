"""Domino's small pictures among HTML: for buttons, badges and the rules page."""

from prehistoric.drawing.markup import Markup, tag
from prehistoric.drawing.pictures import inset
from prehistoric.drawing.tiles import tile_picture
from prehistoric.games.domino.narrator import count_tiles
from prehistoric.games.domino.scenery import tile_back


def stock_icon() -> Markup:
    return inset(tag("g", (tile_back((at, 50), 46) for at in (28, 50, 72))))


def line_icon(*tiles: tuple[int, int]) -> Markup:
    """A few tiles end to end."""
    drawn = (tile_picture(tile, (200 * n + 51, 51), (200 * n + 151, 51), 100) for n, tile in enumerate(tiles))
    return inset(drawn, size=(200 * len(tiles) + 2, 102), css_class=f"icon domino-line-{len(tiles)}")


def tally(count: int) -> Markup:
    art = inset(tile_back((50, 50), 48))
    return tag("span", art, count, class_="tally", role="img", aria_label=count_tiles(count))
