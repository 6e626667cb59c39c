"""Seeded scenes of a board game on a table, seen at a slant: a position gives a frame."""

from base64 import b64encode
from cmath import phase, rect
from collections import defaultdict
from dataclasses import replace
from math import atan, cos, degrees, radians, tau
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from tests.support.camera import OTHER_PAWN, PAWNS
from tests.support.drawn_dice import BLACK_DIE, COLOUR_DIE, REACH, DieStyle, draw_die
from tests.support.tabletop import CLOTHS, DAY, SHADOW, View, disc, draw_rounded, expose, jpeg_of

_INKS = {"red": "#e0504a", "blue": "#4f86d8", "green": "#55ab5c", "yellow": "#f2d04a", "brown": "#9a6a42"}
_DIE_EDGE = 0.05
_DIE_STYLES = {"number": DieStyle(), "colour": COLOUR_DIE, "black": BLACK_DIE}
# A piece is a pile of balls: how far forward, how high and how large each is, in a usual field's radius.
SHAPES = {
    "pawn": [(0, 0.14 * n, 0.66 - 0.04 * n) for n in range(12)] + [(0, 1.9, 0.42)],
    "coin": [(0, 0, 0.75), (0, 0.1, 0.75)],
    "dinosaur": [(way * 0.35, 0.15 * n, 0.24) for way in (-1, 1) for n in range(4)]
    + [(-0.15 * n, 0.85 - 0.04 * n, 0.55 - 0.055 * n) for n in range(-1, 9)]
    + [(0.4 + 0.07 * n, 1.1 + 0.14 * n, 0.24) for n in range(6)]
    + [(0.95, 1.9, 0.32)],
}


class LyingDie(NamedTuple):
    """A die at rest. A colour die's `face` is its colour's number."""

    face: int
    at: complex = 0.66 + 0.1j
    kind: str = "number"


def plain_print(board, seed=0, width=800):
    """A picture of a board that needs no browser: its fields and paths among seeded doodles."""
    random, scale = Random(seed), width / board.size[0]
    paper = tuple(random.randint(185, 240) for _ in range(3))
    picture = Image.new("RGB", (width, round(board.size[1] * scale)), paper)
    pen = ImageDraw.Draw(picture)
    for _ in range(70):
        around = (random.uniform(0, width), random.uniform(0, picture.height), random.uniform(8, 45))
        ink = tuple(each - random.randint(15, 110) for each in paper)
        pen.regular_polygon(around, random.randint(3, 6), random.uniform(0, 360), ink)
    for link in board.links:
        if link.kind == "path":
            pen.line([tuple(v * scale for v in board[end].at) for end in link[:2]], "#5a4632", 4)
    for field in sorted(board.fields, key=lambda field: -field.radius):
        ink = _INKS.get(field.owner or field.colour, "#f8f4e8")
        pen.circle(tuple(v * scale for v in field.at), field.radius * scale, ink, "#3c3026", 3)
    pen.rectangle((0, 0, width - 1, picture.height - 1), None, "#3c3026", 6)
    return picture


def with_picture(board, picture):
    """The board as a family's own, which carries a picture of itself."""
    return replace(board, picture="data:image/jpeg;base64," + b64encode(jpeg_of(picture)).decode())


