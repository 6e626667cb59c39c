"""Člověče's place: a path of stepping stones through a fern jungle."""

from collections.abc import Sequence
from math import dist

from prehistoric.core.board import Field, Link, Point
from prehistoric.core.events import Event, KnockedOut, Piece
from prehistoric.core.tries import TRIES
from prehistoric.drawing import marks, terrain
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Moment
from prehistoric.drawing.pictures import (
    CREAM,
    INK,
    PAINTS,
    SHADES,
    TINTS,
    circle,
    colour_symbol,
    icon,
    picture,
    trail,
)
from prehistoric.drawing.scene import tries_left
from prehistoric.drawing.seats import shown
from prehistoric.drawing.words import _
from prehistoric.games.clovece.rules import Clovece, State

PLANTS = (
    ("palm", 0.12),
    ("fern", 0.085),
    ("cycad", 0.07),
    ("bush", 0.06),
    ("flower", 0.04),
    ("mushroom", 0.04),
)


class CloveceScene(BoardScene[Clovece, State]):
    def backdrop(self) -> Markup:
        return join(
            terrain.ground(self.board, "#8fd07a"),
            self.clearing("#a9de8c"),
            terrain.scatter(self.board, PLANTS, 54),
            self.centrepiece("volcano"),
        )

    def clearing(self, paint: str) -> Markup:
        """Trodden ground round every field."""
        return join(
            circle(field.at, field.radius + self.piece_size * 0.5, fill=paint) for field in self.board.fields
        )

    def centrepiece(self, symbol: str) -> Markup:
        centre = (self.size[0] / 2, self.size[1] / 2)
        room = min(dist(centre, field.at) - field.radius for field in self.board.fields)
        return picture(symbol, centre, room * 2.2) if room > self.piece_size / 2 else NOTHING

    def is_gaudy(self, field: Field) -> bool:
        painted = field.kind == "ring" and (self.game.shows_colours or bool(self._starter(field)))
        return painted or self.board.picture is not None

    def paths(self) -> Markup:
        board, width = self.board, self.piece_size
        ring = terrain.strokes(board, (link for link in board.links if link.owner is None))
        lanes = [link for link in board.links if board[link.target].kind == "goal"]
        entries = [link for link in board.links if board[link.origin].kind == "yard"]
        return join(
            (
                terrain.arrowhead(self._doorstep(link), board[link.target].at, width * 0.5, INK)
                for link in entries
            ),
            trail(ring, "#c9a469", width * 1.16),
            trail(ring, "#efd9a4", width * 1.04),
            (
                trail(
                    terrain.strokes(board, [k]), PAINTS[shown(board[k.target].owner or "white")], width * 0.42
                )
                for k in lanes
            ),
        )

    def field(self, field: Field) -> Markup:
        if field.kind == "yard" and field.owner:
            return self._yard(field, field.owner)
        if field.kind == "goal" and field.owner:
            symbol = picture(
                f"symbol-{shown(field.owner)}", field.at, field.radius, color=SHADES[shown(field.owner)]
            )
            return join(terrain.stone(field, TINTS[shown(field.owner)], PAINTS[shown(field.owner)]), symbol)
        starter = self._starter(field)
        colour = field.colour if self.game.shows_colours else None
        stone = terrain.stone(
            field, PAINTS[colour or shown(starter)] if colour or starter else CREAM, "#8a6a43"
        )
        symbol = colour_symbol(colour, field.at, field.radius * 1.05) if colour else NOTHING
        if not starter:
            return join(stone, symbol)
        rim = circle(field.at, field.radius * 1.2, fill=PAINTS[shown(starter)], stroke=INK, stroke_width=2)
        ahead = [self.board[each].at for each in self.board.onward(field.id)] or [field.at]
        return join(rim, stone, symbol or terrain.arrowhead(field.at, ahead[0], field.radius * 1.2, "#fff"))

    def spots(self, field: Field, pieces: Sequence[Piece]) -> list[terrain.Spot]:
        """In the yard each piece keeps its own place, so the others stay put when one leaves."""
        if field.kind == "yard":
            return terrain.crowd(field, self.game.count, self.piece_size * 1.1)[: len(pieces)]
        return super().spots(field, pieces)

    def illustrate(self, view: State, action: str) -> Markup:
        """The dinosaur, and whether it knocks someone out, comes in or goes home."""
        move = self.moves(view).get(action)
        if move is None:
            return super().illustrate(view, action)
        events: list[Event] = []
        self.game.apply(view, action, events)
        if any(isinstance(event, KnockedOut) for event in events):
            sign = marks.picture_sign("emoji-collision")
        elif self.board[move.piece.field].kind == "yard":
            sign = marks.disc_sign(shown(move.piece.owner), "ui-next")
        elif self.board[move.path[-1]].kind == "goal":
            sign = marks.disc_sign(shown(move.piece.owner), "ui-home")
        else:
            return super().illustrate(view, action)
        return marks.emblem(self.figure(view, move.piece), sign)

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        index = self.game.seats.index(seat)
        home = sum(map(self.game.courses[index].in_goal, moment.view.pieces[index]))
        eggs = (
            icon(f"symbol-{shown(seat)}", "icon" if n < home else "icon spent")
            for n in range(self.game.counts[index])
        )
        return tag("span", eggs, class_="score", role="img", aria_label=_("Pieces home: {count}", count=home))

    def remark(self, moment: Moment[State]) -> Markup:
        view = moment.view
        trying = not view.throw and self.game.keeps_throws(view) and 1 < view.tries <= TRIES
        return tries_left(view.tries) if trying else NOTHING

    def _doorstep(self, entry: Link) -> Point:
        """Just short of the start, on the way from its yard."""
        start, yard = self.board[entry.target], self.board[entry.origin]
        return terrain.between(start.at, yard.at, start.radius * 1.85 / max(dist(start.at, yard.at), 1))

    def _starter(self, field: Field) -> str:
        """The colour that starts on this field, or ""."""
        yards = self.board.of_kind("yard")
        return next((y.owner or "" for y in yards if field.id in self.board.onward(y.id, owner=y.owner)), "")

    def _yard(self, field: Field, owner: str) -> Markup:
        twigs = f"{field.radius * 0.2:.0f} {field.radius * 0.12:.0f}"
        return join(
            terrain.stone(field, PAINTS[shown(owner)], INK, 1.04),
            circle(
                field.at,
                field.radius * 0.9,
                fill=TINTS[shown(owner)],
                stroke="#fff",
                stroke_width=3,
                stroke_dasharray=twigs,
            ),
            picture(
                f"symbol-{shown(owner)}",
                field.at,
                field.radius * 0.9,
                color=PAINTS[shown(owner)],
                opacity=0.25,
            ),
        )
