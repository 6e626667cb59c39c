"""Tyrannosaurus Rex on the stage: the canyon, the dice that each move spends, and fights."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import dist

from prehistoric.core.board import Field, Point
from prehistoric.core.events import Event, Moved, Piece, Threw
from prehistoric.drawing import terrain
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.dice import die_face
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.pictures import PAINTS, box, circle, icon, inset, picture
from prehistoric.drawing.seats import shown
from prehistoric.drawing.words import _
from prehistoric.games.tyrannosaurus import scenery
from prehistoric.games.tyrannosaurus.board_tables import DEN, ORANGE, START, T_REX
from prehistoric.games.tyrannosaurus.duel import CARD, die_at, duel, placed, white_dice
from prehistoric.games.tyrannosaurus.events import Attacked, Caught, Fought, Prowled, Retreated
from prehistoric.games.tyrannosaurus.rules import Tyrannosaurus
from prehistoric.games.tyrannosaurus.state import Fight, State

T_REX_SIZE = 1.4


class TyrannosaurusScene(BoardScene[Tyrannosaurus, State]):
    def backdrop(self) -> Markup:
        return scenery.backdrop(self.board, self.piece_size)

    def paths(self) -> Markup:
        return scenery.paths(self.board, self.piece_size)

    def field(self, field: Field) -> Markup:
        return scenery.field(field)

    def diagram(self) -> Markup:
        return join(
            super().diagram(), scenery.signposts(self.board, self.game.prowl.doorstep, self.piece_size)
        )

    def figure(self, view: State, piece: Piece) -> str:
        return "dino-hunter" if piece.owner == T_REX else super().figure(view, piece)

    def spots(self, field: Field, pieces: Sequence[Piece]) -> list[terrain.Spot]:
        (x, y), radius = field.at, field.radius
        if field.kind == START:
            return [(at, radius * 0.98) for at in scenery.start_pads(field)[: len(pieces)]]
        if field.kind == DEN:
            floor = field._replace(at=(x, y + radius * 0.16), radius=radius * 0.86)
            spots = terrain.crowd(floor, len(pieces), radius * 0.95)
        elif len(pieces) == 2:
            spots = [((x + side * radius * 0.6, y), self.piece_size) for side in (-1, 1)]
        else:
            spots = super().spots(field, pieces)
        return [
            ((at[0], at[1] - size * 0.1), size * T_REX_SIZE) if piece.owner == T_REX else (at, size)
            for piece, (at, size) in zip(pieces, spots, strict=True)
        ]

    def cue(self, event: Event) -> Cue:
        match event:
            case Prowled(path=path):
                return Cue(0.3 * len(path), "rumble")
            case Caught():
                return Cue(1.3, "roar", spoken=True)
            case Attacked():
                return Cue(1.1, "knock", spoken=True)
            case Fought():
                return Cue(2.4, "chime", spoken=True)
            case Retreated():
                return Cue(0.8, "splash")
        return super().cue(event)

    def illustrate(self, view: State, action: str) -> Markup:
        move = self.moves(view).get(action)
        if move is None:
            return super().illustrate(view, action)
        start, end = (self.narrator.place(field) for field in (move.piece.field, move.path[-1]))
        route = tag("span", _("From: {start}. To: {end}.", start=start, end=end), class_="unseen")
        return join(inset(self._emblem(view, action, move)), route)

    def _emblem(self, view: State, action: str, move: Moved) -> Markup:
        if isinstance(move, Prowled):
            turning = picture("canyon-clockwise", (50, 50), 100, mirrored=not move.clockwise)
            return join(turning, picture("dino-hunter", (50, 52), 62))
        if isinstance(move, Retreated):
            return join(
                circle((50, 50), 48, fill=PAINTS["purple"]), picture(f"dino-{move.seat}", (50, 48), 78)
            )
        if move.piece.field == self.game.den:
            return join(
                picture("canyon-cave", (42, 42), 84), white_dice(self._spent(view, action), (70, 70), 60)
            )
        faces = self._spent(view, action)
        if len(faces) == 1:
            return white_dice(faces, (50, 50), 86)
        return join(die_at("number", face, (at, at), 60) for face, at in zip(faces, (30, 70), strict=True))

    def _spent(self, view: State, action: str) -> tuple[int, ...]:
        pips = self.game.read_move(view.turn, action).pips
        return view.whites if pips == sum(view.whites) else (pips,)

    def over_pieces(self, moment: Moment[State]) -> Markup:
        view = self._as_shown(moment)
        if view.fight and not moment.tool and not isinstance(moment.event, Retreated):
            return NOTHING if view.fight.is_inferred else self._fight(view, view.fight, moment.event)
        return join(self._prices(moment)) if view.whites and not view.black else NOTHING

    def _as_shown(self, moment: Moment[State]) -> State:
        """Dice that still tumble, and a dinosaur that still walks, have not decided anything."""
        return moment.before if moment.before and isinstance(moment.event, Threw | Moved) else moment.view

    def _prices(self, moment: Moment[State]) -> Iterator[Markup]:
        """On each lit field, the dice that it takes. With two ways to pay, they are the controls."""
        moves, by_field = self.moves(moment.view), defaultdict[str, list[Choice]](list)
        for choice in moment.choices:
            if choice.value in moves:
                by_field[moves[choice.value].path[-1]].append(choice)
        size = self.piece_size * 0.44
        for field, choices in by_field.items():
            x, y = self.board[field].at
            taken = any(field in herd for herd in moment.view.herds)
            for n, choice in enumerate(choices):
                faces = self._spent(moment.view, choice.value)
                at = x, y + size * (1.3 * (n - (len(choices) - 1) / 2) + 0.8 * taken)
                yield white_dice(faces, at, size)
                if len(choices) > 1:
                    yield self.control(choice, box(at, (size * 2, size * 1.3)), "dice")

    def _fight(self, view: State, fight: Fight, event: Event | None) -> Markup:
        seats, scale = self.game.seats, min(self.size) / 1080
        x, y = self._clearing(fight.field)
        card = duel(seats[view.turn], seats[fight.defender], fight.attack, fight.defence)
        at = self.board[fight.field].at
        spark = picture("emoji-collision", (at[0], at[1] - self.piece_size * 0.55), self.piece_size * 0.7)
        corner = x - CARD[0] * scale / 2, y - CARD[1] * scale / 2
        return tag(
            "g",
            None if fight.defence else tag("g", spark, class_="lively"),
            placed(tag("g", card, class_="duel" if isinstance(event, Attacked) else None), corner, scale),
            role="img",
            aria_label=_(
                "The fight: {attack} to {defence}", attack=sum(fight.attack), defence=sum(fight.defence)
            ),
        )

    def _clearing(self, fought_for: str) -> Point:
        """Where the fight's card hides neither the fight nor the riverbed: in the middle, if it can."""
        width, height = self.size
        needed = [self.board[field].at for field in (fought_for, *self.game.riverbed)]
        places = [(width * x, height * y) for y in (0.48, 0.86, 0.14) for x in (0.52, 0.72, 0.28)]
        enough = min(self.size) * 0.245
        return max(places, key=lambda place: min(enough, *(dist(place, at) for at in needed)))

    def is_gaudy(self, field: Field) -> bool:
        return field.kind == ORANGE or super().is_gaudy(field)

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        index = self.game.seats.index(seat)
        herd = self._as_shown(moment).herds[index]
        home = sum(field in self.game.courses[index].homes for field in herd)
        marks = (
            icon(f"symbol-{shown(seat)}", "icon" if n < home else "icon spent") for n in range(len(herd))
        )
        return tag(
            "span", marks, class_="score", role="img", aria_label=_("Dinosaurs Home: {count}", count=home)
        )

    def remark(self, moment: Moment[State]) -> Markup:
        """Which one of the three dice is meant now: the T-Rex's, or the last."""
        view = self._as_shown(moment)
        if view.black:
            face, shown = view.black, join(die_face("black", view.black), icon("dino-hunter"))
        elif len(view.whites) == 1:
            face, shown = view.whites[0], die_face("number", view.whites[0])
        else:
            return NOTHING
        return tag("span", shown, class_="to-play", role="img", aria_label=_("To play: {face}", face=face))
