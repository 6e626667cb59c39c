"""Stěhování's place: four nests round a waterhole."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import dist, pi, sin

from prehistoric.core.board import Field, Point
from prehistoric.core.chance import throw_of
from prehistoric.core.events import Event, KnockedOut, Moved, Piece
from prehistoric.core.game import PASS
from prehistoric.core.position import Correction
from prehistoric.drawing import marks, terrain
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button
from prehistoric.drawing.markup import NOTHING, Markup, classes, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.pictures import CREAM, INK, PAINTS, box, circle, icon, inset, picture
from prehistoric.drawing.scene import tries_left
from prehistoric.drawing.seats import shown
from prehistoric.drawing.words import _
from prehistoric.games.stehovani import scenery
from prehistoric.games.stehovani.board_tables import MOTHER, YOUNG
from prehistoric.games.stehovani.events import Evicted, MadeRoom, Stayed, Tripped
from prehistoric.games.stehovani.rules import BROOD, State, Stehovani

SCALES = {MOTHER: 1.25, YOUNG: 0.92}
SIGN = 0.45
"""A den's sign reaches this share of the den's radius from its own centre."""
SIGN_PLACES = 24


class StehovaniScene(BoardScene[Stehovani, State]):
    def backdrop(self) -> Markup:
        return scenery.savannah(self.board, self.piece_size, list(self._signs.values()))

    def paths(self) -> Markup:
        # The pond lies within the waterhole, in whichever order a board lists them.
        return join(scenery.paths(self.board, self.piece_size), scenery.waterhole(self.board.only("water")))

    def field(self, field: Field) -> Markup:
        match field.kind, field.owner:
            case "den", str(colour):
                return scenery.den(field, colour)
            case "refuge", str(colour):
                return scenery.refuge(field, colour)
            case "pond", _:
                return scenery.pond(field)
            case "obstacle", _:
                return scenery.obstacle(field)
            case "water", _:
                return NOTHING
        courses = self.game.course_of.values()
        own = next(r for r in courses if not r.water <= r.steps.get(field.id, r.water) <= r.goal)
        return scenery.stepping_stone(self.board, field, own.colour)

    # Pieces

    def figure(self, view: State, piece: Piece) -> str:
        return _figure(piece.owner, piece.kind)

    def faces_left(self, piece: Piece) -> bool:
        """Everyone looks along their own route, which runs down the opposite lane against its links."""
        course = self.game.course_of[piece.owner]
        step = course.steps[piece.field]
        if step >= course.goal:
            return super().faces_left(piece)
        return self.board[course.fields[step + 1]].at[0] < self.board[piece.field].at[0]

    def spots(self, field: Field, pieces: Sequence[Piece]) -> list[terrain.Spot]:
        if field.kind == "den":
            return self._in_den(field, pieces)
        if field.kind == "water":
            return self._in_water(field, pieces)
        if field.kind == "refuge" and len(pieces) > 1:
            return [
                (scenery.around(field, (n - 0.5) / len(pieces), 0.56), field.radius * 0.9)
                for n in range(len(pieces))
            ]
        spots = super().spots(field, pieces)
        if field.kind == "pond":
            return spots
        return [(at, size * SCALES[piece.kind]) for piece, (at, size) in zip(pieces, spots, strict=True)]

    def _in_den(self, field: Field, pieces: Sequence[Piece]) -> list[terrain.Spot]:
        """Mothers in the middle, and the young round them, far enough apart to be tapped one by one."""
        radius, mothers = field.radius, sum(piece.kind == MOTHER for piece in pieces)
        places = max(len(pieces) - mothers, BROOD)
        ring = ((scenery.around(field, (n - 0.5) / places, 0.72), radius * 0.6) for n in range(places))
        pair = [(scenery.around(field, turn, 0.25), radius * 0.66) for turn in (0.75, 0.25)]
        middle = iter(pair if mothers > 1 else [(field.at, radius * 0.92)])
        return [next(middle if piece.kind == MOTHER else ring) for piece in pieces]

    def _in_water(self, field: Field, pieces: Sequence[Piece]) -> list[terrain.Spot]:
        """In a ring round the pond."""
        places = max(len(pieces), 3)
        size = min(field.radius * 0.55, field.radius * 1.6 * sin(pi / places))
        return [
            (scenery.around(field, n / places, 0.72), size * SCALES[p.kind]) for n, p in enumerate(pieces)
        ]

    # Shut dens

    def under_pieces(self, moment: Moment[State]) -> Markup:
        return join(self._sign(moment.before or moment.view, seat) for seat in range(len(self.game.seats)))

    def _sign(self, view: State, seat: int) -> Markup:
        """Beside the den that a family is bound for: who of them may go in. A shut den has a gate."""
        course = self.game.courses[seat]
        den = self.board[course.fields[course.goal]]
        (x, y), half = self._signs[den.id]
        shut = {kind: self.game.shut_to(view, seat, kind) is not None for kind in (MOTHER, YOUNG)}
        parts = [
            box(
                (x, y),
                (half * 2.3, half * 1.4),
                half * 0.35,
                fill=CREAM,
                stroke=PAINTS[shown(course.colour)],
                stroke_width=half * 0.1,
            )
        ]
        for kind, side in ((MOTHER, -1), (YOUNG, 1)):
            at = (x + side * half * 0.53, y - half * 0.08)
            verdict = "emoji-no-entry" if shut[kind] else "emoji-check-mark-button"
            parts.append(
                picture(
                    _figure(course.colour, kind),
                    at,
                    half * 0.8 * SCALES[kind],
                    opacity=0.55 if shut[kind] else None,
                )
            )
            parts.append(picture(verdict, (at[0], y + half * 0.62), half * 0.62))
        if shut[YOUNG]:
            mouth = self.board[course.fields[course.goal - 1]]
            gate = terrain.between(den.at, mouth.at, min(den.radius / (dist(den.at, mouth.at) or 1), 1) * 0.9)
            parts.append(picture("gate", gate, den.radius * 0.54))
        return join(parts)

    @cached_property
    def _signs(self) -> dict[str, terrain.Spot]:
        """Each den's sign stands where there is the most room."""

        def room(at: Point) -> float:
            edge = min(*at, self.size[0] - at[0], self.size[1] - at[1])
            return min(edge, *(dist(at, f.at) - f.radius for f in self.board.fields if f.kind != "den"))

        return {
            den.id: (
                max(
                    (scenery.around(den, n / SIGN_PLACES, 1.06 + SIGN) for n in range(SIGN_PLACES)), key=room
                ),
                den.radius * SIGN,
            )
            for den in self.board.of_kind("den")
        }

    # Choosing

    def over_pieces(self, moment: Moment[State]) -> Markup:
        if isinstance(moment.event, Tripped | MadeRoom) and moment.event.piece.kind == MOTHER:
            pond = self.board.only("pond")
            return circle(pond.at, pond.radius * 1.8, class_="splash", stroke_width=pond.radius * 0.16)
        return join(self._directions(moment))

    def _directions(self, moment: Moment[State]) -> Iterator[Markup]:
        """An arrow beside the mother for each of her ways. Until she is picked, their ends are ringed."""
        moves = self.moves(moment.view) if moment.choices else {}
        hers = {action: move for action, move in moves.items() if move.piece.kind == MOTHER}
        offered = {choice.value for choice in moment.choices}
        for action, move in hers.items():
            origin, end = self.board[move.piece.field], self.board[move.path[-1]]
            if action not in offered:
                yield marks.outline(end.at, end.radius)
            if len(hers) > 1 or self.game.goes_back(move):
                ahead = self.board[move.path[0]].at
                reach = max(origin.radius, self.piece_size * 0.72)
                at = terrain.between(origin.at, ahead, reach / (dist(origin.at, ahead) or 1))
                yield _signpost(
                    at, terrain.between(origin.at, at, 2), self.piece_size * 0.25, self.game.goes_back(move)
                )

    def choices(self, view: State, picks: tuple[str, ...]) -> list[Choice]:
        """Only a mother has two moves, so a pick is always hers."""
        both = inset(
            _signpost((27, 27), (0, 27), 25, back=True), _signpost((73, 73), (100, 73), 25, back=False)
        )
        return [
            choice._replace(label=_("mother, forward or back"), picture=join(choice.picture, both))
            if choice.leads_to
            else choice
            for choice in super().choices(view, picks)
        ]

    def illustrate(self, view: State, action: str) -> Markup:
        """The piece, and what comes of its move."""
        if action == PASS:
            return join(icon(_figure(self.game.actor(view), MOTHER)), icon("emoji-zzz"))
        events: list[Event] = []
        self.game.apply(view, action, events)
        move, *sequel = (event for event in events if isinstance(event, Moved))
        back, end = self.game.goes_back(move), self.board[move.path[-1]].kind
        result = {"den": "nest", "water": "waterhole", "obstacle": "obstacle"}.get(
            end, "emoji-collision" if sequel else ""
        )
        way = _signpost(
            (72, 72) if result else (50, 50),
            (0 if back else 100, 72 if result else 50),
            26 if result else 38,
            back,
        )
        return join(
            icon(self.figure(view, move.piece)), inset(picture(result, (46, 46), 92) if result else None, way)
        )

    def control(self, choice: Choice, shape: Markup, key: str = "") -> Markup:
        """The pond covers the waterhole's middle, so from there the mother herself is the place to tap."""
        leaves_pond = choice.value.split()[1:2] == [self.board.only("pond").id]
        return NOTHING if leaves_pond and key == "field" else super().control(choice, shape, key)

    # Beside the stage

    def cue(self, event: Event) -> Cue:
        match event:
            case Tripped(piece=piece):
                return Cue(1.1, "splash" if piece.kind == MOTHER else "oops", spoken=True)
            case MadeRoom():
                return Cue(0.9, "splash", spoken=True)
            case Evicted():
                return Cue(0.55, "knock")
            case KnockedOut(piece=piece) if piece.kind == MOTHER:
                return Cue(1.1, "roar", spoken=True)
            case Stayed():
                return Cue(0.4)
        return super().cue(event)

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        family = (moment.before or moment.view).families[self.game.seats.index(seat)]
        goal = self.game.course_of[seat].goal
        members = [
            (MOTHER, family.mother == goal),
            *((YOUNG, n < family.young.count(goal)) for n in range(len(family.young))),
        ]
        figures = (icon(_figure(seat, kind), classes("icon", spent=not home)) for kind, home in members)
        label = _(
            "In the new den: {count} of {total}",
            total=len(members),
            count=sum(home for _kind, home in members),
        )
        return tag("span", figures, class_="score", role="img", aria_label=label)

    def remark(self, moment: Moment[State]) -> Markup:
        tries = (moment.before or moment.view).tries
        return tries_left(tries) if tries > 1 else NOTHING

    def corrections(self, moment: Moment[State]) -> Markup:
        """ST-11 is the one thing that no piece shows."""
        view, buttons = moment.view, []
        position, throws = self.game.position(view), (throw_of(view.throw),) if view.throw else ()
        for seat, family in zip(self.game.seats, view.families, strict=True):
            changed = {**position, seat: {**position[seat], "left_goal": not family.left_goal}}
            label = _("{name}: the mother has left the new den once", name=self.narrator.name(seat))
            entry = Correction(changed, self.game.actor(view), throws).entry
            buttons.append(
                button(
                    "enter",
                    label,
                    _figure(seat, MOTHER),
                    value=entry,
                    id=f"left-{seat}",
                    aria_pressed=family.left_goal,
                )
            )
        return join(buttons)


def _figure(colour: str, kind: str) -> str:
    return f"dino-{colour}" if kind == MOTHER else f"young-{colour}"


def _signpost(at: Point, towards: Point, radius: float, back: bool) -> Markup:
    """Forward is a dark arrow on light, and back a light one on dark."""
    disc = circle(
        at, radius, fill=PAINTS["purple"] if back else marks.GLOW, stroke=INK, stroke_width=radius * 0.12
    )
    return join(disc, terrain.arrowhead(at, towards, radius * 1.35, "#fff" if back else INK))
