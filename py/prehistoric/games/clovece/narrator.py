"""Člověče in words."""

from prehistoric.core.events import Event, Moved, Obliged
from prehistoric.core.fault import Refusal
from prehistoric.drawing.narrator import BoardNarrator, fields_on, to_colour
from prehistoric.drawing.which import Which
from prehistoric.drawing.words import _
from prehistoric.games.clovece import refusals
from prehistoric.games.clovece.rules import Clovece, State


class CloveceNarrator(BoardNarrator[Clovece, State]):
    def place(self, field: str) -> str:
        kind = self.game.board[field].kind
        if kind == "goal":
            return _("goal field {number}", number=self._depth(field))
        return _("the yard") if kind == "yard" else _("field {number}", number=self.number(field))

    def at_a_landmark(self, field: str) -> Which | None:
        if self.game.board[field].kind != "goal":
            return None
        number = self._depth(field)
        return Which(
            _("the piece on goal field {number}", number=number),
            self.place(field),
            _("my piece on goal field {number}", number=number),
        )

    def _depth(self, goal_field: str) -> int:
        owner = self.game.board[goal_field].owner
        if owner in self.game.seats:
            course = self.game.courses[self.game.seats.index(owner)]
            return course.steps[goal_field] - course.last_ring
        return [each.id for each in self.game.board.of_kind("goal", owner=owner)].index(goal_field) + 1

    def way(self, move: Moved) -> str:
        origin, end = self.game.board[move.piece.field], self.game.board[move.path[-1]]
        if origin.kind == "yard":
            return _("a new piece onto the start")
        distance = fields_on(len(move.path))
        if end.kind == "goal":
            return _("{distance}, into the goal", distance=distance) if origin.kind == "ring" else distance
        if end.colour and self.game.shows_colours:
            return f"{distance}, {to_colour(end.colour)}"
        return distance

    def short_way(self, move: Moved) -> str:
        end = self.game.board[move.path[-1]]
        if end.kind == "goal" and self.game.board[move.piece.field].kind == "ring":
            return _("into the goal")
        return to_colour(end.colour) if end.colour and self.game.by_colour else fields_on(len(move.path))

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        if self.game.binding_duty(view):  # Only knocking out can leave a choice.
            return _("{name}, you must knock someone out. Which piece goes?", name=name)
        return _("{name}, which piece goes?", name=name)

    def please(self, event: Event) -> str:
        if isinstance(event, Moved) and self.game.board[event.piece.field].kind == "yard":
            return _("Put a new piece of mine on the start, please.")
        return super().please(event)

    def new_place(self, name: str, field: str) -> str:
        if self.game.board[field].kind == "yard":
            return _("{name}, your piece goes back to the yard.", name=name)
        return super().new_place(name, field)

    def tell(self, event: Event) -> str:
        if isinstance(event, Obliged):
            return self._duty(event.reason, self.name(event.seat))
        if isinstance(event, Moved) and self.game.board[event.piece.field].kind == "yard":
            return _("{name}, you bring a piece in.", name=self.name(event.seat))
        return super().tell(event)

    def _duty(self, reason: Refusal, name: str) -> str:
        """The tournament has the same three duties under its own numbers."""
        if reason.key == refusals.MUST_ENTER.key:
            return _("{name}, a new piece can come in, so it must.", name=name)
        if reason.key == refusals.MUST_CAPTURE.key:
            return _("{name}, you can knock someone out, so you must.", name=name)
        return _("{name}, your piece must leave the start first.", name=name)