class Scene:
    """A printed board on a table. `view`, `light`, `shift` and `spin` may be changed between frames.

    `paints` and `shapes` say how pieces look, by (owner, kind), by owner or by kind.
    """

    def __init__(self, board, picture=None, *, seed=0, cloth=None, light=DAY, paints=(), shapes=(), **view):
        self.board, self.picture, self.seed = board, picture or plain_print(board, seed), seed
        self.view, self.light, self.cloth = View(**view), light, cloth or CLOTHS[seed % len(CLOTHS)]
        self.paints, self.shapes = dict(paints), {"mother": "dinosaur", **dict(shapes)}
        self.shift, self.spin = 0j, 0.0
        self._unit = max(board.size)
        self._usual = float(np.median([field.radius for field in board.fields])) / self._unit
        self._spots, self._drawn = {}, {}

    def place(self, field_id):
        """Where a field's middle is on the table."""
        return self._on_table(self._on_board(field_id))

    def pixel(self, field_id):
        return self.view.pixel(self.place(field_id))

    def frame(self, pieces=(), *, dice=(), hands=(), loose=(), noise=0):
        """The camera's picture. `loose` has pieces that are on no field, each with its place and height."""
        standing = [(piece, self._on_table(at), 0) for piece, at in self._arranged(pieces)]
        key = (self.view, self.shift, self.spin)
        frame = self._kept("empty", key, self._empty)
        frame = self._kept("laid", (key, standing, dice), lambda: self._with(frame, standing, dice))
        if hands or loose:
            frame = self._with(frame, loose, ())
        for hand in hands:
            hand.draw(frame, self.view)
        return expose(frame, self.light, noise)

    def _kept(self, name, key, draw):
        if self._drawn.get(name, (None,))[0] != key:
            self._drawn[name] = key, draw()
        return self._drawn[name][1]

    def _empty(self):
        frame = self._kept("table", self.view, lambda: self.view.table(self.cloth, self.seed)).copy()
        self.view.lay(frame, self.picture, self.shift, self.board.size[0] / self._unit, self.spin)
        return frame

    def _on_board(self, field_id):
        return (complex(*self.board[field_id].at) - complex(*self.board.size) / 2) / self._unit

    def _on_table(self, at):
        return at * rect(1, radians(self.spin)) + self.shift

    def _arranged(self, pieces):
        """Each piece with its place on the board. One that stays on a field keeps its spot there."""
        fields = defaultdict(list)
        for piece in pieces:
            if piece.field in self.board:
                fields[piece.field].append(piece)
        spots = {}
        for field, here in fields.items():
            keys = [(piece, here[:n].count(piece)) for n, piece in enumerate(here)]
            taken = {key: self._spots[key] for key in keys if key in self._spots}
            for key in keys:
                if key not in taken:
                    taken[key] = self._free_spot(field, key, taken.values())
            spots |= taken
        self._spots = spots
        return [(piece, at) for (piece, _), at in spots.items()]

    def _free_spot(self, field, key, taken):
        random, radius = Random(f"{self.seed} {key}"), self.board[field].radius / self._unit
        middle, start = self._on_board(field), random.uniform(0, tau)
        ring = [middle + rect(max(0.58 * radius, 0.9 * self._usual), start + tau * n / 8) for n in range(8)]
        if taken:
            return max(ring, key=lambda at: min(abs(at - other) for other in taken))
        return ring[0] if radius > 1.8 * self._usual else middle + rect(0.2 * radius * random.random(), start)

    def _with(self, frame, pieces, dice):
        frame, view = frame.copy(), self.view
        shade, pen = Image.new("L", frame.size), ImageDraw.Draw(frame)
        dark, squash = ImageDraw.Draw(shade), cos(radians(view.slant))
        bodies = [(at, piece, list(self._balls(piece, at, height))) for piece, at, height in pieces]
        cubes = [(die.at, _DIE_EDGE * share, _DIE_EDGE * 0.6) for die in dice for share in (0.2, 0.6, 1)]
        for at, height, radius in [ball for _, _, balls in bodies for ball in balls] + cubes:
            disc(dark, view.pixel(at + SHADOW * height), radius * view.scale(at), 80, squash)
        frame.paste("black", mask=shade)
        things = [*bodies, *((die.at, die, None) for die in dice)]
        for _, thing, balls in sorted(things, key=lambda each: view.pixel(each[0]).imag):
            if balls is None:
                self._draw_die(frame, thing)
                continue
            usual = PAWNS.get(self.board.shown_as.get(thing.owner, thing.owner), OTHER_PAWN)
            paint = _for_piece(self.paints, thing, usual)
            seen = [(view.pixel(at, up), radius * view.scale(at, up), paint) for at, up, radius in balls]
            draw_rounded(pen, seen[:-1], squash)
            top, radius, _ = seen[-1]
            draw_rounded(pen, seen[-1:], squash if len(seen) == len(SHAPES["coin"]) else 1)
            disc(pen, top - radius * (0.3 + 0.35j), radius * 0.18, "#f4f0ea")
        return frame

    def _balls(self, piece, at, lifted):
        forward = rect(self._usual, Random(f"{self.seed} {piece}").uniform(0, tau))
        for along, height, radius in SHAPES[_for_piece(self.shapes, piece, "pawn")]:
            yield at + along * forward, lifted + height * self._usual, radius * self._usual

    def _draw_die(self, frame, die):
        view, style = self.view, _DIE_STYLES[die.kind]
        foot, middle = view.pixel(die.at), view.pixel(die.at, _DIE_EDGE / 2)
        eye = view.aim + rect(view.distance, radians(90 - view.turn)) * np.sin(radians(view.slant))
        slant = degrees(atan(abs(eye - die.at) / (view.distance * cos(radians(view.slant)))))
        roll, side = degrees(phase((middle - foot) * 1j)), round(REACH * _DIE_EDGE * view.scale(die.at))
        colours, solid, _ = draw_die(2 * side, die.face, style, Random(f"{die}"), slant=slant, roll=roll)
        layers = (np.dstack([colours.clip(0, 1), solid]) * 255).astype(np.uint8)
        drawn = Image.fromarray(layers).resize((side, side), Image.BOX)
        frame.paste(drawn, (round(middle.real - side / 2), round(middle.imag - side / 2)), drawn)


def _for_piece(choices, piece, usual):
    keys = ((piece.owner, piece.kind), piece.owner, piece.kind)
    return next((choices[key] for key in keys if key in choices), usual)
