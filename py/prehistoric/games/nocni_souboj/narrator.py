"""A night duel in words."""

from prehistoric.core.events import Event, Moved, Piece
from prehistoric.drawing.narrator import BoardNarrator, fields_on, to_colour
from prehistoric.drawing.which import Which
from prehistoric.drawing.words import _, colour_name
from prehistoric.games.nocni_souboj.events import PushedBack, PushedOn
from prehistoric.games.nocni_souboj.rules import NightDuel, State


class NightDuelNarrator(BoardNarrator[NightDuel, State]):
    def place(self, field: str) -> str:
        places = {"waiting": _("the waiting place"), "start": "START", "goal": _("the goal")}
        return places.get(self.game.board[field].kind) or _("field {number}", number=self.number(field))

    def at_a_landmark(self, field: str) -> Which | None:
        on_start = self.game.board[field].kind == "start"
        return Which(_("the piece on START"), "START", _("my piece from START")) if on_start else None

    def to_place(self, field: str) -> str:
        end = self.game.board[field]
        return _("to START") if end.kind == "start" else to_colour(str(end.colour))

    def standing(self, piece: Piece) -> str:
        field = self.game.board[piece.field]
        colour = field.colour if field.kind == "track" else None
        return f"{self.place(field.id)} ({colour_name(colour)})" if colour else self.place(field.id)

    def way(self, move: Moved) -> str:
        end = self.game.board[move.path[-1]]
        if end.kind == "goal":
            return _("into the goal")
        if end.kind == "start":
            return _("a new piece onto START")
        return f"{fields_on(len(move.path))}, {to_colour(str(end.colour))}"

    def short_way(self, move: Moved) -> str:
        end = self.game.board[move.path[-1]]
        return to_colour(str(end.colour)) if end.kind == "track" else self.way(move)

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        return _("{name}, which piece goes?", name=name)

    def tell(self, event: Event) -> str:
        if isinstance(event, PushedBack | PushedOn):
            return self._push(event)
        if isinstance(event, Moved) and self.game.board[event.piece.field].kind == "waiting":
            return _("{name}, you bring a piece in.", name=self.name(event.seat))
        return super().tell(event)

    def please(self, event: Event) -> str:
        if isinstance(event, Moved) and self.game.board[event.piece.field].kind == "waiting":
            return _("Put a new piece of mine on START, please.")
        return super().please(event)

    def _push(self, push: Moved) -> str:
        name, way = self.name(push.piece.owner), self.to_place(push.path[-1])
        if isinstance(push, PushedBack):
            return _("{name}, you are pushed back {way}.", name=name, way=way)
        return _("{name}, that pushes a piece of yours on {way}.", name=name, way=way)
