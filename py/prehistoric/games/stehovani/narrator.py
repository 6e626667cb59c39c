"""Stěhování in words."""

from prehistoric.core.events import Event, KnockedOut, Moved, Piece
from prehistoric.core.game import PASS
from prehistoric.drawing.narrator import BoardNarrator, fields_on
from prehistoric.drawing.words import _, ngettext
from prehistoric.games.stehovani.board_tables import MOTHER, YOUNG
from prehistoric.games.stehovani.events import Bounced, Evicted, MadeRoom, Stayed, Tripped
from prehistoric.games.stehovani.rules import State, Stehovani


class StehovaniNarrator(BoardNarrator[Stehovani, State]):
    def place(self, field: str) -> str:
        kind = self.game.board[field].kind
        if kind in ("water", "pond", "refuge"):
            return {"water": _("the waterhole"), "pond": _("the pond"), "refuge": _("the refuge")}[kind]
        for colour, course in self.game.course_of.items():
            step = course.steps.get(field, course.water)
            if course.on_spur(step):
                return _("white field {number}", number=step - course.refuge)
            if step < course.water:
                return _lane_field(colour, step) if step else _den(colour)
        raise KeyError(field)

    def standing(self, piece: Piece) -> str:
        return f"{_kind(piece)} ({self.place(piece.field)})"

    def ask_which(self, piece: Piece) -> str:
        return _("Where does {name} have the mother? Tap her field.", name=self.name(piece.owner))

    def piece_name(self, piece: Piece) -> str:
        return _("{name}: {piece}", name=self.name(piece.owner), piece=self.standing(piece))

    def mover(self, move: Moved) -> str:
        return _("the mother") if move.piece.kind == MOTHER else super().mover(move) or _("a young one")

    def label(self, view: State, action: str) -> str:
        if action == PASS:
            return _("the mother stays") if self.game.moves(view) else super().label(view, action)
        events: list[Event] = []
        self.game.apply(view, action, events)
        move, *sequel = (event for event in events if isinstance(event, Moved))
        which = self.which(move)
        way = _("{who} {how_far}", who=_kind(move.piece), how_far=self.way(move))
        way = _("{piece}: {way}", piece=which.on_a_button, way=way) if which else way
        return f"{way}, {_consequence(sequel[0])}" if sequel else way

    def ask(self, view: State, picks: tuple[str, ...], name: str) -> str:
        if PASS in self.game.actions(view):
            return _("{name}, does the mother stay in the new den?", name=name)
        if picks or all(move.kind == MOTHER for move in self.game.moves(view)):
            return _("{name}, forward or back?", name=name)
        return _("{name}, who goes?", name=name)

    def tell(self, event: Event) -> str:
        if isinstance(event, Stayed):
            return _("{name}, the mother stays in the new den.", name=self.name(event.seat))
        if isinstance(event, KnockedOut | MadeRoom):
            return _mishap(event, self.name(event.piece.owner))
        return super().tell(event)

    def my_piece(self, move: Moved) -> str:
        if move.piece.kind == MOTHER:
            return _("my mother dinosaur")
        return super().my_piece(move) if self.which(move) else _("my young one")

    def to_place(self, field: str) -> str:
        places = {"water": _("to the waterhole"), "pond": _("to the pond"), "refuge": _("to the refuge")}
        return places.get(self.game.board[field].kind) or _("back to the den")

    def whereabouts(self, view: State) -> list[str]:
        lines = super().whereabouts(view)
        for index, seat in enumerate(self.game.seats):
            if self.game.shut_to(view, index, YOUNG):
                lines.append(_("{name}, the new den is shut to the young.", name=self.name(seat)))
            if self.game.shut_to(view, index, MOTHER):
                lines.append(_("{name}, the new den is shut to the mother.", name=self.name(seat)))
        return lines

    def way(self, move: Moved) -> str:
        board, count = self.game.board, len(move.path)
        entries = {"refuge": _("onto the first white field"), "pond": _("out to the waterhole")}
        course, end = self.game.course_of[move.piece.owner], move.path[-1]
        if move.piece.field == course.fields[0]:
            return _("onto the first field")
        if entry := entries.get(board[move.piece.field].kind):
            return entry
        back = self.game.goes_back(move)
        distance = ngettext("{count} field back", "{count} fields back", count) if back else fields_on(count)
        if board[end].kind == "den":
            return _("{distance}, into the new den", distance=distance)
        return (
            _("{distance}, to the waterhole", distance=distance) if board[end].kind == "water" else distance
        )


def _lane_field(colour: str, number: int) -> str:
    """Each is a text of its own, since the colour agrees with its noun."""
    return {
        "red": _("red lane {number}", number=number),
        "blue": _("blue lane {number}", number=number),
        "green": _("green lane {number}", number=number),
        "yellow": _("yellow lane {number}", number=number),
    }[colour]


def _den(colour: str) -> str:
    dens = {"red": _("red den"), "blue": _("blue den"), "green": _("green den"), "yellow": _("yellow den")}
    return dens[colour]


def _kind(piece: Piece) -> str:
    return _("mother") if piece.kind == MOTHER else _("young")


def _consequence(event: Moved) -> str:
    if isinstance(event, Tripped):
        return _("onto an obstacle")
    if isinstance(event, Bounced):
        return _("bumps into a mother")
    return _("knocks out its own family") if event.piece.owner == event.seat else _("knocks a rival out")


def _mishap(event: Moved, name: str) -> str:
    match event, event.piece.kind == MOTHER:
        case Tripped(), True:
            return _("{name}, the mother trips, and goes to the pond.", name=name)
        case Tripped(), False:
            return _("{name}, the young trips, and goes to the refuge.", name=name)
        case Bounced(), _:
            return _("{name}, the young bumps into a mother, and goes to the refuge.", name=name)
        case Evicted(), _:
            return _("{name}, a young must leave the den for the refuge.", name=name)
        case MadeRoom(), _:
            return _("{name}, the mother makes room in the pond, and steps out to the waterhole.", name=name)
        case _, True:
            return _("{name}, the mother is knocked out, and goes back to her den.", name=name)
    return _("{name}, a young is knocked out, and goes to the refuge.", name=name)
