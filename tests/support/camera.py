"""Photos that no camera took: a drawn board with pawns, then slanted, shaded, blurred and compressed."""

import re
from cmath import rect
from io import BytesIO
from math import radians
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from prehistoric.drawing.scenes import scene_for
from prehistoric.games.checking import engine_on
from prehistoric.vision.homography import between, mapped

SIZE = (1400, 1050)
# Plastic, which is never quite the colour of the print.
PAWNS = {"red": "#b81c22", "blue": "#1a3fa8", "green": "#15803a", "yellow": "#e0b000", "black": "#1c1c20"}
OTHER_PAWN = "#2a2230"


def printed(browser, site, board):
    """The board as the print screen draws it."""
    (styles,) = (content.decode() for path, content in site.items() if path.endswith("style.css"))
    sprite = re.search(r'<svg id="sprite".*</svg>', site["index.html"].decode(), re.DOTALL)[0]
    width, height = map(round, board.size)
    page = browser.new_page(viewport={"width": width, "height": height})
    frame = f'class="game-{board.game}" width="{width}" height="{height}" style="position:fixed;inset:0"'
    page.set_content(
        f"<style>{styles}</style>{sprite}<svg {frame}>{scene_for(engine_on(board)).scenery()}</svg>"
    )
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.close()
    return picture


def mid_game(game, seed, entries=150):
    random, state = Random(seed), game.start()
    for _ in range(entries):
        chance = game.chance(state)
        after = game.apply(state, random.choice(chance.outcomes if chance else game.actions(state)))
        if game.outcome(after):
            break
        state = after
    return state


def with_pawns(picture, board, pieces, seed=0):
    """Each pawn stands a little off the middle, leans away from the lens, and has a shadow and a gleam."""
    random, picture = Random(seed), picture.copy()
    scale, pen = picture.width / board.size[0], ImageDraw.Draw(picture, "RGBA")
    usual = np.median([field.radius for field in board.fields]) * scale
    pieces = [piece for piece in pieces if piece.field in board]

    def disc(at, radius, fill):
        pen.circle((at.real, at.imag), radius, fill)

    for n, piece in enumerate(pieces):
        field, mates = board[piece.field], [k for k, other in enumerate(pieces) if other.field == piece.field]
        foot = complex(*field.at) * scale + rect(0.15 * usual * random.random(), random.uniform(0, 7))
        if len(mates) > 1 or field.kind == "water":  # The pond lies in its middle.
            foot += rect(0.58 * field.radius * scale, 0.8 + radians(360) * mates.index(n) / len(mates))
        head = foot + (foot - complex(*picture.size) / 2) / picture.width * usual * 0.8
        paint = PAWNS.get(board.shown_as.get(piece.owner, piece.owner), OTHER_PAWN)
        disc(foot + usual * (0.3 + 0.25j), 0.68 * usual, "#00000040")
        disc(foot, 0.66 * usual, paint)
        disc(head + 0.06 * usual, 0.46 * usual, "#00000050")
        disc(head, 0.38 * usual, paint)
        disc(head - usual * (0.1 + 0.12j), 0.1 * usual, "#ffffffd0")
    return picture


class Shot:
    """`content` is the JPEG file, and `place` says where a point of the picture has got to."""

    def __init__(self, picture, *, turn=0, slant=0.1, fill=0.8, blur=1.0, light=1.0, shift=0, seed=0):
        corners = np.array([0, 1, 1 + 1j, 1j])
        own = corners.real * picture.width + 1j * corners.imag * picture.height
        flat = (own - own.mean()) / max(picture.size) * rect(1, radians(turn))
        flat /= 2 * np.abs(flat.imag).max()
        seen = (flat.real + 1j * flat.imag * (1 - slant / 2)) / (1 - slant * flat.imag)
        seen = seen * fill * SIZE[1] + complex(*SIZE) / 2 + shift
        self._matrix, back = between(own, seen), between(seen, own).ravel()[:8]
        image = picture.transform(SIZE, Image.PERSPECTIVE, back, Image.BICUBIC, fillcolor="#8a6f55")
        pixels = np.asarray(image.filter(ImageFilter.GaussianBlur(blur)), float)
        random = np.random.default_rng(seed)
        y, x = np.mgrid[0 : 1 : SIZE[1] * 1j, 0 : 1 : SIZE[0] * 1j]
        hand = np.exp(-((x - random.uniform(0.3, 0.7)) ** 2 + (y - random.uniform(0.3, 0.9)) ** 2) / 0.03)
        shade = light * (0.95 - 0.25 * x) * (1 - 0.3 * hand)
        pixels = pixels * shade[..., None] * [1, 0.95, 0.85] + random.normal(0, 3, pixels.shape)
        self.content = jpeg(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)))

    def place(self, point):
        at = complex(mapped(self._matrix, np.array(complex(*point))))
        return at.real, at.imag


def jpeg(image, **saving):
    content = BytesIO()
    image.save(content, "JPEG", quality=65, **saving)
    return content.getvalue()
