"""Scenes of a game with tiles: a box's seven pictures, tiles laid by hand, and the clip of a game."""

import re
from cmath import phase, rect
from io import BytesIO
from math import ceil, degrees, radians, tau
from random import Random
from time import process_time

from PIL import Image, ImageColor, ImageDraw, ImageFilter, ImageOps

from prehistoric.computer.search import at_once
from prehistoric.core.match import Match
from prehistoric.core.tiles import ENVIRONMENTS, HALVES
from prehistoric.drawing.tiles import environment_picture
from prehistoric.watching.news import Played
from prehistoric.watching.position import visible
from prehistoric.watching.tile_watcher import TileWatcher
from tests.support.clips import BoardClip
from tests.support.games import make_setup
from tests.support.scenes import Scene, plain_print
from tests.support.tabletop import CLOTHS, DAY, LAMP, SHADOW, View, expose, pixels_of

HALF = 96
THICKNESS = 0.07
"""A tile's, as a share of a cell."""
_GROUNDS = ("#326e37", "#3c78b4", "#8c827d", "#aa5032", "#69733c", "#cddce6", "#96af50")


def painted_box(seed):
    """Seven landscapes, in muted colours under much the same sky, as a bought game might have them."""
    random, pictures = Random(f"box {seed}"), []
    for ground in map(ImageColor.getrgb, _GROUNDS):
        picture = Image.new("RGB", (HALF, HALF), ground)
        pen = ImageDraw.Draw(picture)
        pen.rectangle((0, 0, HALF, HALF * random.uniform(0, 0.4)), (150, 190, 225))
        for size in (26, 20, 16, 14, 12, 10, *[6] * 12):
            light = random.uniform(-70, 70)
            ink = tuple(round(min(max(each + light + random.uniform(-25, 25), 0), 255)) for each in ground)
            around = (random.uniform(0, HALF), random.uniform(0.2, 1) * HALF, size)
            pen.regular_polygon(around, random.randint(3, 7), random.uniform(0, 360), ink)
        pictures.append(picture)
    return pictures


def our_box(browser, site):
    """The seven pictures that the app prints. Only a browser can draw them."""
    sprite = re.search(r'<svg id="sprite".*</svg>', site["index.html"].decode(), re.DOTALL)[0]
    drawn = "".join(environment_picture(each, ((each - 0.5) * HALF, HALF / 2), HALF) for each in ENVIRONMENTS)
    page = browser.new_page(viewport={"width": 7 * HALF, "height": HALF})
    page.set_content(f'{sprite}<svg width="100%" style="position:fixed;inset:0">{drawn}</svg>')
    strip = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return [strip.crop(((each - 1) * HALF, 0, each * HALF, HALF)) for each in ENVIRONMENTS]


