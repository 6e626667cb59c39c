"""The night duel's place: the Milky Way, from nests on the dark hills up to the clouds."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from statistics import median

from prehistoric.core.board import Field, Point
from prehistoric.core.events import Event, Moved, Piece
from prehistoric.drawing import marks, terrain
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.curves import leap, smooth
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Cue, Moment
from prehistoric.drawing.pictures import (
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
from prehistoric.games.nocni_souboj import scenery
from prehistoric.games.nocni_souboj.board_tables import PIECES
from prehistoric.games.nocni_souboj.events import PushedBack, PushedOn
from prehistoric.games.nocni_souboj.rules import NightDuel, State

MILKY_WAY, STARDUST, NIGHT = "#b9b0ff", "#e8b93c", "#131447"
ONWARDS, BACKWARDS = "#8df0a8", "#ff9d8a"


class NightDuelScene(BoardScene[NightDuel, State]):
    """How Noční souboj looks on the screen: a track of stars across the night sky."""

    @cached_property
    def piece_size(self) -> float:
        return 2.0 * median(self.board[field].radius for field in self.game.track.fields)

    def backdrop(self) -> Markup:
        glow = (trail([self._course], MILKY_WAY, self.piece_size * w, opacity=0.1) for w in (1.25, 0.95))
        return join(scenery.night(self.board), glow, map(scenery.cloud, self.board.of_kind("goal")))

    def paths(self) -> Markup:
        """A dark rim under each field keeps the white ones visible on paper."""
        fields = [self.board.only("start"), *map(self.board.__getitem__, self.game.track.fields)]
        return join(
            trail([self._course], MILKY_WAY, self.piece_size * 0.62, opacity=0.45),
            self._beams(),
            (circle(field.at, field.radius * 1.08, fill=NIGHT) for field in fields),
            (self._signpost(*pair) for pair in pairwise(fields)),
        )

    def field(self, field: Field) -> Markup:
        at, radius = field.at, field.radius
        if field.kind == "start":
            ring = circle(
                at, radius * 0.86, fill="none", stroke="#d9c6ff", stroke_width=3, stroke_dasharray="3 9"
            )
            flag = picture("ui-flag", at, radius)
            return join(terrain.stone(field, PAINTS["purple"], "#fff"), ring, flag)
        if field.kind == "track" and field.colour:
            return join(
                terrain.stone(field, PAINTS[field.colour], "#fff"), colour_symbol(field.colour, at, radius)
            )
        paint, tint = PAINTS[shown(field.owner or "purple")], TINTS.get(shown(field.owner or ""), "#e4d9ff")
        symbol = f"symbol-{shown(field.owner)}" if field.owner in TINTS else "footprint"
        if field.kind == "goal":
            return join(
                terrain.stone(field, tint, paint),
                picture(symbol, at, radius, color=SHADES.get(shown(field.owner or ""), paint)),
            )
        return join(
            _twigs(field),
            circle(at, radius * 0.78, fill=tint, stroke=paint, stroke_width=radius * 0.08),
            picture(symbol, at, radius * 0.9, color=paint, opacity=0.3),
        )

    def spots(self, field: Field, pieces: Sequence[Piece]) -> list[terrain.Spot]:
        """In its own nest each piece keeps its place. On the track two jostle, just before a push."""
        if field.kind == "waiting" and field.owner:
            return terrain.crowd(field._replace(radius=field.radius * 0.85), PIECES, self.piece_size)[
                : len(pieces)
            ]
        if field.kind == "goal":
            return [(field.at, field.radius * 2.15)] * len(pieces)
        if field.kind == "track" and len(pieces) == 2:
            (x, y), aside = field.at, field.radius * 0.5
            return [((x + side, y), self.piece_size * 0.85) for side in (-aside, aside)]
        return super().spots(field, pieces)

    def over_pieces(self, moment: Moment[State]) -> Markup:
        """The arrow of the push under way, or those that the only or the hinted move will cause."""
        if moment.event:
            return join(self._arrows([moment.event], numbered=False))
        events: list[Event] = []
        for choice in moment.choices:
            if len(moment.choices) == 1 or moment.points_at(choice):
                self.game.apply(moment.view, choice.value, events)
        return join(self._arrows(events, numbered=len(moment.choices) == 1))

    def illustrate(self, view: State, action: str) -> Markup:
        """The dinosaur, and beside it what its move leads to."""
        if action not in self.moves(view):
            return super().illustrate(view, action)
        move, *pushes = self.game.chain_of(view, action)
        figure, colour = f"dino-{self.game.actor(view)}", self.game.track.colour_at(move.target)
        if pushes:
            rival = pushes[0].seat != view.turn
            sign = marks.picture_sign("emoji-collision" if rival else "emoji-rocket")
        elif colour:
            sign = marks.disc_sign(colour, f"symbol-{colour}")
        elif move.target == self.game.goal:
            sign = marks.picture_sign("emoji-trophy")
        else:
            sign = marks.disc_sign("purple", "ui-flag")
        return marks.emblem(figure, sign)

    def cue(self, event: Event) -> Cue:
        if isinstance(event, PushedOn):
            return Cue(1.1, "chime", spoken=True)
        if isinstance(event, PushedBack):
            return Cue(1.1, "knock", spoken=True)
        if isinstance(event, Moved) and event.manner == "fly":
            return Cue(0.7, "hop")
        return super().cue(event)

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        own = (moment.before or moment.view).pieces[self.game.seats.index(seat)]
        home = own.count(self.game.goal)
        symbols = (
            icon(f"symbol-{shown(seat)}", "icon" if n < home else "icon spent") for n in range(len(own))
        )
        return tag(
            "span", symbols, class_="score", role="img", aria_label=_("Pieces home: {count}", count=home)
        )

    def remark(self, moment: Moment[State]) -> Markup:
        view = moment.view
        trying = not view.throw and not moment.event and self.game.nobody_out(view.pieces[view.turn])
        return tries_left(view.tries) if trying and not self.game.outcome(view) else NOTHING

    @cached_property
    def _course(self) -> list[Point]:
        return smooth([self.board.only("start").at, *(self.board[f].at for f in self.game.track.fields)])

    def _signpost(self, field: Field, following: Field) -> Markup:
        share = field.radius / (field.radius + following.radius)
        at = terrain.between(field.at, following.at, share)
        arrow = terrain.arrowhead(at, following.at, self.piece_size * 0.17, "#fff")
        return tag("g", arrow, stroke=NIGHT, stroke_width=3, paint_order="stroke")

    def _beams(self) -> Markup:
        """Trails of stardust from the end of the track to each goal."""
        goals = {field.id for field in self.board.of_kind("goal")}
        links = (link for link in self.board.links if link.target in goals and link.origin not in goals)
        dots = f"0 {self.piece_size * 0.17:.1f}"
        return trail(
            terrain.strokes(self.board, links), STARDUST, self.piece_size * 0.07, stroke_dasharray=dots
        )

    def _arrows(self, events: Sequence[Event], numbered: bool) -> Iterator[Markup]:
        """Beside a choice the arrows go unnumbered, since numbers there name the moves."""
        pushes = [event for event in events if isinstance(event, PushedOn | PushedBack)]
        for number, push in enumerate(pushes, 1):
            origin, target = self.board[push.piece.field].at, self.board[push.path[-1]].at
            paint = ONWARDS if isinstance(push, PushedOn) else BACKWARDS
            arrow, middle = leap(origin, target, self.piece_size * 0.45, paint)
            yield arrow
            if numbered and len(pushes) > 1:
                yield marks.number(middle, number, self.piece_size * 0.2)


def _twigs(nest: Field) -> Iterator[Markup]:
    """A nest's woven rim."""
    at, radius = nest.at, nest.radius
    yield circle(at, radius * 1.03, fill="#6b4426")
    for reach, length, paint in ((1.03, 0.5, "#a9753f"), (0.95, 0.37, "#dcae68"), (0.87, 0.61, "#b98548")):
        weave = f"{radius * length:.0f} {radius * 0.16:.0f}"
        yield circle(
            at,
            radius * reach,
            class_="trail",
            stroke=paint,
            stroke_width=radius * 0.07,
            stroke_dasharray=weave,
        )
