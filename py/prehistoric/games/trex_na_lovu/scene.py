"""The hunt's place: a deep jungle, with the prey's loop round the hunter's web of paths."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import pairwise
from typing import Any

from prehistoric.core.board import Field, Point
from prehistoric.core.chance import throw_of
from prehistoric.core.colours import HUNTER
from prehistoric.core.events import Event, Piece
from prehistoric.core.position import Correction, Position
from prehistoric.drawing import marks
from prehistoric.drawing.boardscene import BoardScene
from prehistoric.drawing.controls import button, switch
from prehistoric.drawing.curves import leap
from prehistoric.drawing.markup import NOTHING, Markup, join, tag
from prehistoric.drawing.moment import Choice, Cue, Moment
from prehistoric.drawing.overlay import MOST_NUMBERED, DrawnPiece
from prehistoric.drawing.pictures import INK, circle, icon, inset, picture, travelling
from prehistoric.drawing.words import _
from prehistoric.games.trex_na_lovu import panels, roles, scenery, wording
from prehistoric.games.trex_na_lovu.board_tables import CAUGHT, HOME
from prehistoric.games.trex_na_lovu.events import Bounced, Caught, HuntEnded, Ran, Sheltered, Stayed
from prehistoric.games.trex_na_lovu.refereeing import EARLIER_WINNERS
from prehistoric.games.trex_na_lovu.roles import cast
from prehistoric.games.trex_na_lovu.rules import STAY, Hunt, State

HUNTER_SCALE = 1.3
COUNTING_SECONDS = 0.28


class HuntScene(BoardScene[Hunt, State]):
    def backdrop(self) -> Markup:
        return scenery.undergrowth(self.board, self.piece_size)

    def paths(self) -> Markup:
        return scenery.paths(self.board, self.piece_size)

    def field(self, field: Field) -> Markup:
        return scenery.field(self.board, field)

    def is_gaudy(self, field: Field) -> bool:
        """The hunter is as orange as his paths."""
        return field.kind in ("orange", "centre") or super().is_gaudy(field)

    def stand(self, pieces: Sequence[Piece]) -> list[DrawnPiece]:
        """The T-Rex towers over his prey."""
        return [
            each._replace(size=each.size * HUNTER_SCALE) if each.piece.owner == HUNTER else each
            for each in super().stand(pieces)
        ]

    def mascot(self, view: State, seat: str) -> str:
        return f"dino-{view.roles[self.game.seats.index(seat)]}"

    def cue(self, event: Event) -> Cue:
        match event:
            case Caught():
                return Cue(2.2, "roar", spoken=True)
            case Sheltered():
                return Cue(1.2, "chime", spoken=True, pose="cheering")
            case Ran(path=path):
                return Cue(COUNTING_SECONDS * len(path), "hop", len(path), spoken=isinstance(event, Bounced))
            case Stayed():
                return Cue(0.8, "rumble")
        return panels.cue_of_roles(event) or super().cue(event)

    # The hunter's choice

    def choices(self, view: State, picks: tuple[str, ...]) -> list[Choice]:
        """A catch comes first, for whoever steps through a long list."""
        choices = super().choices(view, picks)
        if len(choices) > MOST_NUMBERED:
            choices.sort(
                key=lambda choice: self.game.victim(view, self.game.target(view, choice.value)) is None
            )
        return choices

    def choice(self, view: State, action: str) -> Choice:
        """The board prints no names on fields: the hunter's is lit, and named only to screen readers."""
        move = self.moves(view).get(action)
        if move is None or not view.hunting:
            return super().choice(view, action)
        end, label = move.path[-1], wording.steps(len(move.path))
        if self.game.victim(view, end) is not None:
            label = _("{way}, for a catch", way=label)
        place = tag("span", self.narrator.place(end), class_="unseen")
        return Choice(action, label, join(self.illustrate(view, action), place))

    def illustrate(self, view: State, action: str) -> Markup:
        if action == roles.NEXT_HUNT:
            return icon("dino-hunter")
        if not view.hunting:
            return super().illustrate(view, action)
        end = self.game.target(view, action)
        if (victim := self.game.victim(view, end)) is not None:
            return inset(
                picture("emoji-collision", (50, 50), 100), picture(f"dino-{view.roles[victim]}", (50, 50), 72)
            )
        if action not in self.moves(view):
            return inset(picture("dino-hunter", (50, 42), 84), picture("bush", (50, 72), 90))
        return inset(self.field(self.board[end]._replace(at=(50, 50), radius=38)))

    # On the board

    def under_pieces(self, moment: Moment[State]) -> Markup:
        shown = self.pieces_shown(moment)
        arriving = moment.event.piece.owner if isinstance(moment.event, Sheltered) else None
        home = (self._in_hideout(p.owner) for p in shown if p.field == HOME and p.owner != arriving)
        counted = self._counted(moment.event) if isinstance(moment.event, Ran) else None
        return join(home, counted, self._shade(moment) if moment.choices and moment.view.hunting else None)

    def _shade(self, moment: Moment[State]) -> Iterator[Markup]:
        """The hunter's other fields fall into shadow, so that those within his reach shine."""
        view = moment.view
        lit = (
            self.game.reach(view.fields[view.turn], view.throw)
            if view.throw
            else self.game.network.neighbours
        )
        for field in self.board.of_kind("orange", "centre"):
            if field.id not in lit:
                yield circle(field.at, field.radius, fill=INK, opacity=0.55)

    def over_pieces(self, moment: Moment[State]) -> Markup:
        match moment.event:
            case Ran() as run:
                return join(self._leaps(run), self._rebound(run) if isinstance(run, Bounced) else None)
            case Sheltered(piece=piece):
                route = [self.board[piece.field].at, self._hideouts[piece.owner]]
                return travelling(self._in_hideout(piece.owner), route, moment.seconds / 2, "fly")
            case Caught(piece=piece):
                at = self.board[piece.field].at
                fleeing = picture(f"dino-{piece.owner}", at, self.piece_size)
                return join(marks.burst(at, self.piece_size * 2), tag("g", fleeing, class_="caught"))
        return join(map(partial(self._own_control, moment), moment.choices))

    def _own_control(self, moment: Moment[State], choice: Choice) -> Markup:
        """What the common marks leave out: the leaps of a run to come, and staying put."""
        move = self.moves(moment.view).get(choice.value)
        if isinstance(move, Ran):
            return join(self._leaps(move))
        if choice.value != STAY:
            return NOTHING
        lair = self.board[moment.view.fields[moment.view.turn]]
        finger = marks.pointer(lair.at, lair.radius) if moment.points_at(choice) else None
        return join(finger, self.control(choice, circle(lair.at, lair.radius), "lair"))

    def _counted(self, run: Ran) -> Iterator[Markup]:
        """The fields count aloud, so that it shows which ones are left out."""
        for number, field in enumerate(map(self.board.__getitem__, run.path), 1):
            yield marks.number(field.at, number, field.radius * 0.55)

    def _leaps(self, run: Ran) -> Iterator[Markup]:
        for origin, target in pairwise((run.piece.field, *run.path)):
            ends = (origin, target), (target, origin)
            if not any(other in self.board.onward(one, owner=run.piece.owner) for one, other in ends):
                yield leap(self.board[origin].at, self.board[target].at, self.piece_size * 0.35, marks.GLOW)[
                    0
                ]

    def _rebound(self, run: Bounced) -> Markup:
        return tag(
            "g", picture("emoji-dizzy", self.board[run.piece.field].at, self.piece_size * 1.4), class_="burst"
        )

    def _in_hideout(self, colour: str) -> Markup:
        at = self._hideouts[colour]
        return picture(f"dino-{colour}", at, self.piece_size * 1.15, mirrored=at[0] > self.size[0] / 2)

    @cached_property
    def _hideouts(self) -> dict[str, Point]:
        return {
            c: scenery.hideout_at(self.board, self.board[loop.start]) for c, loop in self.game.loops.items()
        }

    # Over and beside the board

    def laid_out(self, ongoing: Any = None) -> State:
        """One of the players hunts. Until people know which, the last one stands in."""
        known = ongoing or self.game.start()
        return self.game.begin(cast(self.game.seats, len(known.roles) - 1) if known.casting else known.roles)

    def stage(self, moment: Moment[State], scenery_key: str, with_scenery: bool = True) -> Markup:
        card = NOTHING if moment.tool else self._card(moment)
        cover = tag("div", tag("div", card, class_="card"), class_="cover interlude") if card else None
        return join(super().stage(moment, scenery_key, with_scenery), cover)

    def _card(self, moment: Moment[State]) -> Markup:
        """The throw for the hunter once play has begun, or the score between two hunts."""
        view, casting = moment.view, panels.casting_on_view(moment)
        if casting and (moment.live or moment.shown or any(casting.faces)):
            return panels.casting_table(self.narrator, casting)
        if view.over and not self.game.outcome(view) and isinstance(moment.event, HuntEnded | None):
            return self._score(view).table()
        return NOTHING

    def _score(self, view: State) -> panels.Score:
        return panels.Score(self.narrator, view.roles, len(view.record), view.results)

    def epilogue(self, moment: Moment[State]) -> Markup:
        return self._score(moment.view).table() if self._in_series(moment.view) else NOTHING

    def preferences(self, moment: Moment[State]) -> Markup:
        return self.epilogue(moment)

    def _in_series(self, view: State) -> bool:
        return self.game.hunts > 1 and not view.casting

    def badge(self, moment: Moment[State], seat: str) -> Markup:
        view, index = moment.before or moment.view, self.game.seats.index(seat)
        points = panels.points_badge(view.results, index) if self._in_series(view) else None
        field = view.fields[index]
        if field not in (HOME, CAUGHT):
            return join(points)
        fate = icon("ui-home" if field == HOME else "emoji-zzz")
        return join(points, tag("span", fate, role="img", aria_label=self.narrator.place(field)))

    def remark(self, moment: Moment[State]) -> Markup:
        view = moment.before or moment.view
        return panels.reckoning(view.throw, view.hunting) if view.throw else NOTHING

    # Fix

    def corrections(self, moment: Moment[State]) -> Markup:
        """What is not on the board: prey that are home or caught, and the points of earlier hunts."""
        view = moment.view
        if view.casting:
            return NOTHING
        fates = (self._fates(view, seat) for seat, role in enumerate(view.roles) if role != HUNTER)
        return join(self._score(view).table(partial(self._toggled, view)) if view.record else None, fates)

    def _fates(self, view: State, seat: int) -> Markup:
        role, field = view.roles[seat], view.fields[seat]
        loop = self.game.loops[role]
        running = field if field in loop.steps else next(f for f in loop.fields if f not in view.fields)
        fates = (
            (running, _("On the way"), f"dino-{role}"),
            (HOME, _("Home"), "ui-home"),
            (CAUGHT, _("Caught"), "emoji-zzz"),
        )
        buttons = (
            button(
                "enter",
                label,
                art,
                value=self._entry(view, {role: to}),
                id=f"fate-{role}-{n}",
                aria_pressed=to == field,
            )
            for n, (to, label, art) in enumerate(fates)
        )
        return switch(self.narrator.name(self.game.seats[seat]), buttons, name=f"fate-{role}")

    def _toggled(self, view: State, hunt: int, seat: int) -> str:
        record = roles.with_point_toggled(view.record, hunt, seat)
        return self._entry(
            view, {EARLIER_WINNERS: [[self.game.seats[n] for n in sorted(won)] for won in record]}
        )

    def _entry(self, view: State, changes: Position) -> str:
        throws = (throw_of(*view.throw),) if view.throw else ()
        return Correction(self.game.position(view) | changes, self.game.actor(view), throws).entry