def tile_face(pictures, tile):
    face = Image.new("RGB", (2 * HALF, HALF), "#f6efdc")
    side = round(HALF * 0.86)
    for number, picture in enumerate(HALVES[tile]):
        corner = (number * HALF + (HALF - side) // 2, (HALF - side) // 2)
        face.paste(pictures[picture - 1].resize((side, side)), corner)
    ImageDraw.Draw(face).rectangle((0, 0, 2 * HALF - 1, HALF - 1), None, "#4a3a2c", 2)
    return face


def strip_of(pictures):
    strip = Image.new("RGB", (HALF * len(pictures), HALF))
    for number, picture in enumerate(pictures):
        strip.paste(picture.resize((HALF, HALF)), (number * HALF, 0))
    return pixels_of(strip)


def close_ups(pictures, seed):
    """The pictures as a parent photographs them: any way up, a little askew, each in its own light."""
    random, photos = Random(f"close-ups {seed}"), []
    for number in ENVIRONMENTS:
        tile = ImageOps.expand(tile_face(pictures, f"{number}-{number}"), HALF // 2, "#8a6f55")
        x, y = (HALF * (1 + random.uniform(-0.04, 0.04)) for _ in "xy")
        tile = tile.rotate(90 * random.randrange(4) + random.uniform(-5, 5), Image.BICUBIC, center=(x, y))
        reach = HALF * random.uniform(0.38, 0.53)
        photo = tile.resize((HALF, HALF), box=(x - reach, y - reach, x + reach, y + reach))
        light = random.uniform(0.75, 1.1)
        red, green, blue = (light * random.uniform(0.9, 1.1) for _ in "rgb")
        lit = photo.convert("RGB", (red, 0, 0, 0, 0, green, 0, 0, 0, 0, blue, 0))
        photos.append(lit.filter(ImageFilter.GaussianBlur(random.uniform(0.5, 1.5))))
    return photos


def map_print(board, seed=0):
    """As `plain_print`, with a sandy map of square cells."""
    picture = plain_print(board, seed)
    pen, scale = ImageDraw.Draw(picture), picture.width / board.size[0]
    for cell in board.of_kind("wasteland", "oasis"):
        (x, y), radius = (each * scale for each in cell.at), cell.radius * scale
        pen.rectangle((x - radius, y - radius, x + radius, y + radius), "#ecd9a4", "#a98c58", 2)
        if cell.kind == "oasis":
            pen.circle((x, y), radius * 0.6, "#4aa6d8", "#3f9a4c", 6)
    return picture


def lay_tile(frame, view, face, middle, length, turn, level=1):
    """A tile with its shadow and its edge, on top of `level - 1` others."""
    thickness = THICKNESS * length / 2
    eye = view.aim + rect(view.distance, radians(90 - view.turn)) * rect(1, radians(view.slant)).imag
    lean = (middle - eye) / (view.distance * rect(1, radians(view.slant)).real)
    foot = middle + lean * thickness * (level - 1)
    view.lay(frame, Image.new("RGBA", (40, 20), "#00000050"), foot + SHADOW * thickness, length, turn)
    view.lay(frame, Image.new("RGB", (40, 20), "#9c8660"), foot, length, turn)
    view.lay(frame, face.reduce(2) if length < 0.19 else face, foot + lean * thickness, length, turn)


class TileScene(Scene):
    """A scene with tiles on its map. Each lies a little off its cells, and a little askew."""

    def __init__(self, game, pictures, picture=None, *, seed=0, shapes=(), **details):
        picture, shapes = picture or map_print(game.board, seed), {"dinosaur": "dinosaur", **dict(shapes)}
        super().__init__(game.board, picture, seed=seed, shapes=shapes, **details)
        self.cells, self.pictures, self._land = game.desert.cells, pictures, ()

    def frame(self, pieces=(), *, land=(), **showing):
        if land != self._land:
            self._land = land
            self._drawn = {"table": self._drawn["table"]} if "table" in self._drawn else {}
        return super().frame(pieces, **showing)

    def _empty(self):
        frame = super()._empty()
        for level, tile, site in self._land:
            one, other = (self.place(self.cells[cell]) for cell in site)
            random, side = Random(f"{self.seed} {tile} {site}"), abs(other - one)
            middle = (one + other) / 2 + rect(random.uniform(0, 0.1) * side, random.uniform(0, tau))
            turn = degrees(phase(other - one)) + random.uniform(-4, 4)
            lay_tile(frame, self.view, tile_face(self.pictures, tile), middle, 1.92 * side, turn, level)
        return frame


class TileClip(BoardClip):
    """A clip of Evoluce. `land` is what lies on the map."""

    def __init__(self, scene, game, state, *, fps=5):
        super().__init__(scene, game.pieces(state), fps=fps)
        self.land = state.land

    def lying(self):
        return super().lying() | {"land": self.land}

    def lay(self, land):
        """Lift the tiles that are not in `land`, and then put down those that are new."""
        vars(self.scene).update(self._settings)
        kept = tuple(laid for laid in self.land if laid in land)
        for tiles, after in (({*self.land} - {*land}, kept), ({*land} - {*self.land}, land)):
            for laid in tiles:
                hand = self.hand(self.scene.place(self.scene.cells[laid.site[0]]))
                self.pass_hand(hand, 0.3, 0)
                self.land = after
                self.pass_hand(hand, 0, 0.3)
        return self

    def show(self, game, state):
        """Bring the table to this state: the pieces first, and then the tiles."""
        return self.arrange(game.pieces(state)).lay(state.land)


def eager_to_lay(match, random):
    """A random action, which lays a tile whenever one can be laid, and never swaps or erodes."""
    actions = [each for each in match.game.actions(match.state) if not each.startswith(("swap", "erode"))]
    return random.choice([action for action in actions if action.startswith("lay")] or actions)


def match_with_tiles(laid, seed=0):
    """Four players in Referee, who are to throw with so many tiles on the map."""
    match, random = (
        Match(make_setup("evoluce", "red,blue,green,yellow", mode="referee", first="red"), seed),
        Random(seed),
    )
    while not (match.game.chance(match.state) and len(match.state.land) >= laid):
        if match.step.over or match.cursor >= 1000:
            return match_with_tiles(laid, seed + 1)
        match.play(match.by_chance() if match.game.chance(match.state) else eager_to_lay(match, random))
    return match


def hand_photo(pictures, tiles, seed):
    """A phone's photo of these tiles, in loose rows with gaps, or for an odd seed strewn anyhow."""
    random = Random(f"hand {seed}")
    view = View(random.uniform(0, 20), random.uniform(-180, 180), size=(1280, 960))
    frame, length = view.table(CLOTHS[seed // 2 % len(CLOTHS)], seed), random.uniform(0.19, 0.25)
    upright, columns = rect(1, -radians(view.turn)), 5 if seed % 2 else 4
    rows = ceil(len(tiles) / columns)
    for number, tile in enumerate(tiles):
        row, column = divmod(number, columns)
        gap = complex(1.2, 1.2 if seed % 2 else 0.72) * length
        at = complex((column - (columns - 1) / 2) * gap.real, (row - (rows - 1) / 2) * gap.imag)
        turn = random.uniform(0, 360) if seed % 2 else random.choice([0, 180]) + random.uniform(-6, 6)
        lay_tile(frame, view, tile_face(pictures, tile), at * upright, length, turn - view.turn)
    return expose(frame, random.choice([DAY, DAY, LAMP]), seed)


class WatchedGame:
    """A match of Evoluce on a scene's table, with the app's dice and a watcher that has been set up."""

    def __init__(self, match, scene, box):
        self.match, self.game, self.at = match, match.game, 0.0
        self.clip = TileClip(scene, match.game, match.state)
        self.watcher = TileWatcher(match, [pixels_of(scene.picture)], box)
        self.watcher.confirm(visible(match.game, match.state))
        self.seconds = []
        """What each frame took, in processor time."""
        self.watch(0.6)

    def watch(self, seconds=1.0):
        """The news of what has happened, and then of the table at rest. Moves that are seen are played."""
        told = []
        for picture in self.clip.wait(seconds).take():
            self.at += 1 / self.clip.fps
            frame, began = pixels_of(picture), process_time()
            news = at_once(self.watcher.look(frame, self.at))
            self.seconds.append(process_time() - began)
            for played in (each for each in news if isinstance(each, Played)):
                self.match.cursor = played.cursor
                for entry in played.entries:
                    self.match.play(entry)
            told += news
        return told

    def carry_out(self, state):
        """Bring the table to this state, and return the news, of which an objection takes a while."""
        self.clip.show(self.game, state)
        return self.watch() or self.watch(3)
