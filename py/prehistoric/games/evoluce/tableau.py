"""Tiles on the map, the lights that guide a tile there, and the tray from which one is picked."""

from collections.abc import Iterator, Sequence
from math import ceil

from prehistoric.core.board import Point
from prehistoric.core.events import Event
from prehistoric.core.tilemap import BARE
from prehistoric.core.tiles import HALVES
from prehistoric.drawing import marks
from prehistoric.drawing.markup import NOTHING, Markup, classes, join, tag
from prehistoric.drawing.pictures import CREAM, INK, box, circle, picture, travelling
from prehistoric.drawing.terrain import between
from prehistoric.drawing.tiles import blank_tile
from prehistoric.games.evoluce.appearance import Appearance
from prehistoric.games.evoluce.events import Drew, Gave, Placed, Returned, Took
from prehistoric.games.evoluce.rules import Evoluce
from prehistoric.games.evoluce.surface import LaidTile, Land, Site

RISE, HIGHEST_RISE = 0.07, 3
"""A tile's thickness as a share of a cell, and how many of them are drawn before only the number grows."""
TILE_EDGE = "#c9ab7c"
TRAY_COLUMNS = 7


class Tableau:
    """The drawing of the tiles on the map and in the tray."""

    def __init__(self, game: Evoluce, appearance: Appearance) -> None:
        self.game = game
        self.appearance = appearance
        self.centres = [game.board[cell].at for cell in game.desert.cells]
        self.side = 2 * game.board[game.desert.cells[0]].radius

    def at(self, cell: int, level: int = 1) -> Point:
        x, y = self.centres[cell]
        return x, y - self.side * RISE * (min(level, HIGHEST_RISE) - 0.5)

    def middle(self, site: Site) -> Point:
        return between(self.centres[site[0]], self.centres[site[1]])

    def square(self, cell: int) -> Markup:
        return box(self.centres[cell], (self.side, self.side))

    def outline(self, site: Site) -> Markup:
        return blank_tile(self.centres[site[0]], self.centres[site[1]], self.side, "transparent")

    def area(self, site: Site) -> Markup:
        (x, y), (far_x, far_y) = (self.centres[cell] for cell in site)
        return box(self.middle(site), (abs(far_x - x) + self.side, abs(far_y - y) + self.side))

    # The land

    def land(self, land: Land) -> Markup:
        surface, oasis = self.game.surface(land), self.game.desert.oasis
        showing = [
            laid for laid in land if min(surface.heights[cell] for cell in laid.site) <= laid.level + 1
        ]
        tiles = (self.tile(laid) for laid in sorted(showing, key=lambda laid: (laid.level, max(laid.site))))
        heights = (self._height(cell, height) for cell, height in enumerate(surface.heights) if height > 1)
        return join(
            tiles, heights, self._oasis_sign(surface.heights[oasis]) if surface.tops[oasis] != BARE else None
        )

    def tile(self, laid: LaidTile) -> Markup:
        beneath = (self.at(cell, laid.level - 1) for cell in laid.site)
        one, other = (self.at(cell, laid.level) for cell in laid.site)
        edge = blank_tile(next(beneath), next(beneath), self.side * 0.98, TILE_EDGE)
        return join(edge, self.appearance.tile(HALVES[laid.tile], one, other, self.side * 0.98))

    def _height(self, cell: int, height: int) -> Markup:
        x, y = self.at(cell, height)
        return marks.number((x + self.side * 0.3, y + self.side * 0.3), height, self.side * 0.15)

    def _oasis_sign(self, height: int) -> Markup:
        """The goal stays plain to see when tiles cover it."""
        x, y = self.at(self.game.desert.oasis, height)
        at = (x - self.side * 0.28, y - self.side * 0.28)
        disc = circle(at, self.side * 0.23, fill="#8fdcf7", stroke=INK, stroke_width=self.side * 0.03)
        return join(disc, picture("palm", at, self.side * 0.4))

    # Lights

    def light(self, site: Site, pointed: bool = False) -> Markup:
        """A glowing frame round one cell, given twice, or round two."""
        (x, y), (far_x, far_y) = (self.centres[cell] for cell in site)
        at, inner = self.middle(site), self.side * 0.88
        size, width = (abs(far_x - x) + inner, abs(far_y - y) + inner), self.side * 0.075
        frames = (
            box(at, size, self.side * 0.12, fill="none", stroke=paint, stroke_width=width * scale)
            for paint, scale in ((INK, 1.7), (marks.GLOW, 1))
        )
        finger = marks.pointer(at, self.side / 2) if pointed else None
        return join(tag("g", frames, class_="evoluce-light"), finger)

    def ghost(self, cell: int, environment: int, land: Land) -> Markup:
        """What would lie on a lit cell. Over a tile it keeps to a corner, which leaves the map legible."""
        (x, y), side = self.centres[cell], self.side
        covered = self.game.surface(land).tops[cell] != BARE
        at, size = ((x - side * 0.22, y - side * 0.22), 0.32) if covered else ((x, y), 0.48)
        veil = box(at, (side * (0.42 if covered else 0.88),) * 2, side * 0.1, fill=marks.GLOW)
        return join(veil, self.appearance.half(environment, at, side * size))

    def half(self, cell: int, environment: int) -> Markup:
        at = self.centres[cell]
        return join(blank_tile(at, at, self.side), self.appearance.half(environment, at, self.side * 0.82))

    def errand(self, events: Sequence[Event]) -> Iterator[Markup]:
        """The tiles that a computer asks people to handle: lit where they go, or large in the middle."""
        x, y = self.centres[self.game.desert.oasis]
        for event in events:
            match event:
                case Placed(laid=laid, lifted=lifted):
                    yield marks.veil(self.game.board.size, ())
                    if lifted:
                        one, other = (self.at(cell, lifted.level) for cell in lifted.site)
                        yield blank_tile(one, other, self.side, "#fffc")
                    yield join(self.tile(laid), self.light(laid.site))
                    if lifted and set(lifted.site) != set(laid.site):
                        ends = self.middle(lifted.site), self.middle(laid.site)
                        yield marks.arrow(*ends, self.side * 0.7, self.game.board.size)
                case Gave(tile=tile, rival=rival):
                    yield self._handing(tile, rival, (x, y - self.side * 1.1))
                case Took(tile=tile, seat=seat):
                    yield self._handing(tile, seat, (x, y + self.side * 1.1))

    def _handing(self, tile: str, taker: str, at: Point) -> Markup:
        (x, y), side = at, self.side * 1.5
        return join(
            box(at, (side * 4.3, side * 1.35), side * 0.2, fill=CREAM, stroke=INK, stroke_width=4),
            self.lying(tile, (x - side * 0.95, y), side),
            picture("ui-next", (x + side * 0.5, y), side * 0.6, color=INK),
            picture(f"dino-{taker}", (x + side * 1.45, y), side * 1.1),
        )

    # The tray

    def tray(self, tiles: Sequence[str], *, low: bool) -> tuple[Markup, list[Point], float]:
        """A board along the top or the bottom, each tile's centre on it, and the side of a half."""
        width, height = self.game.board.size
        rows, pitch = ceil(len(tiles) / TRAY_COLUMNS), width * 0.138
        columns, line = ceil(len(tiles) / rows), pitch * 0.58
        depth = max(rows * line + pitch * 0.12, pitch * 0.76)
        middle = height - depth / 2 - 5 if low else depth / 2 + 5
        centres = [
            (
                width / 2 + (n % columns - (columns - 1) / 2) * pitch,
                middle + (n // columns - (rows - 1) / 2) * line,
            )
            for n in range(len(tiles))
        ]
        size = (columns * pitch + pitch * 0.14, depth)
        return (
            box((width / 2, middle), size, 22, fill="#6f4327", stroke=INK, stroke_width=4),
            centres,
            pitch * 0.455,
        )

    def lying(self, tile: str, at: Point, side: float) -> Markup:
        return self.appearance.tile(HALVES[tile], (at[0] - side / 2, at[1]), (at[0] + side / 2, at[1]), side)

    # Spectacles

    def spectacle(self, event: Event | None, seconds: float, bank: Point) -> Markup:
        centre = self.centres[self.game.desert.oasis]
        match event:
            case Placed():
                return join(self._arrival(event, seconds))
            case Drew():
                return self._revelation(event, centre)
            case Returned(card=card):
                return travelling(
                    self.appearance.card(card, bank, 90), [self._home(event.seat), bank], seconds
                )
            case Gave(tile=tile, rival=rival) | Took(tile=tile, rival=rival):
                route = [self._home(event.seat), centre, centre, self._home(rival)]
                route = route if isinstance(event, Gave) else route[::-1]
                return travelling(self.lying(tile, route[-1], 100), route, seconds)
        return NOTHING

    def _arrival(self, event: Placed, seconds: float) -> Iterator[Markup]:
        end = self.middle(event.laid.site)
        origin = self._home(event.seat)
        if event.lifted:
            origin = self.middle(event.lifted.site)
            yield tag("g", picture("emoji-tornado", origin, self.side * 1.6), class_="burst")
        yield travelling(self.tile(event.laid), [origin, end], seconds * 0.8, "fly")

    def _revelation(self, event: Drew, at: Point) -> Markup:
        width = self.game.board.size[0] * 0.22
        corner = (at[0] + width * 0.5, at[1] + width * 0.5)
        return tag(
            "g",
            circle(at, width * 1.05, fill=CREAM, opacity=0.8),
            self.appearance.card(event.card, at, width),
            picture(f"dino-{event.seat}", (at[0] - width * 0.62, corner[1] - width * 0.1), width * 0.7),
            picture("emoji-sparkles" if event.kept else "evoluce-return", corner, width * 0.5),
            class_=classes("evoluce-revealed", going_back=not event.kept),
        )

    def _home(self, seat: str) -> Point:
        return self.game.board[self.game.desert.homes[self.game.seats.index(seat)]].at
